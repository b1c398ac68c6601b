"""The preview of sheets that arrive by link or file. Nothing is stored until the reader says so."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from htpy import Node, div, h2, li, p, ul

from veneer.engine.sheets import arrivals, links
from veneer.engine.sheets.arrivals import Arrival, Choice
from veneer.engine.sheets.desk import Desk
from veneer.engine.sheets.fields import label_of
from veneer.engine.sheets.formats import Copy
from veneer.engine.sheets.record import Record
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.sheets.salvage import set_aside
from veneer.engine.widgets.chart import grid
from veneer.engine.widgets.exchange import Reply, Request, action
from veneer.engine.widgets.parts import actions, hint, message, move_button, widget_form
from veneer.engine.widgets.rulings import changed_rulings
from veneer.engine.widgets.sharing import LINK
from veneer.engine.widgets.summaries import shown, summary_line

INBOX = "inbox"
DISMISS = "inbox.dismiss"
MOST_PREVIEWED = 30
LONGEST_SHOWN = 200


def is_open(request: Request) -> bool:
    return INBOX in request.forms


def shared_link(request: Request) -> Reply | None:
    """The preview that takes a widget's place while the page's address is a shared link."""
    if not request.address or LINK not in request.address:
        return None
    try:
        return receive(request, from_link(request.desk, request.address[LINK]))
    except RefusedError as refusal:
        if request.move == DISMISS:
            return Reply(go="#")
        card = message(str(refusal), "refusal", move_button(DISMISS, "Carry on without it"))
        return Reply(widget_form(INBOX, "v-panel", card), announce=str(refusal))


def from_link(desk: Desk, packed: str) -> list[Copy]:
    return shared(desk, links.unpack(packed))


def shared(desk: Desk, records: Sequence[Record]) -> list[Copy]:
    """What another device has shared, by link or by file."""
    for record in records:
        if not desk.knows(record.sheet):
            raise RefusedError(f"This link holds a “{record.sheet}” sheet, which cannot be played here.")
    return arrivals.from_link(desk, records)


def receive(request: Request, copies: Sequence[Copy]) -> Reply:
    """Preview what a link holds, or keep it as the reader has chosen and open it."""
    desk = request.desk
    if request.move == DISMISS:
        return Reply(go="#")
    if request.move != "keep":
        return Reply(
            widget_form(INBOX, "v-panel", preview(request, copies)), announce="A link to look at first."
        )
    if request.args.get("to") == "roster":
        add_to_roster(desk, copies)
        return Reply(go=request.page(copies[0].record.game, "gm.md#roster"), announce="Added to your roster.")
    joining = _is_fresh_invitation(arrivals.compare(desk, copies[0]))
    sheet = desk.open(keep_all(desk, copies, "replace" if joining else chosen(request))[0])
    desk.use(sheet.record)
    page = request.page(sheet.record.game, sheet.kind.layout.page)
    return Reply(
        go="#" if sheet.kind.layout.gm else f"{page}#id={sheet.record.id}", announce=f"{sheet.name} is kept."
    )


def chosen(request: Request) -> Choice:
    choice: Choice = next(
        (choice for choice in get_args(Choice) if choice == request.args.get("how")), "mine"
    )
    return choice


def keep_all(desk: Desk, copies: Sequence[Copy], choice: Choice) -> list[Record]:
    """A table that only comes along with a character never replaces one that is here."""
    kept = []
    for copy in copies:
        arrival = arrivals.compare(desk, copy)
        kept.append(arrivals.keep(desk, arrival, "mine" if _comes_along(arrival, copies) else choice))
    return kept


def add_to_roster(desk: Desk, copies: Sequence[Copy]) -> str:
    """Keep the newer snapshot, and say what happened."""
    first = copies[0].record
    if desk.kind(first.sheet).layout.gm:
        raise RefusedError("This link holds no player's character.")
    arrival = arrivals.compare(desk, arrivals.for_roster(copies[0]))
    mine = arrival.mine
    stale = mine is not None and not mine.deleted and first.latest <= (mine.taken or 0)
    name = desk.open(arrivals.keep(desk, arrival, "mine" if stale else "replace")).name
    keep_all(desk, copies[1:], "mine")
    return f"Your roster already has {name} as of then or later." if stale else f"{name} is on your roster."


def preview(request: Request, copies: Sequence[Copy]) -> Node:
    desk = request.desk
    compared = [arrivals.compare(desk, copy) for copy in copies]
    offered = [arrival for arrival in compared if not _comes_along(arrival, copies)]
    first, clashes = offered[0], any(arrival.differences for arrival in offered)
    if _is_fresh_invitation(first) and len(offered) == 1:
        buttons = [move_button("keep", "Join this table", "v-primary")]
    elif clashes:
        buttons = [
            move_button("keep", "Keep mine", "v-primary"),
            move_button(action("keep", how="replace"), "Replace"),
            move_button(action("keep", how="both"), "Keep both"),
        ]
    else:
        buttons = [
            move_button(
                "keep", "Open" if all(a.mine and not a.mine.deleted for a in offered) else "Keep", "v-primary"
            )
        ]
    kind = first.copy.record.sheet
    if len(offered) == 1 and first.copy.by_link and desk.knows(kind) and not desk.kind(kind).layout.gm:
        buttons.append(move_button(action("keep", to="roster"), "I am the GM: add to my roster"))
    listed = sorted(compared, key=lambda arrival: not arrival.differences)
    more = len(listed) - MOST_PREVIEWED
    return div(class_="v-preview", data_result=True)[
        [
            _arrival(request, arrival, alone=len(offered) == 1 and arrival is first)
            for arrival in listed[:MOST_PREVIEWED]
        ],
        hint(f"And {more} more.") if more > 0 else None,
        actions(*buttons, move_button(DISMISS, "Not now", "v-quiet")),
    ]


def _is_fresh_invitation(arrival: Arrival) -> bool:
    """Whether it is a table that is new here, or no older than the copy that is here."""
    mine, copy = arrival.mine, arrival.copy
    fresh = not mine or not arrival.differences or copy.record.latest > mine.as_of
    return arrival.is_table and copy.by_link and fresh


def _comes_along(arrival: Arrival, copies: Sequence[Copy]) -> bool:
    return arrival.is_table and arrival.copy is not copies[0] and arrival.copy.by_link


def _arrival(request: Request, arrival: Arrival, *, alone: bool) -> Node:
    desk, record = request.desk, arrival.copy.record
    dated = f"As of {request.date(record.latest)}." if record.latest else ""
    if not desk.knows(record.sheet):
        about = f"A “{record.sheet}” sheet. This site cannot play it, but will keep it."
        return div(class_="v-arrival")[h2[_short(record.values.get("name", "Unnamed"))], hint(about)]
    sheet = desk.open(record)
    kind = sheet.kind
    if arrival.is_table:
        about = changed_rulings(
            replace(kind.rules, rulings={name: sheet.state[name] for name in kind.layout.fields})
        )
    else:
        about = summary_line(kind, sheet.state)
    texts = [
        li[f"{label_of(name, field.label)}: {_short(shown(sheet.state[name], field))}"]
        for name, field in kind.layout.fields.items()
        if alone
        and field.type in ("text", "list")
        and name not in ("name", *kind.layout.summary)
        and shown(sheet.state[name])
    ]
    odd = [f"{title} ({_short(value)})" for title, value in set_aside(kind.fields, record.own_values)]
    return div(class_="v-arrival", data_game=record.game)[
        p(class_="v-card-title")[f"{kind.rules.game.title} · {kind.layout.title}"],
        h2[sheet.name],
        p[about],
        ul(class_="v-steps")[texts] if texts and not arrival.differences else None,
        hint(f"These do not fit this site's rules, and will be set aside: {', '.join(odd[:10])}.")
        if odd
        else None,
        hint(dated),
        _against_mine(request, arrival),
    ]


def _against_mine(request: Request, arrival: Arrival) -> Node:
    if not arrival.mine:
        return None
    if not arrival.differences:
        deleted = arrival.mine.deleted and not arrival.copy.record.deleted
        return hint("You deleted this. Keeping it brings it back." if deleted else "You already have this.")
    rows = [
        (title, _short(mine) or "–", _short(theirs) or "–") for title, mine, theirs in arrival.differences
    ]
    age = "newer" if arrival.mine.as_of > arrival.copy.record.latest else "older"
    return (
        p[f"You already have this one. Yours is {age}: it last changed {request.date(arrival.mine.as_of)}."],
        grid(("Differences", "Mine", "This copy"), rows[:MOST_PREVIEWED], "Differences"),
    )


def _short(value: object) -> str:
    text = shown(value)
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"
