"""This device's place at one table that is live, or that posts its rolls."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from veneer.engine.sheets.store.log import compact
from veneer.engine.sheets.store.record import SheetRecord
from veneer.engine.sheets.store.sheet_store import SheetStore
from veneer.engine.sheets.store.storage_mirror import SEAT


@dataclass(frozen=True)
class Seat:
    """macros/browser/live/ reads it as it is stored. It is never exported."""

    table: str
    game: str
    is_gm: bool = False
    broker: str = ""
    """Empty unless the table is live."""
    user: str = ""
    password: str = ""
    webhook: str = ""
    key: str = ""
    """The table's key, in hex."""
    since: int = 0
    """When the table went live, by the GM's clock. It tells an old invitation from a new one."""
    epoch: int = 0
    """How many times the GM has changed that key."""
    trusted: Sequence[str] = ()
    """The devices that the GM gave the key to at its last change."""
    secret: str = ""
    """This device's own key, in hex, with which it signs."""
    device: str = ""
    """The public half of that key, which is the device's id. The page works it out."""
    gm: str = ""
    """The id of the GM's device."""
    closing: bool = False
    """It has ended or left the table, and the page has yet to tell the broker."""
    farewell: str = ""
    """Why the table is no longer live, until its player has read that."""
    secret_rolls: Sequence[str] = ()
    """The ids of the latest rolls that were kept from the table. A later answer does not reveal one."""
    in_secret: bool = False
    used: int = 0
    """When it was last rolled at. The dice page goes by this to choose between tables."""
    number: int = 0
    """How many reports it has made."""
    report: str = ""
    """The latest, packed."""
    brought: Sequence[str] = ()
    """The ids of the characters that are played here at this table."""
    shown: Sequence[str] = ()
    """The ids of the sheets and clocks that its GM has chosen to show."""
    devices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The devices that the GM has let in, each with the ids of the sheets that it owns."""
    mirrors: Sequence[str] = ()
    rolls: Sequence[Sequence[object]] = ()
    receipts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each command received: its revision, any refusal, and the sheets that it changed."""

    @property
    def is_live(self) -> bool:
        return bool(self.broker) and not self.closing


def new_key() -> str:
    return os.urandom(32).hex()


def seats(store: SheetStore) -> list[Seat]:
    found = (seat_at(store, key.removeprefix(SEAT)) for key in store.storage.keys(SEAT))
    return [seat for seat in found if seat]


def seat_at(store: SheetStore, table: str) -> Seat | None:
    seat = store.storage.parsed(SEAT + table, _read)
    return seat if seat and seat.game in store.games else None


def seat_of(store: SheetStore, record: SheetRecord) -> Seat | None:
    """The seat at the table where a sheet plays."""
    table = store.table(record.game, record) if record.sheet in store.kinds else None
    return seat_at(store, table.id) if table else None


def save_seat(store: SheetStore, seat: Seat) -> Seat:
    is_of_use = seat.broker or seat.webhook or seat.farewell
    store.storage.write(SEAT + seat.table, compact(vars(seat)) if is_of_use else None, seat)
    return seat


def _read(text: str) -> Seat | None:
    with suppress(ValueError, TypeError):
        return Seat(**json.loads(text))
    return None
