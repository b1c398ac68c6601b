"""A sheet's values in words, for lists, stat blocks and chat."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from veneer.engine.language import N_, _
from veneer.engine.sheets.model.fields import (
    ChoiceField,
    Field,
    LinkField,
    ListField,
    NumberField,
    SetField,
    State,
    TextField,
)
from veneer.engine.sheets.model.fields.lists import nearest_values
from veneer.engine.sheets.model.layout import Derived
from veneer.engine.sheets.model.words import as_typed, label_of
from veneer.engine.sheets.moves.sheet_type import SheetType
from veneer.engine.sheets.store.changes import ROW_ID
from veneer.engine.sheets.store.secrets import public_view
from veneer.engine.sheets.store.sheet import Sheet

PLACES = {"gm": "{name}", "roster": N_("{name} (roster)"), "player": N_("{name} (player)"), "live": "{name}"}


def shown(value: Any, declared: Field | Derived | None = None) -> str:
    """Any value of a sheet as a short text."""
    options = declared.options if declared else {}
    match value:
        case list():
            rows = [text for row in value if (text := _row_text(row, declared))]
            return (" " if all(text[-1] in ".!?" for text in rows) else ", ").join(rows)
        case dict() if isinstance(declared, SetField):
            return ", ".join(str(options.get(name, name)) for name in value)
        case str() if isinstance(declared, LinkField) or not value:
            return ""
        case dict():
            return ", ".join(f"{options.get(name, name)} {shown(count)}" for name, count in value.items())
        case _ if as_typed(value) in options:
            return options[as_typed(value)]
        case bool():
            return _("Yes") if value else _("No")
        case int() | float():
            return f"{value:.10g}".replace("-", "−") if abs(value) < 1e15 else str(value)
    return as_typed(value)


def _row_text(row: Any, declared: Field | Derived | None) -> str:
    """Such as: Fog 55 (Theme). A row with nothing written in it is left out."""
    if not isinstance(row, dict):
        return shown(row)
    columns = declared.columns if isinstance(declared, ListField) else {}
    cells: list[str] = []
    for name, cell in row.items():
        if cell and name != ROW_ID:
            column = columns.get(name)
            text = label_of(name, column.label if column else "") if cell is True else shown(cell, column)
            # Further words would read as part of the first, which a number or dice do not.
            is_apart = cell is True or (cells and type(column) in (TextField, ChoiceField))
            cells.append(f"({text})" if is_apart else text)
    return " ".join(cells)


def summary(sheet_type: SheetType, values: State, first: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """The labels and values that describe a sheet in a list, a stat block or chat."""
    layout = sheet_type.layout
    names = dict.fromkeys([*first, *layout.summary])
    is_conditional = any((layout.all_fields.get(name) or layout.derived[name]).when for name in names)
    state = nearest_values(sheet_type.fields, values) if is_conditional else values
    for name in (name for name in names if name in values and sheet_type.shows(name, state)):
        declared = sheet_type.fields.get(name) or sheet_type.layout.derived[name]
        text = shown(values.get(name), declared)
        if isinstance(declared, NumberField) and (most := declared.maximum(values)) is not None:
            text = f"{text}/{most}" if most or values[name] else ""
        if text:
            yield label_of(name, declared.label), text


def summary_line(sheet: Sheet, *, public: bool = False) -> str:
    """With `public`, it is fit to leave the device."""
    values = public_view(sheet) if public else {**sheet.state, **sheet.sheet_type.derive(sheet.state)}
    return " · ".join(f"{title.rstrip('…')} {text}" for title, text in summary(sheet.sheet_type, values))


def told_apart(sheets: Sequence[Sheet]) -> dict[str, str]:
    """Each sheet's name by its id, with whose it is and a number if it needs them."""
    names, counts, seen = {}, Counter(sheet.name for sheet in sheets), Counter[str]()
    for sheet in sheets:
        name = _(PLACES[sheet.record.place], name=sheet.name) if counts[sheet.name] > 1 else sheet.name
        seen[name] += 1
        names[sheet.id] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names
