"""A kind of sheet: its names, starts, derived values and sections."""

from dataclasses import replace

from veneer.engine.games import code_of
from veneer.engine.sheets.fields import quoted
from veneer.engine.sheets.game import Game
from veneer.engine.sheets.kind import TABLE
from veneer.engine.sheets.layout import Field, Layout
from veneer.engine.sheets.scripted.creation import RANDOM
from veneer.engine.sheets.scripted.moves import list_of
from veneer.engine.sheets.scripted.names import fields_of, game_names
from veneer.engine.sheets.scripted.throw import ROLL_NAMES
from veneer.engine.sheets.tables import references
from veneer.engine.sheets.turn import Rules
from veneer.macros.data.checks.fields import PAGE_CONTROLS, PAGE_FIELDS, check_fields, check_name
from veneer.macros.data.checks.formulas import BARE_NAME, Scope
from veneer.macros.data.checks.moves import check_move, check_new_rows
from veneer.macros.data.defaults import NUMBERS, named_in
from veneer.macros.data.graphs import circle, in_order
from veneer.macros.data.spots import Spot
from veneer.macros.data.values import typed
from veneer.macros.problems import nearest


def check_sheet(game: Game, name: str, spot: Spot) -> None:
    layout = game.sheets[name]
    check_name(name, spot)
    if name == TABLE:
        spot.problem(f"The sheet {quoted(TABLE)} is where a GM keeps rulings.", "Give this one another name.")
    check_fields(game, layout.fields, spot / "fields", PAGE_FIELDS)
    check_fields(game, layout.asks, spot / "asks", PAGE_CONTROLS)
    _check_names(layout, spot)
    rulings = {key: ruling.value for key, ruling in game.rulings.items()}
    scope = Scope(game, game_names(Rules(game, rulings)), {}).with_names(dict.fromkeys(layout.derived, 1))
    scope = scope.with_fields(fields_of(layout))
    coded = name in code_of(game.id).sheets
    if not coded:
        _check_options(layout, spot)
    _check_derived(layout, scope, coded, spot / "derived")
    for key, field in layout.fields.items():
        _check_field(layout, key, field, scope, spot / "fields" / key)
    for key in layout.moves:
        check_move(layout, key, scope, spot / "moves" / key)
    shown = fields_of(layout) | layout.derived
    for index, key in enumerate(layout.summary):
        (spot / "summary" / index).refers("field or derived value", key, shown)
    anything = shown | layout.asks | layout.moves
    for number, section in enumerate(layout.sections):
        for index, key in enumerate(section.show):
            (spot / "sections" / number / "show" / index).refers("field, value or move", key, anything)


def _check_names(layout: Layout, spot: Spot) -> None:
    """A section tells things apart by name alone."""
    first = {"name": "fields"}
    for group in ("fields", "derived", "asks", "moves"):
        for name in getattr(layout, group):
            at = spot / group / name
            if first.setdefault(name, group) != group:
                cause = f"{quoted(name)} is in both `{first[name]}` and `{group}`."
                at.problem(cause, "Rename one of them. Its `label` can stay the same.")
            if name in ROLL_NAMES and group != "moves":
                at.problem(f"Formulas keep the name {quoted(name)} for a move's dice.", "Choose another.")
    if layout.fields.get("name", Field()).type != "text":
        (spot / "fields" / "name").problem("A sheet's name is text.", "Remove its `type`.")


def _check_options(layout: Layout, spot: Spot) -> None:
    """Only a game's Python can offer options that the YAML does not."""
    groups = [(layout.fields, spot / "fields"), (layout.asks, spot / "asks")]
    groups += [(field.columns, spot / "fields" / name / "columns") for name, field in layout.fields.items()]
    groups += [(move.asks, spot / "moves" / name / "asks") for name, move in layout.moves.items()]
    for fields, at in groups:
        for name, field in fields.items():
            if field.type in ("choice", "tally") and not field.options:
                (at / name).problem(f"{quoted(name)} has no options.", "Add some, such as `options: [a, b]`.")


def _check_derived(layout: Layout, scope: Scope, coded: bool, spot: Spot) -> None:
    lists = {name: field for name, field in layout.fields.items() if field.type == "list"}
    uses: dict[str, frozenset[str]] = {}
    for name, derived in layout.derived.items():
        at = spot / name
        check_name(name, at, PAGE_FIELDS)
        if not derived.formula:
            if not coded:
                at.problem(f"{quoted(name)} has no formula.", "Add one.")
        elif not derived.over or (at / "over").refers("list", derived.over, lists):
            columns = lists[derived.over].columns if derived.over else {}
            if expression := scope.with_fields(columns).formula(
                derived.formula, at / "formula", may_roll=False
            ):
                uses[name] = expression.names - columns.keys()
    for cycle in in_order(uses)[1]:
        cause = f"These derived values need each other in a cycle: {circle(cycle)}."
        (spot / cycle[0]).problem(cause, "Make one of them a field, or change its formula.")


def _check_field(layout: Layout, name: str, field: Field, scope: Scope, spot: Spot) -> None:
    _check_maximum(field, layout.fields, list(layout.derived), spot)
    for key, column in field.columns.items():
        _check_maximum(column, layout.fields | field.columns, list(layout.derived), spot / "columns" / key)
    for index, move in enumerate(field.moves):
        if (spot / "moves" / index).refers("move", move, layout.moves) and list_of(layout, move) != name:
            (spot / "moves").problem(
                f"{quoted(move)} is on another list too.", "Give each list its own move."
            )
    check_new_rows(field, field.start_rows, scope, spot / "start_rows")
    if field.type == "number" and _is_unknown_word(field.start, scope) and not spot.report.partial:
        fix = f"{nearest(field.start, scope.names)} For text, add `type: text`."
        (spot / "start").problem(f"{quoted(name)} is a number, and {quoted(field.start)} is not a name.", fix)
    elif field.start and not (field.type == "choice" and field.start == RANDOM and field.options):
        scope.value(field, field.start, spot / "start")
        _check_order(layout, name, field, spot / "start")
    elif field.table in scope.game.tables and field.type in ("choice", "dice"):
        for row in scope.game.tables[field.table].rows:
            if "[[" not in row.text:
                typed(replace(field, label=f"A row of {field.table}"), row.text, spot / "table")


def _is_unknown_word(text: str, scope: Scope) -> bool:
    return bool(BARE_NAME.fullmatch(text)) and not named_in(text, scope.names)


def _check_maximum(field: Field, fields: dict[str, Field], derived: list[str], spot: Spot) -> None:
    if field.of and not (field.of.isascii() and field.of.isdigit()):
        numbers = [name for name, one in fields.items() if one.type in NUMBERS and one is not field]
        known = (spot / "of").refers("number field or derived value", field.of, numbers + derived)
        if known and "-" in field.of:
            (spot / "of").problem("A maximum's name cannot have a dash in it.", "Use _ in its place.")


def _check_order(layout: Layout, name: str, field: Field, spot: Spot) -> None:
    names = list(layout.fields)
    formula = field.start if field.type in NUMBERS else " ".join(references(field.start))
    for later in named_in(formula, names[names.index(name) + 1 :]):
        if layout.fields[later].start:
            cause = f"This start uses {quoted(later)}, which has not been rolled yet."
            spot.problem(cause, f"Move {later} above {name}.")
