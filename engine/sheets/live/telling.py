"""What this device tells the table, once a request has made its changes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from veneer.engine.sheets.live import inbox, mirrors, owning, rolls
from veneer.engine.sheets.live.report import MOST_ROLLS, Report, Roll, read_report, reports
from veneer.engine.sheets.live.seat import Seat, seat_of
from veneer.engine.sheets.store.log import Entry
from veneer.engine.sheets.store.secrets import for_live_table
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.sheets.store.sheet_store import SheetStore
from veneer.engine.sheets.store.storage_mirror import LOG


def note_entries(store: SheetStore, seat: Seat) -> tuple[Seat, list[Roll]]:
    """Note what this request has logged at the table. Gives its open rolls too."""
    made = []
    for sheet, entry in _new_entries(store, seat):
        if entry.undoes or entry.redoes:
            seat = rolls.with_undone(seat, entry.undoes or entry.redoes, is_undone=bool(entry.undoes))
            seat = inbox.note_undo(seat, sheet, entry.undoes)
        elif (roll := rolls.roll_of(sheet, entry)) and (seat.in_secret or roll.id in seat.secret_rolls):
            seat = replace(seat, secret_rolls=[*seat.secret_rolls, roll.id][-MOST_ROLLS:])
        elif roll:
            made.append(roll)
    return seat, made


def _new_entries(store: SheetStore, seat: Seat) -> Iterator[tuple[Sheet, Entry]]:
    for id_ in (key.removeprefix(LOG) for key in store.storage.written(LOG)):
        new = [entry for entry in store.records.log(id_) if entry.time == store.now]
        if new and (record := store.get(id_)) and (at := seat_of(store, record)) and at.table == seat.table:
            yield from ((store.open(record), entry) for entry in new)


def with_report(store: SheetStore, seat: Seat) -> Seat:
    """The seat with a new report, if there is anything new to say."""
    own = owning.own_sheets(store, seat)
    shown = {*seat.shown, *(sheet.id for sheet in own.values() if owning.is_shown(seat, sheet))}
    sheets = [for_live_table(sheet, shown) for sheet in own.values()]
    if seat.is_gm:
        seat = replace(seat, devices={**seat.devices, seat.device: list(own)})
        table = store.get(seat.table)
        sheets += [for_live_table(store.open(table))] if table else []
    report = Report(
        sheets,
        rolls.own_rolls(seat),
        mirrors.commands(store, seat),
        inbox.receipts_due(seat, reports(store, seat)),
        seat.devices if seat.is_gm else {},
        seat.webhook if seat.is_gm else "",
    )
    last = _last_report(seat.report)
    return replace(seat, number=seat.number + 1, report=report.packed()) if _adds_to(last, report) else seat


@lru_cache(maxsize=4)
def _last_report(packed: str) -> Report | None:
    return read_report(packed)


def _adds_to(last: Report | None, report: Report) -> bool:
    """That a command has been settled is not worth a message of its own."""
    return not (
        last
        and all(one in last.commands for one in report.commands)
        and all(one in last.receipts for one in report.receipts)
        and replace(report, commands=last.commands, receipts=last.receipts) == last
    )
