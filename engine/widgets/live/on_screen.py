"""The live table for its GM: on the table's sheet, and on the GM's screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from htpy import Node, button, div, p

from veneer.engine.language import _
from veneer.engine.sheets.live import hearing, mirrors, rolls
from veneer.engine.sheets.live.report import heard_from
from veneer.engine.sheets.live.seat import Seat, seat_at
from veneer.engine.sheets.model.game import TABLE
from veneer.engine.sheets.model.gm_notes import CLOCKS, GM_NOTES
from veneer.engine.sheets.store.changes import ROW_ID
from veneer.engine.sheets.store.record import PLACE
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.gm.notes import LogLine
from veneer.engine.widgets.live.exchange import connection_of
from veneer.engine.widgets.live.offers import next_offer
from veneer.engine.widgets.live.on_sheet import why_undone
from veneer.engine.widgets.live.setup import LiveTool, setup
from veneer.engine.widgets.live.status import (
    broker_name,
    numbered_log,
    on_seat,
    posting_note,
    presence,
    roll_text,
    status_bar,
    waiting_on,
)
from veneer.engine.widgets.parts import actions, group_title, hint, move_button, widget_form
from veneer.engine.widgets.request import Form, Request
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.summaries import told_apart


def table_part(request: Request, table: Sheet, form: Form, key: str) -> Node:
    """For its GM, the controls. For a player, what the table does and the way out."""
    seat = seat_at(request.store, table.id)
    if not seat or not seat.is_gm:
        leave = (
            seat
            and (seat.is_live or seat.webhook)
            and move_button(on_seat(LiveTool.LEAVE, seat), _("Leave the live table"))
        )
        return setup(request, form, key) if table.record.place == "gm" else actions(leave) if leave else None
    live = (
        status_bar(request, seat, f"{key}-live-bar"),
        hint(_("Invitations now bring players to the live table. Whoever has one can join.")),
        actions(
            move_button(Tool.SHARE, _("Invite players"), "v-primary"),
            move_button(on_seat(LiveTool.LEAVE, seat), _("End the live table"), "v-danger"),
        ),
    )
    ending = _(
        "The table has ended. {host} is cleared once it can be reached.",
        host=broker_name(request, seat.broker),
    )
    notes = (
        hint(posting_note(request, seat)) if seat.webhook else None,
        hint(ending) if seat.closing else None,
    )
    return setup(request, form, key, live if seat.is_live else None, seat.webhook, notes)


@dataclass(frozen=True)
class LiveScreen:
    """What the GM's screen gains."""

    request: Request
    seat: Seat

    def bar(self, sheets: Sequence[Sheet]) -> Node:
        request, seat, key = self.request, self.seat, f"{self.request.key}-live"
        secret = _switch(
            on_seat(LiveTool.SECRET, seat, on=int(not seat.in_secret)),
            _("Roll in secret"),
            is_on=seat.in_secret,
        )
        parts = (
            status_bar(request, seat, f"{key}-bar"),
            secret,
            list(self._hand_overs()),
            [why_undone(request, sheet) for sheet in sheets],
            next_offer(request, seat, key),
        )
        return widget_form("live", "v-live v-live-screen", parts if seat.is_live else secret, id=key)

    def showing(self, sheets: Sequence[Sheet]) -> Node:
        """A switch for each sheet and clock that the players could be shown."""
        saved = [sheet for sheet in sheets if sheet.record.copy]
        names = told_apart([sheet for sheet in saved if sheet.sheet_type.name != GM_NOTES])
        for notes in (sheet for sheet in saved if sheet.sheet_type.name == GM_NOTES):
            names |= {
                row[ROW_ID]: row["name"] or f"{_('Clock')} {number}"
                for number, row in enumerate(notes.state[CLOCKS], 1)
            }
        switches = [
            _switch(
                on_seat(LiveTool.SHOW, self.seat, id=id_, on=int(id_ not in self.seat.shown)),
                name,
                is_on=id_ in self.seat.shown,
            )
            for id_, name in names.items()
        ]
        if not (switches and self.seat.is_live):
            return None
        return widget_form(
            "showing",
            "v-live-showing",
            group_title(_("Show the players")),
            actions(*switches),
            id=f"{self.request.key}-showing",
        )

    def players_rolls(self) -> Iterator[LogLine]:
        """Latest first. Whatever its device's clock says, a roll is no older than those that it followed."""
        own, lines, when = {roll.id for roll in rolls.own_rolls(self.seat)}, [], 0
        for roll in reversed(numbered_log(self.request, self.seat)):
            when = max(when, roll.time)
            if roll.id not in own and not roll.is_undone:
                lines.append(
                    LogLine(roll.id, when, roll.who, roll_text(roll._replace(who="")), roll_text(roll))
                )
        yield from reversed(lines)

    def member(self, mirror: Sheet) -> tuple[Sheet, Node, Node]:
        """A character as its owner has it, whether that device is here, and what waits for it."""
        store, owner = self.request.store, str(mirror.record.values[mirrors.OWNER])
        report = heard_from(store, self.seat, owner)
        theirs = (
            one
            for one in map(store.current, report.sheets if report else ())
            if one.id == mirror.record.own_id
        )
        values = next(theirs, mirror.record).own_values
        here = presence(is_here=owner in connection_of(self.request, self.seat).here)
        waiting = [hint(text) for text in waiting_on(self.request, mirror)]
        return replace(mirror, record=replace(mirror.record, values=values | {PLACE: "live"})), here, waiting

    def _hand_overs(self) -> Iterator[Node]:
        store, seat = self.request.store, self.seat
        for device in (one for one in seat.devices if one != seat.device):
            for record in hearing.claimed(store, seat, device):
                if (
                    record.id not in seat.devices[device]
                    and (sheet := store.linked(record.id))
                    and sheet.record.place == "live"
                ):
                    over = on_seat(LiveTool.HAND_OVER, seat, id=record.id, device=device)
                    yield div(class_="v-notice v-odd")[
                        p[_("A second device has {name} open.", name=sheet.name)],
                        actions(
                            move_button(over, _("Hand it over")),
                            move_button(
                                on_seat(LiveTool.PUT_OUT, seat, device=device), _("Put out"), "v-quiet"
                            ),
                        ),
                    ]


def live_screen(request: Request, game: str) -> LiveScreen | None:
    table = request.store.last(f"{game}/{TABLE}", "gm")
    seat = seat_at(request.store, table.id) if table else None
    return LiveScreen(request, seat) if seat and seat.is_gm and (seat.is_live or seat.webhook) else None


def _switch(tap: object, text: str, *, is_on: bool) -> Node:
    """It says the state that it leads to, so a second tap on its way changes nothing more."""
    return button(
        class_="v-button v-live-switch",
        name="move",
        value=str(tap),
        role="switch",
        aria_checked=str(is_on).lower(),
    )[text]
