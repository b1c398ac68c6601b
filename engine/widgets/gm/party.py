"""The players' characters on the GM's screen, and who has acted."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from htpy import Node, a, b, div, small, span

from veneer.engine.language import N_, _
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.fields import NumberField, TrackField, of_type
from veneer.engine.sheets.model.gm_notes import ACTED
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.model.words import figure, label_of
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.commit import commit
from veneer.engine.sheets.store.roster import is_played_here
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets import dates
from veneer.engine.widgets.gm.card import brief_notice, facts, on_card
from veneer.engine.widgets.parts import move_button
from veneer.engine.widgets.request import Request

if TYPE_CHECKING:
    from veneer.engine.widgets.live.on_screen import LiveScreen

ACT, NEW_ROUND = "screen.acted", "screen.new-round"


def mark_acted(request: Request, notes: Sheet) -> None:
    """Tick one character off, or untick them all."""
    is_tick = request.move == ACT
    marks = {request.args["id"]: request.args["to"]} if is_tick else dict.fromkeys(notes.state[ACTED], "0")
    for id_, mark in marks.items():
        command = Command(f"{request.id}.{id_}", Verb.PICK, ValuePath(ACTED, id_), mark)
        notes = commit(request.store, notes, command)
        request.store.use(notes.record)


def party_cards(request: Request, party: Sequence[Sheet], notes: Sheet, live: "LiveScreen | None") -> Node:
    if not party:
        return None
    acted, names = notes.state[ACTED], numbered({sheet.record.own_id: sheet.name for sheet in party})
    order = [sheet.name for sheet in party]
    party = sorted(party, key=lambda sheet: (order.index(sheet.name), sheet.record.own_id))
    return (
        [
            _member(request, sheet, names[sheet.record.own_id], live, has_acted=sheet.id in acted)
            for sheet in party
        ],
        move_button(NEW_ROUND, _("New round")) if any(sheet.id in acted for sheet in party) else None,
    )


def numbered(names: Mapping[str, str]) -> dict[str, str]:
    """Names by id. Namesakes are numbered in the order of their ids, which is the same on every device."""
    namesakes = defaultdict(list)
    for id_ in sorted(names):
        namesakes[names[id_]].append(id_)
    return {
        id_: f"{name} ({namesakes[name].index(id_) + 1})" if namesakes[name][1:] else name
        for id_, name in names.items()
    }


def _member(
    request: Request, sheet: Sheet, title: str, live: "LiveScreen | None", *, has_acted: bool
) -> Node:
    if live and sheet.record.place == "live":
        (sheet, standing, waiting), remove = live.member(sheet), None
    else:
        standing, waiting = _as_of(request, sheet), None
        remove = move_button(
            action("remove", id=sheet.id), "", "v-icon v-remove", _("Remove {name}", name=title)
        )
    layout = sheet.sheet_type.layout
    wanted = dict.fromkeys([*layout.subtitle, *layout.pinned, *on_card(layout)])
    names = [name for name in wanted if sheet.sheet_type.shows(name, sheet.state)]
    numbers = {name: one for name, one in of_type(layout.fields, NumberField).items() if name in names}
    numbers = {name: numbers[name] for name in names if name in numbers and not numbers[name].options}
    warnings = (one for one in sheet.sheet_type.notices(sheet.state) if one.tone in (Tone.BAD, Tone.ODD))
    tick = move_button(
        action(ACT, id=sheet.id, to=int(not has_acted)),
        "✓ " + _("Acted") if has_acted else _("To act"),
        "v-gm-turn",
        _("{name}: acted", name=title) if has_acted else _("{name}: to act", name=title),
    )
    return div(class_={"v-gm-card": True, "v-acted": has_acted}, id=f"{request.key}-{sheet.id}")[
        div(class_="v-gm-head")[
            a(class_="v-gm-name", href=request.address_of(sheet))[span[title], " ", standing],
            tick,
            remove,
        ],
        div(class_="v-gm-pools")[[_pool(sheet, name, one) for name, one in numbers.items()]],
        facts(sheet, [name for name in names if name not in numbers]),
        [brief_notice(Notice(one.text, one.tone)) for one in warnings],
        waiting,
    ]


def _as_of(request: Request, snapshot: Sheet) -> Node:
    dated = N_("as of {date}, changed here") if is_played_here(snapshot.record) else N_("as of {date}")
    return (
        small[_(dated, date=request.date(snapshot.record.time, dates.RECENT))]
        if snapshot.record.time
        else None
    )


def _pool(sheet: Sheet, name: str, field: NumberField) -> Node:
    held, most = sheet.state[name] or 0, field.maximum(sheet.state)
    if isinstance(field, TrackField) and not held and not most:
        return None
    share = f"--share:{min(max(held / most, 0), 1):.2f}" if most else None
    return span(class_={"v-gm-track": bool(most)}, style=share)[
        small[field.short or label_of(name, field.label)], " ", b[figure(held)], f"/{most}" if most else None
    ]
