"""What goes where on a game's GM's screen."""

from collections.abc import Mapping, Sequence
from typing import Any

from htpy import div, h2
from markupsafe import Markup

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import NumberField, of_type
from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.model.layout import GM_PAGE, IMPROVISE
from veneer.engine.widgets.parts import rendered

LISTS = {"party": "sheet", "play": "sheet", "notes": "sheet", "tables": "table"}
"""The macro's arguments, each with what it lists."""
COLUMNS = ("party", "play", "notes")


def as_list(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def settings_for(game: Game, given: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """A list that is given replaces the default. A sheet that is named for one column leaves the others."""
    lists = {name: as_list(names) for name, names in given.items()}
    named = {name for column in COLUMNS for name in lists.get(column, ())}
    for column in COLUMNS:
        lists.setdefault(
            column, [name for name in game.sheets if name not in named and _column(game, name) == column]
        )
    lists["roster"] = [name for name, layout in game.sheets.items() if not layout.gm]
    kinds = {column: [f"{game.id}/{name}" for name in lists[column]] for column in (*COLUMNS, "roster")}
    return {"game": game.id, **kinds, "tables": lists.get("tables", list(game.tables))}


def _column(game: Game, name: str) -> str:
    """The default column. A GM's sheet whose `page` is one of the rules pages has none."""
    layout = game.sheets[name]
    if not layout.gm or game.ready.get(name) or IMPROVISE in layout.moves:
        return "play"
    if layout.page not in (GM_PAGE, f"{name}.md"):
        return ""
    return "party" if any(not one.secret for one in of_type(layout.fields, NumberField).values()) else "notes"


def with_table(game: Game, screen: Markup, table: Markup) -> Markup:
    heading = h2(id="table-rulings")[_("Table rulings") if game.rulings else _("Your table")]
    return rendered(div(class_="v-gm-page")[screen, div(class_="v-gm-rulings")[heading, table]])
