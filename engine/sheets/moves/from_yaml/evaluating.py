"""What a text or a formula comes to, at one point in a move."""

from collections.abc import Mapping
from typing import Any

from veneer.engine.dice.formulas import HasDiceError, worked_out
from veneer.engine.dice.names import Scalar, rounded_down
from veneer.engine.sheets.model import tables
from veneer.engine.sheets.model.fields import (
    DiceField,
    Field,
    ListField,
    SetField,
    State,
    TextualField,
    checked,
    completed,
)
from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.model.item_text import filled_row
from veneer.engine.sheets.model.words import as_typed, label_of, listed
from veneer.engine.sheets.moves.from_yaml.draft import Draft
from veneer.engine.sheets.moves.from_yaml.names import Names
from veneer.engine.sheets.moves.stakes import Stakes
from veneer.engine.sheets.moves.turn import Working


def filled(draft: Draft, text: str, names: Names) -> str:
    game, source = draft.turn.rules.game, draft.turn.dice.source

    def shown(reference: str) -> str:
        if reference not in names and (chosen := names.as_chosen(reference)) and chosen in names:
            reference = chosen
        if (word := _word_for(draft, reference)) is not None:
            return word
        if isinstance(value := names.get(reference), str):
            return value
        if is_table(reference, game, names):
            return tables.draw(game, reference, source).text
        if looked_up := look_up(reference, game):
            table, formula = looked_up
            total = rounded_down(rolled(draft, formula, names, game.tables[table].title))
            return tables.draw(game, table, source, total).text
        return str(rolled(draft, reference, names))

    return tables.filled(text, shown)


def _word_for(draft: Draft, name: str) -> str | None:
    """What a name shows as in a text, if that is words and not a number."""
    whole, dot, _ = name.partition(".")
    if name in draft.rows:
        rows, row = draft.row(name)
        return rows.title_of(row)
    if isinstance(ask := draft.asks.get(name), TextualField):
        return _words(ask, draft.args[name])
    if whole in draft.layout.links and not ((theirs := draft.state.linked(whole)) and dot):
        return None if dot else theirs["name"] if theirs else ""
    if (
        name not in draft.asks
        and (place := draft.place(name))
        and isinstance(place.declared, TextualField | SetField)
    ):
        return _words(place.declared, place.get(draft.sheet(place.sheet)))
    if derived := draft.layout.derived.get(name):
        value = draft.state[name]
        return derived.options.get(as_typed(value), value if isinstance(value, str) else None)
    return None


def _words(declared: Field, value: Any) -> str:
    return listed(
        str(declared.options.get(key, key)) for key in (value if isinstance(value, dict) else [value]) if key
    )


def rolled(draft: Draft, formula: str, names: Names, label: str = "", stakes: Stakes | None = None) -> Scalar:
    """A formula's value. If that took dice, their arithmetic becomes a step."""
    expression = names.parsed(formula)
    try:
        return names.value(expression)
    except HasDiceError:
        made = draft.turn.dice.roll(expression, stakes, names)
    if label:
        draft.steps.append(Working(f"{label}: {made.working}"))
    return made.fraction or made.total


def wanted(
    draft: Draft, name: str, target: Field, text: str, names: Names, stakes: Stakes | None = None
) -> Any:
    """What a text asks a field to be: words and options are taken as written, the rest is a formula."""
    if target.is_literal(text):
        return checked(target, filled(draft, text, names), name)
    if isinstance(target, DiceField):
        return worked_out(names.parsed(text), names)
    return rolled(draft, text, names, label_of(name, target.label), stakes)


def value_for(draft: Draft, name: str, target: Field, text: str, names: Names) -> Any:
    """The same, within the field's limits."""
    return target.from_total(wanted(draft, name, target, text, names))


def new_row(draft: Draft, target: ListField, cells: Mapping[str, str], names: Names) -> State:
    values = {
        name: value_for(draft, name, target.columns[name], text, names)
        for name, text in target.named(cells).items()
    }
    return completed(target.columns, filled_row(target.columns, values))


def is_table(reference: str, game: Game, names: Names) -> bool:
    """A value on the sheet goes before a table of the same name, but a list does not."""
    return reference in game.tables and isinstance(names.get(reference, ()), tuple)


def look_up(reference: str, game: Game) -> tuple[str, str] | None:
    """The table in a reference such as `scars(damage)`, and the formula that picks its row."""
    table, _, formula = reference.partition("(")
    is_look_up = table.strip() in game.tables and formula.endswith(")")
    return (table.strip(), formula[:-1]) if is_look_up else None
