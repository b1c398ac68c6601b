"""What a move did, as a card."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from htpy import Node, details, div, input, label, li, output, p, small, span, summary, ul
from markupsafe import Markup

from veneer.engine.dice import Die
from veneer.engine.language import _
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.fields import Field, NumberField
from veneer.engine.sheets.model.layout import CREATE
from veneer.engine.sheets.model.words import headings, label_of, with_runs_joined
from veneer.engine.sheets.moves.dice_source import DieWantedError
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.sheets.store.changes import Change
from veneer.engine.sheets.store.log import Entry, face_text
from veneer.engine.sheets.store.moving import MOST_DICE_SHOWN, action_of
from veneer.engine.widgets.parts import actions, box, die_face, hidden, move_button, rendered, rule_link
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.styled_text import GameText

TOLD = "_dice"
"""The argument that carries the faces of real dice, with spaces between."""
FACE, WAITING = "_face", "_waiting"
MOST_FACES = 20
MOST_CHANGES = 8
MOST_DICE_AT_CREATION = 4
LIGHT = 140
"""A colour brighter than this, out of 255, takes black pips."""
ZERO_TERM = re.compile(r" [-+−] (?:[^\W\d]\w* )?(?:0|\(0\)|\[0\])(?= [-+−=]|\))")
"""In a sum, a term that adds nothing, such as + help (0)."""

Results = Sequence[tuple[str, str]]


def result_card(
    entry: Entry,
    offers: Sequence[Node] = (),
    tools: Sequence[Node] = (),
    outputs: Results = (),
    undone: bool = False,
    *,
    changes: Sequence[str] | None = None,
    decisions: Sequence[Node] = (),
    colours: Mapping[str, str] | None = None,
    texts: GameText | None = None,
    in_secret: bool = False,
) -> Node:
    """Given the `changes`, it shows those and folds its arithmetic away."""
    tone = "undone" if undone else entry.tone
    faces = [die_face(die, face, "" if kept else "dropped") for die, face, kept in entry.dice]
    # A heap of dice says nothing of which score each one made. The working does.
    faces = [] if entry.move == CREATE and len(faces) > MOST_DICE_AT_CREATION else faces
    title, headline = headings(entry.title, entry.headline)
    title = " · ".join(filter(None, (_("Undone") if undone else _("In secret") if in_secret else "", title)))
    identity = f"{entry.id}@{entry.number}{'-' * undone}"
    # A move that fills in a form leaves that form's panel open.
    return div(
        class_=f"v-card v-{tone}",
        data_result=identity,
        data_done=bool((entry.move or entry.dice) and not entry.form),
    )[
        div(class_="v-card-head")[
            div(class_="v-dice")[_in_pools(faces, entry, colours or {})] if faces else None,
            div[p(class_="v-card-title")[title], p(class_="v-headline")[headline]],
        ],
        None
        if undone
        else _steps(entry.steps, texts)
        if changes is None
        else _in_brief(entry, changes, texts, as_tags=entry.move == CREATE and not offers),
        decisions,
        [output(name=name, hidden=True)[value] for name, value in outputs],
        actions(*offers, actions(*tools)) if offers or tools else None,
    ]


def _in_pools(faces: Sequence[Markup], entry: Entry, colours: Mapping[str, str]) -> Node:
    if not entry.pools:
        return faces
    left = iter(faces)
    return [
        span(class_="v-pool", style=_colouring(colours[name]) if name in colours else None)[
            span[list(islice(left, count))], small[label_of(name)]
        ]
        for name, count in entry.pools
        if count
    ]


def _colouring(colour: str) -> str:
    """A pool's #rrggbb, with the pips that stand out from it."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"--tone:{colour};--pips:{'#000' if 0.3 * red + 0.59 * green + 0.11 * blue > LIGHT else '#fff'}"


def _steps(steps: Sequence[str], texts: GameText | None = None) -> Node:
    return (
        ul(class_="v-steps")[[li[texts.step(step) if texts else step] for step in steps]] if steps else None
    )


def told_and_working(entry: Entry, changes: Sequence[str]) -> tuple[list[str], list[str]]:
    """What happened, less what the `changes` say already; and the arithmetic, less its terms that are 0."""
    told, working = list[str](), list[str]()
    for index, step in enumerate(entry.steps):
        # A step such as "HP 2 → 0, its lowest" only explains a change.
        if index in entry.working or step.startswith(tuple(f"{change}, " for change in changes)):
            working.append(ZERO_TERM.sub("", step))
        elif step.removesuffix(".") not in changes:
            told.append(step)
    return with_runs_joined(told), working


def _in_brief(entry: Entry, changes: Sequence[str], texts: GameText | None, *, as_tags: bool) -> Node:
    """`as_tags` suits the many short steps of a character that the player has made by choices."""
    changes = changes[:MOST_CHANGES]
    told, working = told_and_working(entry, changes)
    fold = details(class_={"v-fold": True, "v-summed": bool(entry.sum)})
    return div(class_={"v-brief": True, "v-made": as_tags})[
        _steps(told, texts),
        [span(class_="v-change")[change] for change in changes],
        fold[summary[span[entry.sum or _("Working")]], _steps(working)] if working else None,
    ]


def changed_numbers(fields: Mapping[str, Field], changes: Iterable[Change]) -> list[str]:
    """Where each number began and ended, such as: Luck 7 → 3."""
    ends: dict[str, tuple[int, int]] = {}
    for name, __, before, after in changes:
        if isinstance(field := fields.get(name), NumberField) and isinstance(after, int):
            was = before if isinstance(before, int) else field.blank() or 0
            ends[name] = ends.get(name, (was, after))[0], after
    return [
        fields[name].change_text(label_of(name, fields[name].label), was, now)
        for name, (was, now) in ends.items()
        if was != now
    ]


def notice_card(notice: Notice, rule: str = "", texts: GameText | None = None) -> Markup:
    buttons = [move_button(action_of(offer), offer.label) for offer in notice.offers]
    offers = box("v-actions", "", *buttons) if buttons else None
    text = p[
        texts.line(notice.text) if texts else notice.text, (" ", rule_link(rule, None)) if rule else None
    ]
    return box(f"v-notice v-{notice.tone}", "", rendered(text), offers)


def face_buttons(title: str, move: str, args: Mapping[str, str], die: Die) -> Markup:
    """A button for each face, which makes the move with that face after any already told."""
    told = args.get(TOLD, "")
    buttons = [
        move_button(
            action(move, **{**args, TOLD: f"{told} {face}".strip()}),
            die_face(die.name, face),
            "v-face",
            _("{label}: it was {face}", label=title, face=face_text(die.name, face)),
        )
        for face in die.faces
    ]
    return box("v-faces", "", *buttons, label=_("{label}: what the {die} showed", label=title, die=die.name))


def die_prompt(
    title: str, move: str, args: Mapping[str, str], wanted: DieWantedError, typed: str, fault: str = ""
) -> Node:
    """Ask what a real die showed. The hidden action keeps the question open until it is answered."""
    die, so_far = wanted.die, [die_face(die.name, face) for die, face in wanted.so_far[-MOST_DICE_SHOWN:]]
    question = (
        _("What did the next {die} show?", die=die.name)
        if so_far
        else _("What did the {die} show?", die=die.name)
    )
    answer: Node
    if len(die.faces) <= MOST_FACES:
        answer = p[question], face_buttons(title, move, args, die)
    else:
        told = action(move, **{**args, FACE: "typed"})
        face = input(
            name=FACE,
            type="text",
            inputmode="numeric",
            value=typed,
            placeholder=_(
                "{low} to {high}",
                low=face_text(die.name, die.faces[0]),
                high=face_text(die.name, die.faces[-1]),
            ),
            data_enter=str(told),
            data_focus=True,
        )
        answer = div(class_="v-line")[label[question, face], move_button(told, _("OK"), "v-primary")]
    return div(class_="v-card v-plain v-prompt", data_result=True)[
        hidden(WAITING, str(action(move, **args))),
        p(class_="v-card-title")[title],
        div(class_="v-dice")[so_far] if so_far else None,
        answer,
        p(class_="v-fault")[fault] if fault else None,
        actions(move_button(Tool.CANCEL, _("Cancel"), "v-quiet")),
    ]
