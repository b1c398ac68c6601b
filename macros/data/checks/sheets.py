"""A kind of sheet: its names, starts, derived values and sections."""

from dataclasses import replace

from veneer.engine.sheets.model.fields import (
    ChoiceField,
    Field,
    LinkField,
    NumberField,
    RowField,
    TrackField,
    of_type,
)
from veneer.engine.sheets.model.fields.lists import ListField, TallyField
from veneer.engine.sheets.model.fields.texts import DiceField, TextField
from veneer.engine.sheets.model.game import TABLE, Game
from veneer.engine.sheets.model.gm_notes import GM_NOTES
from veneer.engine.sheets.model.layout import DESCRIPTION, Layout
from veneer.engine.sheets.model.tables import references
from veneer.engine.sheets.model.words import quoted
from veneer.engine.sheets.moves.from_yaml.roll_plan import ROLL_NAMES
from veneer.engine.sheets.moves.from_yaml.sheet_names import HAS
from veneer.engine.sheets.moves.rulebook import SheetRules
from veneer.macros.data.checks import formulas
from veneer.macros.data.checks.blocks import check_new_rows
from veneer.macros.data.checks.derived import check_derived
from veneer.macros.data.checks.fields import (
    PAGE_CONTROLS,
    PAGE_FIELDS,
    check_conditions,
    check_fields,
    check_name,
)
from veneer.macros.data.checks.formulas import BARE_NAME
from veneer.macros.data.checks.moves import check_move
from veneer.macros.data.checks.scope import Scope, rules_in, sheet_scope
from veneer.macros.data.checks.standing import check_standing
from veneer.macros.data.formula_words import named_in
from veneer.macros.data.paths import DataPath
from veneer.macros.data.values import typed
from veneer.macros.problems import nearest

WIDEST_GRID = 6


def check_sheet(game: Game, name: str, python: SheetRules | None, where: DataPath) -> None:
    layout = game.sheets[name]
    check_name(name, where)
    if kept := {TABLE: "rulings", GM_NOTES: "notes"}.get(name):
        cause = f"The sheet {quoted(name)} is where a GM keeps {kept}."
        where.problem(cause, "Give this one another name.")
    check_fields(game, layout.fields, where / "fields", PAGE_FIELDS)
    check_fields(game, layout.asks, where / "asks", PAGE_CONTROLS)
    _check_names(layout, where)
    scope = sheet_scope(rules_in(game), name)
    check_conditions(layout.fields, scope, where / "fields")
    check_conditions(layout.asks, scope, where / "asks")
    check_standing(scope, where)
    if not python:
        _check_options(layout, where)
    check_derived(layout, scope, python.derived if python else {}, where / "derived")
    for key, field in layout.fields.items():
        _check_field(layout, key, field, scope, where / "fields" / key)
    for key in layout.moves:
        check_move(key, scope, where / "moves" / key)
    shown = layout.all_fields | layout.derived
    for group in ("summary", "pinned", "subtitle"):
        for index, key in enumerate(getattr(layout, group)):
            (where / group / index).refers("field or derived value", key, shown)
    anything = shown | layout.asks | layout.moves
    if not layout.gm:
        anything.setdefault(DESCRIPTION, TextField())
    for group in ("hidden", "card"):
        for index, key in enumerate(getattr(layout, group)):
            (where / group / index).refers("field, value or move", key, anything)
    for number, section in enumerate(layout.sections):
        formulas.condition(scope, section.when, where / "sections" / number / "when")
        if not 0 <= section.grid <= WIDEST_GRID:
            cause = f"A grid is 1 to {WIDEST_GRID} wide."
            (where / "sections" / number / "grid").problem(cause, "Change it, or leave it out.")
        for index, key in enumerate(section.show):
            (where / "sections" / number / "show" / index).refers("field, value or move", key, anything)


def _check_names(layout: Layout, where: DataPath) -> None:
    """A section tells things apart by name alone."""
    first = {"name": "fields"}
    for group in ("fields", "derived", "asks", "moves"):
        for name in getattr(layout, group):
            at = where / group / name
            if first.setdefault(name, group) != group:
                cause = f"{quoted(name)} is in both `{first[name]}` and `{group}`."
                at.problem(cause, "Rename one of them. Its `label` can stay the same.")
            if name == HAS and layout.holders:
                at.problem(
                    f"Formulas keep the name {quoted(name)} for entries that are held.", "Choose another."
                )
            if name in ROLL_NAMES and group != "moves":
                at.problem(f"Formulas keep the name {quoted(name)} for a move's dice.", "Choose another.")
    if not isinstance(layout.all_fields["name"], TextField):
        (where / "fields" / "name").problem("A sheet's name is text.", "Remove its `type`.")


def _check_options(layout: Layout, where: DataPath) -> None:
    """Only a game's Python can offer options that the YAML does not."""
    groups = [(layout.fields, where / "fields"), (layout.asks, where / "asks")]
    groups += [(field.columns, where / "fields" / name / "columns") for name, field in layout.lists.items()]
    groups += [(move.asks, where / "moves" / name / "asks") for name, move in layout.moves.items()]
    for fields, at in groups:
        for name, field in fields.items():
            if isinstance(field, ChoiceField | TallyField) and not (
                field.options or isinstance(field, RowField | LinkField)
            ):
                (at / name).problem(f"{quoted(name)} has no options.", "Add some, such as `options: [a, b]`.")


def _check_list(layout: Layout, name: str, listed: ListField, scope: Scope, where: DataPath) -> None:
    for key, column in of_type(listed.columns, TrackField).items():
        _check_maximum(column, layout.fields | listed.columns, list(layout.derived), where / "columns" / key)
    for index, move in enumerate(listed.moves):
        if (where / "moves" / index).refers("move", move, layout.moves) and layout.list_of(move) != name:
            cause = f"{quoted(move)} is on another list too."
            (where / "moves").problem(cause, "Give each list its own move.")
    check_new_rows(listed, listed.start_rows, scope, where / "start")


def _check_field(layout: Layout, name: str, field: Field, scope: Scope, where: DataPath) -> None:
    for index, move in enumerate(field.moves if isinstance(field, NumberField) else ()):
        (where / "moves" / index).refers("move", move, layout.moves)
    if isinstance(field, TrackField):
        _check_maximum(field, layout.fields, list(layout.derived), where)
        formulas.amount(scope, field.of if field.of in layout.derived else "", where / "of")
    if isinstance(field, ListField):
        _check_list(layout, name, field, scope, where)
    elif type(field) is NumberField and _is_unknown_word(field.start, scope) and not where.report.partial:
        fix = f"{nearest(field.start, scope.names)} For text, add `type: text`."
        cause = f"{quoted(name)} is a number, and {quoted(field.start)} is not a name."
        (where / "start").problem(cause, fix)
    elif field.start and not (isinstance(field, ChoiceField) and field.starts_at_random):
        formulas.value(scope, field, field.start, where / "start")
        _check_order(layout, name, field, where / "start")
    elif field.table in scope.game.tables and isinstance(field, ChoiceField | DiceField):
        for row in scope.game.tables[field.table].rows:
            if "[[" not in row.text:
                typed(replace(field, label=f"A row of {field.table}"), row.text, where / "table")


def _is_unknown_word(text: str, scope: Scope) -> bool:
    return bool(BARE_NAME.fullmatch(text)) and not named_in(text, scope.names)


def _check_maximum(field: TrackField, fields: dict[str, Field], derived: list[str], where: DataPath) -> None:
    if field.of and not (field.of.isascii() and field.of.isdigit()):
        numbers = [name for name, one in fields.items() if one is not field and _is_number(one)]
        known = (where / "of").refers("number field or derived value", field.of, numbers + derived)
        if known and "-" in field.of:
            (where / "of").problem("A maximum's name cannot have a dash in it.", "Use _ in its place.")


def _is_number(field: Field) -> bool:
    is_sized = type(field) is ChoiceField and all(key.isdecimal() for key in field.options)
    return is_sized or isinstance(field, NumberField)


def _check_order(layout: Layout, name: str, field: Field, where: DataPath) -> None:
    names = list(layout.fields)
    formula = field.start if isinstance(field, NumberField) else " ".join(references(field.start))
    for later in named_in(formula, names[names.index(name) + 1 :]):
        if layout.fields[later].start:
            cause = f"This start uses {quoted(later)}, which has not been rolled yet."
            where.problem(cause, f"Move {later} above {name}.")
