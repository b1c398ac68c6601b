"""A list's rows. Each is one line, and whatever does not fit on it opens as a panel."""

from dataclasses import replace
from functools import lru_cache

from htpy import span
from markupsafe import Markup

from veneer.engine.language import _
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.fields import (
    ListField,
    NumberField,
    State,
    TextField,
    TickField,
    TrackField,
)
from veneer.engine.sheets.model.fields.lists import MOST_ROWS, row_id
from veneer.engine.sheets.model.fields.texts import NotesField
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.moves.from_yaml.options import room_used
from veneer.engine.sheets.store.moving import ASKING
from veneer.engine.widgets.controls import draw
from veneer.engine.widgets.parts import box, group_title, hint, move_button, noted_button, rendered
from veneer.engine.widgets.sheet.entries import PartDrawer, entry_text, own_parts, picker
from veneer.engine.widgets.sheet.moves import previewed_button
from veneer.engine.widgets.sheet.panels import panel
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.values import control_of
from veneer.engine.widgets.sheet.view import View
from veneer.engine.widgets.summaries import shown

MOST_ON_A_LINE = 3
LONGEST_CELL = 80


def list_part(view: View, name: str, field: ListField, key: str, draw_part: PartDrawer) -> Markup:
    title, count = label_of(name, field.label), len(view.state[name])
    rows = [_row(view, name, field, index, key, draw_part) for index in range(count)]
    if view.card and view.beside.field == name and view.card_row is not None:
        rows.insert(view.card_row + 1, view.placed_card)
    if view.saved and count < MOST_ROWS:
        rows.append(
            move_button(
                action(Tool.ADD_ROW, field=name),
                "+ " + _("Add"),
                "v-quiet v-add",
                _("Add a row to {label}", label=title),
            )
        )
        rows += [picker(view, name, key) or Markup()] * bool(field.entry_column)
    return box(
        "v-group v-list",
        key,
        group_title(title, _room(view, name, field)),
        hint(field.help),
        *rows,
        label=title,
    )


def _room(view: View, name: str, field: ListField) -> str:
    if not field.limit:
        return ""
    names = view.sheet_type.names(view.state)
    return _(
        "{used} of {most}", used=room_used(field, view.state[name], names), most=names.value(field.limit)
    )


def _on_the_line(field: ListField) -> list[str]:
    """A text with a number or a tick fits whole. Of any other row, the first column and one track do."""
    __, *rest = field.columns.values()
    is_small = all(isinstance(cell, NumberField | TickField) for cell in rest)
    fits = is_small and len(field.columns) + len(field.moves) <= MOST_ON_A_LINE
    first, *others = field.columns
    tracks = [name for name in others if isinstance(field.columns[name], TrackField)]
    return [first, *(others if fits else tracks[:1])]


def _row(view: View, name: str, field: ListField, index: int, key: str, draw_part: PartDrawer) -> Markup:
    row, line, more = view.state[name][index], list[Markup](), list[Markup]()
    at, key = ValuePath(name, row_id(row, index)), f"{key}-{row_id(row, index)}"
    on_the_line = _on_the_line(field)
    for column, cell in field.columns.items():
        title = label_of(column, cell.label)
        control = control_of(view, cell, at / column, title, row[column], f"{key}-{column}", row)
        control = replace(control, name=f"{name}.{index}.{column}")
        if column in on_the_line or control.fault or not view.saved:
            placeholder = title if isinstance(cell, TextField) else None
            line.append(draw(replace(control, placeholder=placeholder, tile=view.saved)))
        else:
            more.append(draw(control))
    catalogue = field.columns[field.entry_column].catalogue if field.entry_column else None
    held = catalogue.find(row[field.entry_column]) if catalogue else ""
    entry = catalogue.entries.get(held) if catalogue else None
    place, in_use = (
        _("{label}, row {number}", label=label_of(name, field.label), number=index + 1),
        field.is_in_use(row),
    )
    if view.saved:
        body = box(
            "v-parts",
            "",
            entry_text(view, entry),
            *more,
            _tools(at, place, index, len(view.state[name])),
        )
        opener = rendered(span(class_="v-unseen")[_("Edit {row}:", row=place), " "], _in_brief(field, row))
        line.append(
            panel(f"{key}-more", field.title_of(row) or place, body, opener=opener, style="v-row-more")
        )
    if field.moves:
        names = view.sheet_type.names(view.state).with_fields(field.columns, row)
        moves = {move: view.sheet_type.move(move) for move in field.moves}
        titles = {key: label_of(key, move.label) for key, move in moves.items() if names.holds(move.when)}
        buttons = [_row_button(view, move, title, at.row) for move, title in titles.items()]
        line.append(box("v-actions", "", *buttons))
    return box(
        "v-row" if in_use else "v-row v-vacant", key, *line, own_parts(view, held, draw_part), label=place
    )


def _row_button(view: View, move: str, title: str, row: str) -> Markup:
    """A move with a target, or with arguments of its own, asks for them first."""
    if view.saved and (view.sheet_type.move(move).against or view.shown_asks(move)):
        return noted_button(action(move, row=row, **{ASKING: 1}), f"{title}…", "")
    return previewed_button(view, move, title, {"row": row})


def _in_brief(field: ListField, row: State) -> str:
    """The columns that are not on the line, such as: d8 · Bulk 2 · Worn."""
    said, on_the_line = [], _on_the_line(field)
    # A track on the line shows its maximum.
    on_the_line += [one.of for name in on_the_line if isinstance(one := field.columns[name], TrackField)]
    for column, cell in field.columns.items():
        value, title = row[column], label_of(column, cell.label)
        if column in on_the_line or not value or value == field.blank_row[column]:
            continue
        text = shown(value, cell)[:LONGEST_CELL]
        if not isinstance(cell, NotesField):
            said.append(title if value is True else f"{title} {text}" if isinstance(value, int) else text)
    return " · ".join(said)


@lru_cache(maxsize=256)
def _tools(at: ValuePath, place: str, index: int, count: int) -> Markup:
    def tool(name: Tool, text: str, label: str, **args: int) -> Markup:
        return move_button(action(name, field=at.field, row=at.row, **args), text, "", label)

    return box(
        "v-actions v-row-tools",
        "",
        tool(Tool.MOVE_ROW, _("Move up"), _("Move up: {row}", row=place), by=-1) if index else None,
        tool(Tool.MOVE_ROW, _("Move down"), _("Move down: {row}", row=place), by=1)
        if index < count - 1
        else None,
        tool(Tool.REMOVE_ROW, _("Remove"), _("Remove {name}", name=place)),
    )
