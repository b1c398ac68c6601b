"""Changes that others have made to this device's sheets, each waiting for one tap."""

from typing import Any

from htpy import Node, b, br, div, li, p, ul

from veneer.engine.language import _, ngettext
from veneer.engine.sheets.live import inbox, owning
from veneer.engine.sheets.live.seat import Seat
from veneer.engine.sheets.model.fields import TickField
from veneer.engine.sheets.model.words import headings, label_of
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.live.setup import LiveTool
from veneer.engine.widgets.live.status import on_seat
from veneer.engine.widgets.parts import actions, hint, move_button
from veneer.engine.widgets.request import Request
from veneer.engine.widgets.summaries import shown

LONGEST_SHOWN = 300


def next_offer(request: Request, seat: Seat, key: str) -> Node:
    """The oldest. Whatever its sender calls it, the changes that it lists are those that it would make."""
    store = request.store
    if not (waiting := inbox.offers(store, seat)):
        return None
    offer, more = waiting[0], len(waiting) - 1
    changes = offer.changes(owning.own_sheets(store, seat))
    sender, names = (
        inbox.sender_name(store, seat, offer.sender),
        ", ".join(sheet.name for sheet, __ in changes),
    )
    lines = [_change(sheet, name, new) for sheet, made in changes for name, new in made.items()]
    title, headline = headings(offer.command.title, offer.command.headline)
    return div(class_="v-card v-odd v-live-offer", id=f"{key}-{offer.entry_id}", role="alert")[
        p(class_="v-card-title")[_("From {sender}, for {name}", sender=sender, name=names)],
        p(dir="auto")[b[title], title and br, headline] if offer.command.title else None,
        ul[[li(dir="auto")[line] for line in lines]] if lines else hint(_("It would change nothing.")),
        actions(
            move_button(on_seat(LiveTool.TAKE, seat, offer=offer.entry_id), _("Take it"), "v-primary"),
            move_button(on_seat(LiveTool.DECLINE, seat, offer=offer.entry_id), _("Decline")),
        ),
        hint(ngettext("{count} more is waiting.", "{count} more are waiting.", more)) if more else None,
    ]


def _change(sheet: Sheet, name: str, new: Any) -> str:
    """Such as: Focus 10 → 7. Of a list, only the rows that differ."""
    field, old = sheet.sheet_type.fields[name], sheet.state[name]
    title = label_of(name, field.label)
    if isinstance(field, TickField):
        return f"{'☑' if new else '☐'} {title}"
    if isinstance(old, list):
        old, new = [row for row in old if row not in new], [row for row in new if row not in old]
    before, after = (shown(value, field)[:LONGEST_SHOWN] for value in (old, new))
    if isinstance(old, list) and bool(old) != bool(new):
        return f"{title} + {after}" if new else f"{title} − {before}"
    return f"{title} {before} → {after or '–'}" if before else f"{title}: {after}"
