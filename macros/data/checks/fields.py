"""Names, and the keys that suit each type of field."""

from collections.abc import Mapping

from veneer.engine.sheets.fields import MOST_ROWS, bounds, quoted
from veneer.engine.sheets.game import Game
from veneer.engine.sheets.layout import Field
from veneer.macros.data.spots import Spot

LONGEST_NAME = 64
PAGE_NAMES = ("undo", "share", "keep", "link", "dice", "move", "row", "table")
"""A sheet's form has controls of its own with these names."""
TYPES_OF_KEY = {
    "of": ("track",),
    "columns": ("list",),
    "rows": ("list",),
    "moves": ("list",),
    "options": ("choice", "tally", "text", "dice", "number"),
    "table": ("text", "notes", "choice", "dice"),
}


def check_name(name: str, spot: Spot, on_page: bool = False) -> None:
    if len(name) > LONGEST_NAME or not name.replace("-", "_").isidentifier() or name[0] in "-_":
        fix = f"Start with a letter, and use up to {LONGEST_NAME} letters, digits and _. Other words go in `label`."
        spot.problem(f"{quoted(name)} cannot be a name.", fix)
    elif on_page and name in PAGE_NAMES:
        spot.problem(
            f"The page keeps the name {quoted(name)} for itself.", f"Choose another, such as my_{name}."
        )


def check_fields(game: Game, fields: Mapping[str, Field], spot: Spot, in_row: bool = False) -> None:
    for name, field in fields.items():
        at = spot / name
        check_name(name, at, on_page=not in_row)
        for key, types in TYPES_OF_KEY.items():
            if getattr(field, key) and field.type not in types:
                cause = f"{quoted(name)} is a {field.type}, which takes no `{key}`."
                (at / key).problem(cause, f"Remove it, or set `type: {types[0]}`.")
        low, high = bounds(field)
        if low > high:
            (at / "max").problem(f"The `max` of {quoted(name)} is below its `min`.", "Change one of them.")
        if field.step < 1:
            (at / "step").problem("A step is at least 1.", "Raise it.")
        if field.table:
            (at / "table").refers("table", field.table, game.tables)
        if in_row and field.type in ("list", "tally"):
            at.problem(f"A column cannot be a {field.type}.", "Make it a field of the sheet.")
        elif field.type == "list":
            _check_list(game, field, at)


def _check_list(game: Game, field: Field, spot: Spot) -> None:
    if not field.columns:
        spot.problem(f"The list {spot.name} has no columns.", "Add some, such as `columns: {item: text}`.")
    if not 0 <= field.rows <= MOST_ROWS:
        (spot / "rows").problem(f"A list starts with 0 to {MOST_ROWS} rows.", "Change `rows`.")
    check_fields(game, field.columns, spot / "columns", in_row=True)
