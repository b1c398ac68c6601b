"""A change to a sheet in words, as the steps of a result."""

from collections.abc import Iterator, Mapping
from typing import Any

from veneer.engine.dice.names import as_amount
from veneer.engine.language import _
from veneer.engine.sheets.model.fields import (
    ListField,
    NumberField,
    SetField,
    State,
    TallyField,
    TextualField,
)
from veneer.engine.sheets.model.layout import Layout
from veneer.engine.sheets.model.words import figure, label_of
from veneer.engine.sheets.moves.from_yaml.draft import OWN, TAPPED, Draft, RowAt, ValueAt
from veneer.engine.sheets.moves.turn import Working
from veneer.engine.sheets.moves.values import SheetValues, changed


def _places(layout: Layout, which: str, before: State, after: State) -> Iterator[ValueAt]:
    """Each value that differs, those in rows first."""
    made = changed(before, after)
    for name in filter(made.__contains__, layout.lists):
        for index, (was, row) in enumerate(zip(before[name], after[name], strict=True)):
            columns = layout.lists[name].columns.items()
            yield from (ValueAt(which, name, one, index, key) for key, one in columns if was[key] != row[key])
    for name, one in layout.all_fields.items():
        if name in made and isinstance(one, TallyField):
            keys = (
                key for key in before[name] | after[name] if before[name].get(key) != after[name].get(key)
            )
            yield from (ValueAt(which, name, one.counter, None, key) for key in keys)
        elif name in made and not isinstance(one, ListField):
            yield ValueAt(which, name, one)


def tell_changes(
    draft: Draft, which: str, before: State, after: SheetValues, asked: Mapping[ValueAt, Any]
) -> None:
    whole = {place.field for place in asked if not place.part}
    found = _places(draft.layout_of(after), which, before, after)
    for place in dict.fromkeys([*(one for one in found if not (one.part and one.field in whole)), *asked]):
        old, new, label = place.get(before), place.get(after), label_at(draft, place)
        cut = _cut(asked[place], new) if place in asked and isinstance(place.declared, NumberField) else ""
        if old != new:
            step = place.declared.change_text(label, old, new)
            if place.part and isinstance(field := draft.layout_of(after).all_fields[place.field], SetField):
                step = field.option_text(label_at(draft, place._replace(part="")), place.part, is_held=new)
            draft.steps.append(f"{step}, {cut}" if cut else step)
            draft.foreseen += [step] * (not isinstance(place.declared, TextualField))
        elif cut:
            stays = _("{label} stays {number}, {cut}", label=label, number=figure(new), cut=cut)
            draft.steps.append(Working(stays))


def _cut(asked: Any, got: int) -> str:
    """Why a number is not what was asked for."""
    over = 0 if asked is None else as_amount(asked) - got
    if over <= 0:
        return _("its lowest") if over else ""
    return _("rounded down") if over < 1 else _("its maximum")


def label_at(draft: Draft, place: ValueAt) -> str:
    values = draft.sheet(place.sheet)
    field = draft.layout_of(values).all_fields[place.field]
    label = label_of(place.field, field.label)
    if isinstance(field, ListField) and place.row is not None:
        label = label_of(place.part, place.declared.label)
        if draft.rows.get(TAPPED) != RowAt(place.field, place.row) or draft.turn.args.get("row") != place.row:
            label = f"{field.title_of(values[place.field][place.row]) or _('A row')}: {label}"
    elif place.part:
        label = f"{label}, {field.options.get(place.part, place.part)}"
    return label if place.sheet == OWN else of_other(values, label)


def of_other(values: State, line: str) -> str:
    """A line about another sheet, with its name before it."""
    return f"{values['name'] or _('The other')}: {line}"
