"""The moves on a card. One that asks for something unfolds in place, and folds the others."""

from collections.abc import Sequence

from htpy import Node, details, div, summary
from markupsafe import Markup

from veneer.engine.language import _
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.fields import NumberField, TallyField
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.moves.play import preview
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.cards import MOST_FACES, face_buttons
from veneer.engine.widgets.parts import group_title, move_button, rendered
from veneer.engine.widgets.sheet.moves import (
    PAD,
    ask_part,
    move_part,
    off_the_pad,
    option_buttons,
    previewed_button,
    target_control,
)
from veneer.engine.widgets.sheet.values import field_part
from veneer.engine.widgets.sheet.view import View, ask_name, target_name

_drawn: dict[str, tuple[object, Markup]] = {}


def card_moves(view: View, sheet: Sheet, names: Sequence[str]) -> Markup:
    """Each button shows its odds, and a tap on one card leaves nearly all the others' as they were."""
    inputs = (
        (
            sheet.record,
            view.fingerprint,
            view.last_target,
            view.sheet_type,
            view.form,
            view.faults,
            view.waiting,
            names,
        ),
        [other.record for other in view.others],
    )
    if _drawn.get(view.key, (None,))[0] != inputs:
        drawn = rendered(
            [_move(view, name) for name in names if view.sheet_type.shows(name, view.state)],
            _faces(view, names),
        )
        _drawn[view.key] = None if view.odds.due else inputs, drawn
    return _drawn[view.key][1]


def _move(view: View, name: str) -> Node:
    move, key = view.sheet_type.move(name), f"{view.key}-{name}"
    title = label_of(name, move.label)
    if not (view.shown_asks(name) or move.each or move.against or move.calculator):
        return previewed_button(view, name, title, {})
    body = move_part(view, name, f"{key}-all", set()) if move.calculator else _asking(view, name, title, key)
    return details(class_="v-gm-fold", id=key, name=f"{view.key}-moves")[
        summary[title], div(class_="v-parts")[body]
    ]


def _faces(view: View, names: Sequence[str]) -> Node:
    """For the moves whose dice are rolled by a player and called out."""
    rows = []
    for name in (name for name in names if view.sheet_type.move(name).faces):
        title, args = label_of(name, view.sheet_type.move(name).label), view.turn_arguments(name, {})
        if (die := preview(view.sheet_type, view.state, name, args).die) and len(die.faces) <= MOST_FACES:
            rows.append((group_title(title), face_buttons(title, name, {}, die)))
    fold = details(class_="v-fold", id=f"{view.key}-faces")
    return fold[summary[_("A player rolled it")], rows] if rows else None


def _asking(view: View, name: str, title: str, key: str) -> Node:
    """What is seldom needed, such as a modifier, comes after the buttons."""
    layout, move = view.sheet_type.layout, view.sheet_type.move(name)
    asks = view.sheet_type.asks(move)
    controls = {
        ask: ask_part(view, ask_name(layout, name, ask), ask, field, f"{key}-{ask}", repeated=True)
        if ask in move.asks or ask in layout.asks
        else field_part(view, ask, f"{key}-{ask}", repeated=True)
        for ask, field in asks.items()
        if ask != move.each and view.sheet_type.holds(field.when, view.state)
    }
    later = [ask for ask in controls if ask in layout.asks or isinstance(asks[ask], TallyField)]
    return (
        target_control(view, name, target_name(layout, name), key, {}) if move.against else None,
        [control for ask, control in controls.items() if ask not in later],
        _buttons(view, name, title, key),
        details(class_="v-fold", id=f"{key}-more")[
            summary[", ".join(label_of(ask, asks[ask].label) for ask in later[:2]) + "…" * (len(later) > 2)],
            div(class_="v-parts")[[controls[ask] for ask in later]],
        ]
        if later
        else None,
    )


def _buttons(view: View, name: str, title: str, key: str) -> Node:
    move = view.sheet_type.move(name)
    if not move.each:
        return previewed_button(view, name, title, {})
    field = view.sheet_type.asks(move)[move.each]
    if type(field) is not NumberField:
        return div(class_="v-each")[option_buttons(view, name, field)]
    keys = [move_button(action(name, **{move.each: n}), str(n), "v-key", f"{title}: {n}") for n in PAD]
    control = ask_name(view.sheet_type.layout, name, move.each)
    return (
        div(class_="v-pad")[keys],
        ask_part(view, control, move.each, off_the_pad(field), f"{key}-{move.each}", enter=action(name)),
        div(class_="v-do")[previewed_button(view, name, title, {})],
    )
