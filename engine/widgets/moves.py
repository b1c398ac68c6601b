"""A sheet's moves, drawn: what each asks for, and a button that shows its chance before the tap."""

from functools import lru_cache

from htpy import Node, div, p, small, span
from markupsafe import Markup

from veneer.engine.sheets.fields import blank, label_of
from veneer.engine.sheets.layout import Field, Move
from veneer.engine.sheets.play import Preview, preview
from veneer.engine.widgets import calculator
from veneer.engine.widgets.cards import MOST_FACES, face_buttons
from veneer.engine.widgets.controls import Control, as_typed, counter, draw
from veneer.engine.widgets.exchange import action
from veneer.engine.widgets.parts import hint, move_button, rendered
from veneer.engine.widgets.view import AGAINST, View, ask_name

PAD = range(1, 13)
TARGET = Field("choice")


def is_one_button(move: Move) -> bool:
    return not (move.asks or move.each or move.calculator or move.against)


def move_part(view: View, name: str, key: str, drawn: set[str]) -> Node:
    """`drawn` holds the controls that several moves share and that are already on the sheet."""
    move = view.kind.move(name)
    title = label_of(name, move.label)
    if is_one_button(move):
        return _button(view, name, title, key)
    asks = [
        ask_part(view, ask_name(view.kind.layout, name, ask), ask, field, f"{key}-{ask}")
        for ask, field in move.asks.items()
        if ask != move.each or field.type == "number"
    ]
    shared = _shared_controls(view, move, key, drawn)
    if not move.each:
        return div(class_="v-group v-asking v-ask", id=key)[
            shared, asks, _button(view, name, title, f"{key}-go")
        ]
    field = view.kind.asks(move)[move.each]
    if field.type != "number":
        options = view.kind.options(move.each, field, view.state).items()
        each = [_previewed(view, name, text, {move.each: option}) for option, text in options]
        return div(class_="v-group v-ask", id=key, role="group", aria_label=title)[
            shared, asks, hint(move.help), div(class_="v-each")[each]
        ]
    pad = [move_button(action(name, **{move.each: n}), str(n), "v-key", f"{title}: {n}") for n in PAD]
    return div(class_="v-group v-ask", id=key, role="group", aria_label=title)[
        p(class_="v-group-title")[title],
        div(class_="v-pad")[pad],
        shared,
        asks,
        _button(view, name, title, f"{key}-go"),
    ]


def ask_part(view: View, control: str, ask: str, field: Field, key: str, *, repeated: bool = False) -> Node:
    title = label_of(ask, field.label)
    if field.type == "tally":
        counts = [
            draw(
                Control(
                    counter(field),
                    f"{key}-{at}",
                    f"{control}.{at}",
                    text,
                    view.form.get(f"{control}.{at}", "0"),
                )
            )
            for at, text in field.options.items()
        ]
        return div(class_="v-group v-ask", id=key, role="group", aria_label=title)[
            p(class_="v-group-title")[title, " ", small[field.help]], counts
        ]
    typed = view.form.get(control, as_typed(blank(field)))
    options = tuple(view.kind.options(ask, field, view.state).items())
    return draw(Control(field, key, control, title, typed, options=options, compact=repeated))


@lru_cache(maxsize=1024)
def _button_html(value: str, title: str, note: str, style: str) -> Markup:
    return rendered(move_button(value, (span[title], " ", small[note] if note else None), f"v-move {style}"))


def previewed_button(value: str, title: str, seen: Preview, style: str = "") -> Markup:
    """A move that would be refused stays tappable, and the tap says why in full."""
    return _button_html(
        value, title, seen.refusal or seen.hint, f"{style} v-refused" if seen.refusal else style
    )


def _preview(view: View, name: str, given: dict[str, str]) -> Preview:
    other = view.other if view.kind.move(name).against else None
    return preview(view.kind, view.state, name, view.arguments(name, given), other.state if other else None)


def _previewed(view: View, name: str, title: str, given: dict[str, str]) -> Node:
    return previewed_button(action(name, **given), title, _preview(view, name, given))


def _button(view: View, name: str, title: str, key: str) -> Node:
    move, seen = view.kind.move(name), _preview(view, name, {})
    faces = None
    if seen.die and len(seen.die.faces) <= MOST_FACES and (move.faces or view.real_dice):
        faces = face_buttons(title, name, {}, seen.die)
    return div(class_=["v-do", {"v-wide": move.main or bool(faces)}], id=key)[
        previewed_button(name, title, seen, "v-primary" if move.main else ""), faces, hint(move.help)
    ]


def _shared_controls(view: View, move: Move, key: str, drawn: set[str]) -> list[Node]:
    controls: list[Node] = []
    if move.against and AGAINST not in drawn:
        drawn.add(AGAINST)
        options = tuple((sheet.record.id, sheet.name) for sheet in view.others) or (
            ("", "No other sheet yet"),
        )
        chosen = view.other.record.id if view.other else ""
        controls.append(
            draw(Control(TARGET, f"{key}-to", AGAINST, "Against", chosen, options=options, compact=True))
        )
    if move.calculator and f"calculator {move.calculator}" not in drawn:
        drawn.add(f"calculator {move.calculator}")
        controls.append(
            calculator.pricer(view.request, view.kind.rules.game, move.calculator, view.form, key)
        )
    return controls
