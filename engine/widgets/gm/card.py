"""A sheet as a small card, which rolls and takes damage in place."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from htpy import Node, b, div, input, output, p, span

from veneer.engine.language import _
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.fields import NumberField, TickField, TrackField, of_type
from veneer.engine.sheets.model.layout import CREATE, IMPROVISE, Layout
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.model.words import as_typed, label_of
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.sheets.store.log import Log, undoable
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.cards import notice_card
from veneer.engine.widgets.controls import Control, draw
from veneer.engine.widgets.gm.card_moves import card_moves
from veneer.engine.widgets.parts import hidden, link_button, move_button, widget_form
from veneer.engine.widgets.request import Request
from veneer.engine.widgets.sheet.form import SHEET_ID
from veneer.engine.widgets.sheet.latest_result import with_latest_card
from veneer.engine.widgets.sheet.moves import shared_ask
from veneer.engine.widgets.sheet.playing import still_waiting
from veneer.engine.widgets.sheet.rows import list_part
from veneer.engine.widgets.sheet.shown import Shown, view_of
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.values import control_of, field_part
from veneer.engine.widgets.sheet.view import View, field_name
from veneer.engine.widgets.styled_text import GameText
from veneer.engine.widgets.summaries import shown as as_text

OPEN = "screen.open"
MOST_MOVES, MOST_SCORES = 3, 2
LONGEST_FACT = 20
"""A longer text has a line of its own."""
IN_A_ROW = 4
"""How many numbers and moves fit across a card on a phone."""


def on_card(layout: Layout) -> list[str]:
    """What a kind of sheet shows on its card."""
    if layout.card:
        return layout.card
    unwanted = {CREATE, IMPROVISE, *layout.hidden}
    moves = [
        name
        for name, move in layout.moves.items()
        if name not in unwanted and not move.calculator and not layout.list_of(name)
    ]
    tracks = of_type(layout.fields, TrackField)
    names = [*tracks, *layout.summary, *moves[: min(max(IN_A_ROW - len(tracks), 1), MOST_MOVES)]]
    first_section = layout.sections[0].show if layout.sections else []
    return [name for name in dict.fromkeys(names) if name not in unwanted] or first_section


def card(request: Request, shown: Shown, name: str, *, is_sole: bool, is_new: bool, has_result: bool) -> Node:
    """A sole sheet is the only one of its kind, as a party's is. Only one card at a time has a result.

    The page brings a new card into view, as it does a result.
    """
    sheet, layout = shown.sheet, shown.sheet.sheet_type.layout
    log = request.store.records.log(sheet.id)
    view = still_waiting(view_of(request, shown, f"{request.key}{name}"), sheet)
    view = with_latest_card(view, sheet, log) if has_result and not _is_just_made(sheet, log) else view
    names = [one for one in on_card(layout) if view.sheet_type.shows(one, view.state)]
    numbers = [
        one
        for one in names
        if isinstance(layout.fields.get(one), NumberField) and not layout.fields[one].options
    ]
    if not (layout.card or is_sole):
        # What runs out is changed in place. Other scores are only read.
        numbers = [one for one in numbers if isinstance(layout.fields[one], TrackField)] or numbers[
            :MOST_SCORES
        ]
    steppers = [one for one in numbers if is_sole or _is_in_use(view, log, one)]
    others = [one for one in names if one not in numbers and one not in layout.moves]
    edited = [one for one in others if is_sole and one not in layout.derived]
    return sheet_panel(
        view,
        sheet,
        name,
        "v-gm-card v-sole" if is_sole else "v-gm-card",
        _head(view, sheet, is_sole=is_sole, can_undo=bool(undoable(log))),
        facts(sheet, [one for one in others if one not in edited], is_brief=not (layout.gm and layout.card)),
        div(class_="v-gm-controls", id=f"{view.key}-controls")[
            [(_stepper if is_sole else _tile)(view, one) for one in steppers],
            [editable(view, one) for one in edited],
            card_moves(view, sheet, [one for one in names if one in layout.moves]),
        ],
        div(class_="v-gm-said", id=f"{view.key}-said")[
            [brief_notice(one, view.texts) for one in view.notices if one.tone != Tone.PLAIN or one.offers],
            view.card if view.card_row is None or view.beside.field not in edited else None,
        ],
        _unshown(view, {*steppers, *edited}),
        view.odds.reminder(),
        is_new=is_new,
    )


def sheet_panel(
    view: View, sheet: Sheet, name: str, style: str, *children: Node, is_new: bool = False
) -> Node:
    """A form whose controls are saved on a sheet."""
    return widget_form(
        name,
        style,
        hidden(SHEET_ID, sheet.id),
        children,
        id=f"{view.key}-card-form",
        data_sheet=sheet.record.sheet,
        data_place=sheet.record.place,
        data_result=name if is_new else None,
    )


def facts(sheet: Sheet, names: list[str], *, is_brief: bool = False) -> Node:
    """Values to read, less those that are empty. Brief ones are cut to one line."""
    said = list(_facts(sheet, names))
    return p(class_={"v-gm-facts": True, "v-gm-brief": is_brief})[said] if said else None


def brief_notice(notice: Notice, texts: GameText | None = None) -> Node:
    """Its first sentence is enough, unless it offers a move."""
    return notice_card(
        notice if notice.offers else replace(notice, text=notice.text.partition(". ")[0]), texts=texts
    )


def _facts(sheet: Sheet, names: list[str]) -> Iterator[Node]:
    layout = sheet.sheet_type.layout
    for name in names:
        declared = layout.fields.get(name) or layout.derived.get(name)
        if not declared or not (text := as_text(sheet.state[name], declared)):
            continue
        title = label_of(name, declared.label).rstrip("…")
        if isinstance(declared, TickField):
            yield (span(class_="v-gm-flag")[title], " ") if sheet.state[name] else None
        elif name in layout.lists or (name in layout.subtitle and not layout.gm):
            yield span[text], " "
        else:
            yield span(class_={"v-gm-line": len(text) > LONGEST_FACT})[title, " ", b[text]], " "


def _head(view: View, sheet: Sheet, *, is_sole: bool, can_undo: bool) -> Node:
    layout = view.sheet_type.layout
    name = input(
        dir="auto",
        class_="v-gm-name",
        name="name",
        data_path="name",
        aria_label=_("{kind}'s name", kind=layout.title),
        placeholder=layout.title,
        value=view.faults.get(ValuePath("name"), (view.state["name"], ""))[0],
    )
    return div(class_="v-gm-head")[
        name,
        move_button(Tool.UNDO, "", "v-icon v-undo", _("Undo on {name}", name=sheet.name))
        if can_undo
        else None,
        move_button(OPEN, _("Open"), "v-quiet", _("Open {name}", name=sheet.name))
        if layout.gm
        else link_button(view.request.address_of(sheet), _("Open")),
        None
        if is_sole
        else move_button(action(Tool.DELETE), "", "v-icon v-remove", _("Remove {name}", name=sheet.name)),
    ]


def _is_just_made(sheet: Sheet, log: Log) -> bool:
    """The result of making a sheet would only repeat its card, unless it leaves something to decide."""
    return bool(log) and log[-1].id == sheet.id and not log[-1].replay


def _is_in_use(view: View, log: Log, name: str) -> bool:
    """A number that has always been nothing, such as a crowd's hit points, stays off the card."""
    field = view.sheet_type.fields[name]
    has_been = any(one.field == name and (one.after or one.before) for entry in log for one in entry.changes)
    return bool(view.state[name] or has_been or (isinstance(field, TrackField) and field.maximum(view.state)))


def _tile(view: View, name: str) -> Node:
    field, key = view.sheet_type.fields[name], f"{view.key}-{name}"
    control = control_of(view, field, ValuePath(name), label_of(name, field.label), view.state[name], key)
    return draw(replace(control, tile=True, pinned=field.style == "auto"))


def _stepper(view: View, name: str) -> Node:
    """Its label lies inside it, so it is drawn as a plain number with its maximum in the label."""
    field = view.sheet_type.fields[name]
    assert isinstance(field, NumberField)
    most = field.maximum(view.state)
    title = field.short or label_of(name, field.label)
    typed, fault = view.faults.get(ValuePath(name), (as_typed(view.state[name]), ""))
    control = Control(
        _plain(field),
        f"{view.key}-{name}",
        field_name(name),
        title if most is None else f"{title} /{most}",
        typed,
        ValuePath(name),
        fault=fault,
    )
    return div(class_={"v-gm-number": True, "v-gm-large": field.large})[draw(control)]


@cache
def _plain(field: NumberField) -> NumberField:
    """Always the same object, since controls are cached by their field."""
    return NumberField(min=field.low, max=field.max, step=field.step)


def editable(view: View, name: str) -> Node:
    """A field, or a shared ask."""
    layout, key = view.sheet_type.layout, f"{view.key}-{name}"
    if not view.sheet_type.shows(name, view.state):
        return None
    if name in layout.lists:
        return list_part(view, name, layout.lists[name], key, lambda __: None)
    return shared_ask(view, name, key, repeated=False) if name in layout.asks else field_part(view, name, key)


def _unshown(view: View, drawn: set[str]) -> Node:
    """Every value of a sheet is in the page under its name, for programs to read."""
    layout = view.sheet_type.layout
    names = (name for name in (*layout.fields, *layout.derived) if name not in drawn and name != "name")
    values = ((name, view.state[name]) for name in names)
    return div(hidden=True)[
        [
            output(name=field_name(name))[as_typed(one)]
            for name, one in values
            if not isinstance(one, list | dict)
        ]
    ]
