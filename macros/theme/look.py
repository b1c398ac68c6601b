"""One site's look: the files made for it, and what its templates ask."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from veneer.engine.sheets.model.game import Game
from veneer.macros.runtime.files import digest
from veneer.macros.theme import material
from veneer.macros.theme.colours import cover
from veneer.macros.theme.contents import Contents
from veneer.macros.theme.icons import icons, manifest
from veneer.macros.theme.moods import MOODS, PLAIN
from veneer.macros.theme.search import search_worker
from veneer.macros.theme.stylesheet import stylesheet
from veneer.macros.theme.tabs import Tab, tabs
from veneer.macros.theme.words import credit


class Look:
    """`urls` holds the pages' addresses by their paths under docs/, and `logo` the logo's file."""

    def __init__(
        self, games: Iterable[Game], config: Mapping[str, Any], urls: Mapping[str, str], logo: bytes
    ) -> None:
        self.games, self._urls = list(games), urls
        self._colour = site_colour(config["theme"].get("palette")) or ""
        found = icons(config["theme"]["logo"], logo)
        self.icon, self.contents = found[0], Contents(len(urls))
        name, description = config["site_name"], config["site_description"] or ""
        self.files = {"manifest.webmanifest": manifest(name, description, self.bar_colour(None), found)}
        features = [*config["markdown_extensions"], config["theme"]["direction"]]
        self.stylesheet = self._publish("book", "css", stylesheet(self.games, self._colour, features))
        self.search_worker = self._publish("search", "js", search_worker())

    def tabs(self, game: Game | None) -> list[Tab]:
        return tabs(game, self._urls)

    def credit(self, game: Game) -> str:
        return credit(game)

    def fonts(self, games: Iterable[Game]) -> list[str]:
        return [font for game in games if (font := MOODS[game.mood].font)]

    def bar_colour(self, game: Game | None) -> str:
        return cover(self._colour or ((game.colour or MOODS[game.mood].colour) if game else PLAIN.colour))

    def _publish(self, name: str, suffix: str, text: str) -> str:
        path = f"assets/theme/{name}-{digest({name: text.encode()})}.{suffix}"
        self.files[path] = text.encode()
        return path


def site_colour(palette: object) -> str | None:
    """The `primary` of a Material palette as #rrggbb, if it is that or one of Material's names."""
    first = palette[0] if isinstance(palette, list) and palette else palette
    primary = str(first.get("primary", "") if isinstance(first, dict) else "").lower().replace(" ", "-")
    return primary if re.fullmatch("#[0-9a-f]{6}", primary) else material.named_colours().get(primary)
