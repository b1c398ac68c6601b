"""The table's one log: the latest open rolls of every device."""

import re
from dataclasses import replace

from veneer.engine.sheets.live.report import LONGEST_LINE, MOST_ROLLS, Roll, reports
from veneer.engine.sheets.live.seat import Seat, seat_of
from veneer.engine.sheets.model.layout import CREATE, IMPROVISE
from veneer.engine.sheets.store.log import Entry, face_text
from veneer.engine.sheets.store.secrets import public_entry, public_name
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.sheets.store.sheet_store import SheetStore

MARKUP = re.compile(r"[\\*_~`|>#<\[\]()@:-]")
"""Whatever Discord would take for Markdown, a link or a mention."""


def own_rolls(seat: Seat) -> list[Roll]:
    return [Roll._make(row) for row in seat.rolls]


def table_log(store: SheetStore, seat: Seat) -> list[Roll]:
    """Latest first, and in the same order on every device."""
    heard = (roll for report in reports(store, seat).values() for roll in report.rolls)
    return sorted([*own_rolls(seat), *heard], key=lambda roll: (roll.order, roll.id), reverse=True)


def roll_of(sheet: Sheet, entry: Entry) -> Roll | None:
    """What the table may know of an entry, if it is a roll that was made here."""
    if not entry.dice or entry.sender or entry.move in (CREATE, IMPROVISE):
        return None
    told = public_entry(sheet, entry)
    faces = ", ".join(face_text(die, face) for die, face, kept in told.dice if kept)
    return Roll(entry.id, 0, entry.time, public_name(sheet), told.title, faces, told.headline)


def is_secret(store: SheetStore, sheet: Sheet, entry: Entry) -> bool:
    """Whether a roll was kept from the table. One that has just been made is not yet noted in the seat."""
    if not (seat := seat_of(store, sheet.record)):
        return False
    if entry.time == store.now and seat.in_secret:
        return roll_of(sheet, entry) is not None
    return entry.id in seat.secret_rolls


def with_roll(store: SheetStore, seat: Seat, roll: Roll) -> Seat:
    """A move that has been answered takes the place of its own line."""
    order = max((one.order for one in table_log(store, seat)), default=0) + 1
    short = Roll._make(
        one[:LONGEST_LINE] if isinstance(one, str) else one for one in roll._replace(order=order)
    )
    others = [one for one in own_rolls(seat) if one.id != roll.id]
    return replace(seat, rolls=[*others, short][-MOST_ROLLS:], used=store.now)


def with_undone(seat: Seat, id_: str, *, is_undone: bool) -> Seat:
    return replace(
        seat, rolls=[one._replace(is_undone=is_undone) if one.id == id_ else one for one in own_rolls(seat)]
    )


def for_discord(roll: Roll) -> str:
    """One line of plain text, well within the 2,000 characters of a message."""
    who, title, faces, headline = (
        MARKUP.sub(r"\\\g<0>", " ".join(text[:LONGEST_LINE].split()))
        for text in (roll.who, roll.title, roll.faces, roll.headline)
    )
    lead = " · ".join(filter(None, (who and f"**{who}**", title))) + (f" \\[{faces}\\]" if faces else "")
    return ": ".join(filter(None, (lead, headline)))
