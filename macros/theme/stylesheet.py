"""One stylesheet for a site: Material's, ours over it, and a mood for each game."""

from collections.abc import Iterable
from pathlib import Path

from veneer.engine.sheets.model.game import Game
from veneer.macros.runtime.css import for_older_browsers
from veneer.macros.theme import material
from veneer.macros.theme.colours import cover
from veneer.macros.theme.moods import MOODS, PLAIN, mood_css

STYLES = Path(__file__).parent / "styles"
ORDER = ("base", "prose", "bar", "contents", "page", "home", "search", "print")


def stylesheet(games: Iterable[Game], site_colour: str, features: Iterable[str]) -> str:
    """`features` are the site's Markdown extensions and its direction."""
    moods = [mood_css(":root", PLAIN, site_colour or PLAIN.colour)]
    for game in games:
        mood = MOODS[game.mood]
        moods.append(mood_css(f'[data-game="{game.id}"]', mood, game.colour or mood.colour))
    if site_colour:
        # It also takes the top bar of every game's pages.
        moods.append(f":root{{--v-site-cover:{cover(site_colour)}}}")
    styles = [(STYLES / f"{name}.css").read_text("utf-8") for name in ORDER]
    ours = for_older_browsers("".join([*moods, *styles]))
    # In layers, ours beats Material's, and the widgets' and a GM's beat ours, however plain the selector.
    return f"@layer material{{{material.stylesheet(frozenset(features))}}}@layer book{{{ours}}}"
