"""A sheet's fields and derived values, drawn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from htpy import Node, div, label, output, p

from veneer.engine.sheets.fields import MOST_ROWS, label_of
from veneer.engine.sheets.game import Table
from veneer.engine.sheets.kind import Kind
from veneer.engine.sheets.layout import Derived, Field, State
from veneer.engine.sheets.play import preview
from veneer.engine.widgets.controls import Control, as_typed, counter, draw
from veneer.engine.widgets.exchange import action
from veneer.engine.widgets.moves import previewed_button
from veneer.engine.widgets.parts import actions, hint, move_button
from veneer.engine.widgets.view import View, field_name

MOST_SUGGESTIONS = 100


def field_part(view: View, name: str, key: str, *, repeated: bool = False) -> Node:
    field = view.kind.fields[name]
    if field.type == "list":
        return _rows(view, name, field, key)
    if field.type == "tally":
        return _tally(view, name, field, key)
    control = _control(view, field, name, label_of(name, field.label), view.state[name], key)
    return draw(replace(control, compact=True) if repeated else control)


def derived_part(view: View, name: str, key: str) -> Node:
    declared = view.kind.layout.derived[name]
    return div(class_="v-field v-derived", id=f"{key}-field")[
        label(for_=key)[label_of(name, declared.label)],
        output(id=key, name=field_name(name), aria_live="off")[shown(view.derived.get(name), declared)],
        hint(declared.help),
    ]


def shown(value: Any, declared: Field | Derived | None = None) -> str:
    """Any value of a sheet as a short text."""
    options = declared.options if declared else {}
    match value:
        case list():
            rows = [text for row in value if (text := _row_text(row, declared))]
            return (" " if all(text[-1] in ".!?" for text in rows) else ", ").join(rows)
        case dict():
            return ", ".join(f"{options.get(name, name)} {shown(count)}" for name, count in value.items())
        case _ if as_typed(value) in options:
            return options[as_typed(value)]
        case bool():
            return "Yes" if value else "No"
        case int() | float():
            return f"{value:.10g}".replace("-", "−") if abs(value) < 1e15 else str(value)
    return as_typed(value)


def _row_text(row: Any, declared: Field | Derived | None) -> str:
    """Such as: Fog 55 (Theme). A row with nothing written in it is left out."""
    if not isinstance(row, dict):
        return shown(row)
    columns = declared.columns if isinstance(declared, Field) else {}
    cells = [
        f"({label_of(name, columns[name].label if name in columns else '')})"
        if cell is True
        else shown(cell, columns.get(name))
        for name, cell in row.items()
        if cell is not False and cell != ""
    ]
    return " ".join(cells) if any(row.values()) else ""


def summary(kind: Kind, state: State) -> Iterator[tuple[str, str]]:
    """The labels and values that describe a sheet in a list, a stat block or chat."""
    values = state | kind.derive(state)
    for name in kind.layout.summary:
        declared = kind.fields.get(name) or kind.layout.derived[name]
        text = shown(values.get(name), declared)
        if isinstance(declared, Field) and (most := maximum(declared, values)) is not None:
            text += f"/{most}"
        if text:
            yield label_of(name, declared.label), text


def summary_line(kind: Kind, state: State) -> str:
    return " · ".join(f"{title.rstrip('…')} {text}" for title, text in summary(kind, state))


def maximum(field: Field, values: State) -> int | None:
    most = int(field.of) if field.of.isdecimal() else values.get(field.of)
    return most if isinstance(most, int) else field.max if field.type == "track" else None


def _control(
    view: View, field: Field, path: str, title: str, value: Any, key: str, row: State | None = None
) -> Control:
    typed, fault = view.faults.get(path, (as_typed(value), ""))
    control = Control(field, key, field_name(path), title, typed, path if view.saved else None, fault=fault)
    if field.type == "choice":
        options = tuple(view.kind.options(path, field, view.state).items())
        control = replace(control, options=options, compact=row is not None)
    elif field.type == "track":
        control = replace(control, maximum=maximum(field, view.state | view.derived | (row or {})))
    elif field.table and view.saved:
        options = _suggestions(view.kind.rules.game.tables[field.table])
        control = replace(control, options=options, reroll=action("sheet.reroll", path=path))
    return control


@cache
def _suggestions(table: Table) -> tuple[tuple[str, str], ...]:
    return tuple((row.text, row.text) for row in table.rows if "[[" not in row.text)[:MOST_SUGGESTIONS]


def _tally(view: View, name: str, field: Field, key: str) -> Node:
    counts = view.state[name]
    names = field.options or {held: label_of(held) for held in counts}
    return div(class_="v-group", id=key, role="group", aria_label=label_of(name, field.label))[
        p(class_="v-group-title")[label_of(name, field.label)],
        [
            draw(
                _control(view, counter(field), f"{name}.{held}", title, counts.get(held, 0), f"{key}-{index}")
            )
            for index, (held, title) in enumerate(names.items())
        ],
        hint(field.help if names else f"None yet. {field.help}"),
    ]


def _rows(view: View, name: str, field: Field, key: str) -> Node:
    title, rows = label_of(name, field.label), view.state[name]
    add = move_button(action("sheet.add-row", field=name), "+ Add", "v-quiet v-add", f"Add a row to {title}")
    return div(class_="v-group v-list", id=key, role="group", aria_label=title)[
        p(class_="v-group-title")[title],
        hint(field.help),
        [_row(view, name, field, index, f"{key}-{index}") for index in range(len(rows))],
        add if view.saved and len(rows) < MOST_ROWS else None,
    ]


def _row(view: View, name: str, field: Field, index: int, key: str) -> Node:
    row, layout = view.state[name][index], view.kind.layout
    cells = [
        draw(
            _control(
                view,
                cell,
                f"{name}.{index}.{column}",
                label_of(column, cell.label),
                row[column],
                f"{key}-{column}",
                row,
            )
        )
        for column, cell in field.columns.items()
    ]
    buttons = [
        previewed_button(
            action(move, row=index),
            label_of(move, layout.moves[move].label),
            preview(view.kind, view.state, move, view.arguments(move, {"row": str(index)})),
        )
        for move in field.moves
    ]
    place = f"{label_of(name, field.label)}, row {index + 1}"
    remove = action("sheet.remove-row", field=name, row=index)
    return div(class_=["v-row", {"v-single": len(cells) == 1}], id=key, role="group", aria_label=place)[
        cells,
        actions(*buttons) if buttons else None,
        move_button(remove, "", "v-icon v-remove", f"Remove {place}") if view.saved else None,
    ]
