"""Putting a sheet in play on the GM's screen: a ready one, a quick one or a blank one."""

from collections.abc import Sequence

from htpy import Node, details, div, summary

from veneer.engine.language import _, in_sentence, ngettext
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.game import Ready
from veneer.engine.sheets.model.layout import CREATE, IMPROVISE, Layout
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.commit import commit
from veneer.engine.sheets.store.record import PLACE, SheetRecord
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.book.ready import put_in_play, ready_of
from veneer.engine.widgets.parts import actions, group_title, hint, move_button, put_off
from veneer.engine.widgets.request import Form, Request
from veneer.engine.widgets.searching import matches, search_box

ADD, ADD_QUICK = "add", "screen.quick"
MOST_OFFERED, MOST_LISTED = 6, 200


def add(request: Request) -> Sheet:
    store, args = request.store, request.args
    kind = args.pop("kind")
    if request.move == ADD:
        named = (ready for ready in ready_of(request, kind) if ready.values["name"] == args.get("name"))
        return put_in_play(request, kind, next((ready.values for ready in named), {}), "gm")
    blank = store.open(SheetRecord(request.id, kind, {PLACE: "gm"}))
    name = _quick_move(blank.sheet_type.layout)
    return commit(store, blank, Command(request.id, Verb.MOVE, text=name, args=args))


def adder(request: Request, kinds: Sequence[str], form: Form) -> Node:
    """The GM's own ready sheets are offered before the players'."""
    if (key := f"{request.key}-adder") in request.closed and request.action:
        return put_off(key, "div")
    ready = [(kind, one) for kind in kinds for one in ready_of(request, kind)]
    ready.sort(key=lambda pair: not (pair[1].npc or request.store.sheet_type(pair[0]).layout.gm))
    sought = form.get("find", "")
    found = [_ready_button(kind, one) for kind, one in ready if matches(sought, one.values["name"], one.text)]
    first, rest = found[:MOST_OFFERED], found[MOST_OFFERED:MOST_LISTED]
    return div(class_="v-gm-adder", id=key, data_can_wait=True)[
        group_title(_("Put in play")),
        search_box("find", sought, _("Search the ready ones")) if len(ready) > MOST_OFFERED else None,
        actions(*first) if first else hint(_("None has those words.")) if ready else None,
        details(class_="v-fold", id=f"{request.key}-more")[
            summary[ngettext("{count} more", "{count} more", len(rest))], actions(*rest)
        ]
        if rest
        else None,
        [_quick_buttons(request, kind) for kind in kinds],
        actions(*(_blank_button(request, kind) for kind in kinds)),
    ]


def _ready_button(kind: str, ready: Ready) -> Node:
    name = ready.values["name"]
    return move_button(action(ADD, kind=kind, name=name), name, "", _("Add {name}", name=name))


def _quick_move(layout: Layout) -> str:
    """The move that fills in a sheet with no more than one choice, if there is one."""
    create = layout.moves.get(CREATE)
    return (
        IMPROVISE
        if IMPROVISE in layout.moves
        else CREATE
        if create and create.main and not create.asks
        else ""
    )


def _quick_buttons(request: Request, kind: str) -> Node:
    sheet_type = request.store.sheet_type(kind)
    if not (name := _quick_move(sheet_type.layout)):
        return None
    move = sheet_type.move(name)
    if not move.each:
        return actions(move_button(action(ADD_QUICK, kind=kind), label_of(name, move.label)))
    options = sheet_type.options(move.each, move.asks[move.each], sheet_type.complete({})).items()
    buttons = [move_button(action(ADD_QUICK, kind=kind, **{move.each: at}), text) for at, text in options]
    return group_title(label_of(name, move.label)), actions(*buttons)


def _blank_button(request: Request, kind: str) -> Node:
    title = in_sentence(request.store.sheet_type(kind).layout.title)
    return move_button(action(ADD, kind=kind), "+ " + _("Blank {kind}", kind=title), "v-quiet")
