"""A sheet's moves, drawn: what each asks for, and a button that shows its chance before the tap."""

import re
from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from htpy import b, div, span
from markupsafe import Markup

from veneer.engine.language import _
from veneer.engine.sheets.model.action import NO_ACTION, Action, action
from veneer.engine.sheets.model.fields import ChoiceField, Field, NumberField, TallyField, TextField
from veneer.engine.sheets.model.layout import CREATE, Layout, Move
from veneer.engine.sheets.model.words import as_typed, figure, label_of
from veneer.engine.sheets.moves.play import MovePreview, preview
from veneer.engine.sheets.moves.values import WatchedValues
from veneer.engine.sheets.store.secrets import secret_names
from veneer.engine.widgets.book import calculator
from veneer.engine.widgets.cards import MOST_FACES, face_buttons
from veneer.engine.widgets.controls import Control, draw
from veneer.engine.widgets.parts import box, group_title, move_button, put_off, rendered
from veneer.engine.widgets.sheet.arrangement import needs_choices
from veneer.engine.widgets.sheet.odds import small_print
from veneer.engine.widgets.sheet.panels import panel
from veneer.engine.widgets.sheet.view import View, ask_name, field_name, target_name
from veneer.engine.widgets.styled_text import help_text
from veneer.engine.widgets.summaries import told_apart

PAD = range(1, 13)
MOST_ON_A_LINE = 3
STAT, SCORED = "v-stat", re.compile(r"(.+) ([−d]?\d+)")
"""The style of a button whose title ends in a score, and such a title."""
TARGET = ChoiceField()


def is_one_button(move: Move) -> bool:
    return not (move.asks or move.each or move.calculator or move.against)


def opens_panel(view: View, name: str, *, leads: bool) -> bool:
    """Whether a move has too much to ask for it to stand on the sheet itself."""
    move = view.sheet_type.move(name)
    if move.each and type(view.sheet_type.asks(move)[move.each]) is NumberField:
        return True
    return name != CREATE and needs_choices(move, view.shown_asks(name)) and not leads


def move_panel(view: View, name: str, key: str) -> Markup:
    """A button that opens all that the move needs, the shared asks too."""
    if (key := f"{key}-panel") in view.closed:
        return put_off(key)
    layout, move = view.sheet_type.layout, view.sheet_type.move(name)
    shared = [
        shared_ask(view, ask, f"{key}-{ask}", repeated=True)
        for ask in move.uses
        if ask in layout.asks and view.sheet_type.shows(ask, view.state)
    ]
    # Two sets of one calculator's choices would untick each other, so only the first of its moves has them.
    first = next(
        (one for one in _shown_moves(layout) if layout.moves[one].calculator == move.calculator), name
    )
    drawn = set() if first == name else shared_controls(layout, name) - {target_name(layout, name)}
    own = move_part(view, name, f"{key}-move", drawn)
    body = box("v-parts", "", box("v-group v-shared", "", *shared) if shared else None, own)
    return panel(key, label_of(name, move.label), body, style="v-opens v-one-job v-screen-only")


def _shown_moves(layout: Layout) -> list[str]:
    return [name for part in layout.sections for name in part.show if name in layout.moves]


def shared_ask(view: View, name: str, key: str, *, repeated: bool) -> Markup:
    return ask_part(view, field_name(name), name, view.sheet_type.layout.asks[name], key, repeated=repeated)


def move_part(view: View, name: str, key: str, drawn: set[str]) -> Markup:
    """`drawn` holds the controls that several moves share and that are already on the sheet."""
    move = view.sheet_type.move(name)
    title = label_of(name, move.label)
    shown = view.shown_asks(name)
    if not (shown or move.each or move.calculator or move.against):
        return _button(view, name, title, key)
    asks = _undrawn_controls(view, name, key, drawn) + [
        ask_part(view, ask_name(view.sheet_type.layout, name, ask), ask, field, f"{key}-{ask}")
        for ask, field in shown.items()
        if ask != move.each
    ]
    if not move.each:
        return box("v-group v-asking v-ask", key, *asks, _button(view, name, title, f"{key}-go"))
    field = view.sheet_type.asks(move)[move.each]
    if type(field) is NumberField:
        keys = [move_button(action(name, **{move.each: n}), str(n), "v-key", f"{title}: {n}") for n in PAD]
        control = ask_name(view.sheet_type.layout, name, move.each)
        typed = ask_part(
            view, control, move.each, off_the_pad(field), f"{key}-{move.each}", enter=action(name)
        )
        pad = box("v-pad", "", *keys), typed, _button(view, name, title, f"{key}-go")
        return box("v-group v-ask v-padded", key, group_title(title), *asks, *pad, label=title)
    each = option_buttons(view, name, field)
    heading = group_title(title) if move.titled else None
    is_line = move.titled and not asks and not move.help and len(each) <= MOST_ON_A_LINE
    style = (
        "v-group v-rolls"
        + " v-one-line" * is_line
        + " v-ask" * bool(move.titled or field.options or type(field) is not ChoiceField)
    )
    return box(
        style, key, heading, help_text(view.texts, move.help), *asks, box("v-each", "", *each), label=title
    )


def option_buttons(view: View, name: str, field: Field) -> list[Markup]:
    """A button for each option of a move's `each`."""
    each = view.sheet_type.move(name).each
    options = view.sheet_type.options(each, field, view.state)
    titles = {option: _with_score(view, option, text) for option, text in options.items()}
    style = STAT if all(map(SCORED.fullmatch, titles.values())) else ""
    return [
        _showing(view, _preview(view, name, {each: option}), action(name, **{each: option}), title, style)
        for option, title in titles.items()
    ]


def _with_score(view: View, option: str, text: str) -> str:
    """A stat is its own roll button, so the button says what it stands at."""
    if isinstance(scale := view.sheet_type.fields.get(option), ChoiceField) and scale.is_scale:
        return f"{text} {scale.options.get(view.state[option], '')}"
    score = view.derived.get(option, view.state.get(option)) if view.is_number(option) else None
    return f"{text} {figure(score)}" if type(score) is int and not text[-1:].isdigit() else text


def off_the_pad(number: Field) -> Field:
    """The field for a number that is not on the pad."""
    return replace(number, label=number.label or _("Another number"))


def ask_part(
    view: View,
    control: str,
    ask: str,
    field: Field,
    key: str,
    *,
    repeated: bool = False,
    enter: Action = NO_ACTION,
) -> Markup:
    title = label_of(ask, field.label)
    if isinstance(field, TallyField):
        names = {at: f"{control}.{at}" for at in field.options}
        counts = [
            draw(Control(field.counter, f"{key}-{at}", name, field.options[at], view.form.get(name, "0")))
            for at, name in names.items()
        ]
        return box("v-group v-ask", key, group_title(title, field.help), *counts, label=title)
    typed = view.form.get(control, as_typed(field.blank()))
    options = tuple(view.sheet_type.options(ask, field, view.state).items())
    if isinstance(field, ChoiceField) and options and typed not in dict(options):
        typed = options[0][0]
    return draw(Control(field, key, control, title, typed, options=options, compact=repeated, enter=enter))


def previewed_button(view: View, name: str, title: str, given: dict[str, str]) -> Markup:
    """A button that makes a move with some of its arguments given."""
    return _showing(view, _preview(view, name, given), action(name, **given), title)


def _showing(view: View, seen: MovePreview | None, value: Action, title: str, style: str = "") -> Markup:
    """A move that would be refused stays tappable, and the tap says why in full."""
    note = small_print(key_of(view.key, value), seen, with_odds=view.sheet_type.layout.odds)
    return _move_button(value, title, note, style)


@lru_cache(maxsize=1024)
def _move_button(value: Action, title: str, note: Markup, style: str) -> Markup:
    scored = SCORED.fullmatch(title) if style == STAT else None
    words = span(class_="v-scored")[span[scored[1]], " ", b[scored[2]]] if scored else span[title]
    return move_button(value, rendered(words, " ", note), f"v-move {style}")


@lru_cache(maxsize=1024)
def key_of(sheet: str, value: Action) -> str:
    return f"{crc32(f'{sheet} {value}'.encode()):x}"


def _preview(view: View, name: str, given: dict[str, str]) -> MovePreview | None:
    """None if it is left for later."""
    other = view.other(name, given)
    theirs, args = other.state if other else None, view.turn_arguments(name, given)
    question = view.fingerprint, name, repr(args), hash(repr({**(theirs or {})}))

    def work_out() -> MovePreview:
        """A mirror has blanks for the GM's secrets, so whatever follows from those would mislead."""
        if not (other and other.record.is_shown_by_gm):
            return preview(view.sheet_type, view.state, name, args, theirs)
        seen = preview(view.sheet_type, view.state, name, args, watched := WatchedValues.of(other.state))
        return seen if secret_names(other).isdisjoint(watched.read) else MovePreview(die=seen.die)

    return view.odds.preview(question, work_out)


def _button(view: View, name: str, title: str, key: str) -> Markup:
    move, seen = view.sheet_type.move(name), _preview(view, name, {})
    faces = _faces(view, name, title, seen) if move.faces or view.real_dice else None
    tap = _showing(view, seen, action(name), title, "v-primary" if move.main else "")
    return box(
        "v-do v-wide" if move.main or move.faces else "v-do",
        key,
        tap,
        faces,
        help_text(view.texts, move.help),
    )


def _faces(view: View, name: str, title: str, seen: MovePreview | None) -> Markup:
    """A button for each face of the move's first die, or of the die that it awaits."""
    waiting = view.waiting if view.waiting and view.waiting[0].move == name else None
    asked, die = waiting or (action(name), seen.die if seen else None)
    faces = face_buttons(title, name, asked.args, die) if die and len(die.faces) <= MOST_FACES else None
    key = f"{key_of(view.key, action(name))}-faces"
    return rendered(div(class_="v-told", data_odds=key, data_later=not (waiting or seen))[faces])


def shared_controls(layout: Layout, move_name: str) -> set[str]:
    """Names for the controls that a move has in common with others, which only the first of them draws."""
    move = layout.moves[move_name]
    names = (
        target_name(layout, move_name) * bool(move.against),
        move.calculator and f"{move.calculator} prices",
    )
    return set(filter(None, names))


def target_control(view: View, name: str, control: str, key: str, given: dict[str, str]) -> Markup:
    options = tuple(told_apart(view.targets(name)).items()) or (("", _("No other sheet yet")),)
    chosen = other.id if (other := view.other(name, given)) else ""
    return draw(Control(TARGET, f"{key}-to", control, _("Against"), chosen, options=options, compact=True))


def _undrawn_controls(view: View, name: str, key: str, drawn: set[str]) -> list[Markup]:
    move = view.sheet_type.move(name)
    target = target_name(view.sheet_type.layout, name)
    controls, undrawn = [], shared_controls(view.sheet_type.layout, name) - drawn
    drawn |= undrawn
    if target in undrawn:
        controls.append(target_control(view, name, target, key, {}))
    if undrawn - {target}:
        texts = (
            ask_name(view.sheet_type.layout, name, ask)
            for ask, field in view.sheet_type.asks(move).items()
            if isinstance(field, TextField)
        )
        title = view.form.get(next(texts, ""), "").strip()
        game = view.sheet_type.rules.game
        controls.append(calculator.pricer(view.request, game, move.calculator, view.form, key, title))
    return controls
