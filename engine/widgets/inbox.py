"""A link that has been opened. Nothing of it is stored until the reader says so."""

from collections.abc import Sequence
from typing import get_args

from htpy import Node

from veneer.engine.sheets import arrivals, links
from veneer.engine.sheets.arrivals import Choice
from veneer.engine.sheets.desk import Desk
from veneer.engine.sheets.formats import Copy
from veneer.engine.sheets.record import Record
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.sheets.snapshots import PlayedSinceError, add_to_roster
from veneer.engine.widgets.exchange import Reply, Request, action
from veneer.engine.widgets.parts import message, move_button, widget_form
from veneer.engine.widgets.preview import DISMISS, preview
from veneer.engine.widgets.sharing import LINK

INBOX = "inbox"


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
            raise RefusedError(
                f"This link holds another game's sheet ({record.sheet}), which cannot be played here."
            )
    return arrivals.from_link(desk, records)


def receive(request: Request, copies: Sequence[Copy]) -> Reply:
    """Preview what a link holds, or keep it as the reader has chosen and open it."""
    if request.move == DISMISS:
        return Reply(go="#")
    if request.move != "keep":
        return Reply(
            widget_form(INBOX, "v-panel", preview(request, copies)), announce="A link to look at first."
        )
    try:
        return kept(request, copies)
    except PlayedSinceError as doubt:
        card = which_to_keep(doubt, DISMISS, action("keep", to="roster", how="replace"))
        return Reply(widget_form(INBOX, "v-panel", card), str(doubt))


def kept(request: Request, copies: Sequence[Copy]) -> Reply:
    """Keep what a link holds as the reader has chosen, and go to it."""
    desk = request.desk
    if request.args.get("to") == "roster":
        said = to_roster(request, copies)
        return Reply(go=request.page(copies[0].record.game, "gm.md#roster"), announce=said)
    joining = arrivals.is_fresh_invitation(arrivals.compare(desk, copies[0]))
    sheet = desk.open(arrivals.keep_all(desk, copies, "replace" if joining else chosen(request))[0])
    desk.use(sheet.record)
    return Reply(
        go="#" if sheet.kind.layout.gm else request.address_of(sheet), announce=f"{sheet.name} is kept."
    )


def to_roster(request: Request, copies: Sequence[Copy]) -> str:
    return add_to_roster(request.desk, copies, insisting=chosen(request) == "replace")


def which_to_keep(doubt: PlayedSinceError, keep: str, insist: str) -> Node:
    """`keep` and `insist` are the actions of its two buttons."""
    return message(
        str(doubt), "odd", move_button(keep, "Keep mine", "v-primary"), move_button(insist, "Replace mine")
    )


def chosen(request: Request) -> Choice:
    choice: Choice = next(
        (choice for choice in get_args(Choice) if choice == request.args.get("how")), "mine"
    )
    return choice
