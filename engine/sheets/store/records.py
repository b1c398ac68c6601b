"""Sheets and their logs in storage. `save` is the only way that either is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import State
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.store import formats
from veneer.engine.sheets.store.changes import between, cells_of, values_of
from veneer.engine.sheets.store.log import Entry, Log, extended, replayed
from veneer.engine.sheets.store.record import Place, SheetRecord, new_id
from veneer.engine.sheets.store.storage_mirror import DAMAGED, DONE, LIST, LOG, SHEET, StorageMirror

MOST_DONE = 200
"""A command can come twice only while it is on its way, so only the latest are remembered."""


def list_key(sheet: str, place: Place) -> str:
    """Where the ids of one kind of sheet are stored, oldest first, so that not all need be read."""
    return f"{LIST}{sheet}:{place}"


class Survey(NamedTuple):
    """All that a device holds."""

    records: list[SheetRecord]
    unreadable: dict[str, str]
    """Why each text cannot be read, by its key."""


@dataclass(frozen=True)
class Records:
    storage: StorageMirror

    def get(self, id_: str) -> SheetRecord | None:
        found = self._read(id_)
        return found if isinstance(found, SheetRecord) else None

    def as_found(self, id_: str) -> SheetRecord | None:
        """Without what this request has written."""
        found = _record_or_fault(self.storage.texts.get(SHEET + id_, ""))
        return found if isinstance(found, SheetRecord) else None

    def fault(self, id_: str) -> RefusedError | None:
        """Why a stored sheet cannot be read."""
        found = self._read(id_)
        return found if isinstance(found, RefusedError) else None

    def is_newer(self, id_: str) -> bool:
        """Whether a newer release saved it, so that it must be left alone."""
        return isinstance(self.fault(id_), formats.NewerFormatError)

    def all(self) -> list[SheetRecord]:
        return self.survey().records

    def survey(self) -> Survey:
        """Mirrors are left out, since they are other devices' sheets."""
        found = self.storage.all_parsed(SHEET, _record_or_fault)
        survey = Survey([], {})
        for id_ in self._listed_ids(self.storage.keys(LIST)) | found:
            one = _under(id_, found.get(id_))
            if isinstance(one, RefusedError):
                survey.unreadable[SHEET + id_] = str(one)
            elif one and one.place != "live":
                survey.records.append(one)
        for key in self.storage.keys(DAMAGED):
            survey.unreadable[key] = _("This was damaged, and has been set aside.")
        return survey

    def listed(self, keys: Sequence[str]) -> list[SheetRecord]:
        ids = self._listed_ids(keys)
        self.storage.load(SHEET + id_ for id_ in ids)
        return [record for id_ in ids if (record := self.get(id_))]

    def log(self, id_: str) -> Log:
        found = self._read_log(id_)
        return found if isinstance(found, tuple) else ()

    def is_done(self, command: str) -> bool:
        return command in self._ids(DONE)

    def mark_done(self, *commands: str) -> None:
        self.storage.write(DONE, " ".join(list(dict.fromkeys([*self._ids(DONE), *commands]))[-MOST_DONE:]))

    def save(self, record: SheetRecord, values: State, entry: Entry, log: Log | None = None) -> SheetRecord:
        """Give a record these values, and log how they differ. A `log` replaces the one that it had."""
        if self.is_newer(record.id):
            raise formats.NewerFormatError
        stored, own_log = self.get(record.id), self._read_log(record.id)
        for key, found in (SHEET, self.fault(record.id)), (LOG, own_log):
            if isinstance(found, RefusedError):
                self.set_aside(self.storage.get(key + record.id))
        is_whole = stored and log is None and isinstance(own_log, tuple)
        log = self.log(record.id) if log is None else log
        before, cells = cells_of(stored.values) if stored and is_whole else replayed(log), cells_of(values)
        changes = between(before, cells)
        if changes or entry.headline or entry.undoes or entry.redoes:
            number = max(log[-1].number if log else 0, sum(record.version.values())) + 1
            # Text can be long, and typing is never undone, so what it replaced is not kept.
            kept = (
                changes if entry.headline or entry.undoes else [one._replace(before=None) for one in changes]
            )
            log = extended(log, replace(entry, number=number, changes=kept))
        record = replace(record, values=values_of(cells), copy=record.copy or new_id(3))
        if not stored or (stored.sheet, stored.place) != (record.sheet, record.place):
            self._unlist(stored)
            key = list_key(record.sheet, record.place)
            self.storage.write(key, " ".join(dict.fromkeys([*self._ids(key), record.id])))
        self.storage.write(SHEET + record.id, formats.write_record(record), record)
        self.storage.write(LOG + record.id, formats.write_log(log), log)
        return record

    def erase(self, records: Sequence[SheetRecord]) -> None:
        self.storage.load(LOG + record.id for record in records)
        for record in records:
            self._unlist(record)
            self.storage.write(SHEET + record.id, None)
            self.storage.write(LOG + record.id, None)

    def set_aside(self, text: str | None) -> None:
        if text not in map(self.storage.get, self.storage.keys(DAMAGED)):
            self.storage.write(DAMAGED + new_id(), text)

    def _unlist(self, record: SheetRecord | None) -> None:
        if record:
            key = list_key(record.sheet, record.place)
            self.storage.write(key, " ".join(id_ for id_ in self._ids(key) if id_ != record.id) or None)

    def _listed_ids(self, keys: Sequence[str]) -> dict[str, None]:
        return dict.fromkeys(id_ for key in keys for id_ in self._ids(key))

    def _ids(self, key: str) -> list[str]:
        return self.storage.parsed(key, str.split) or []

    def _read(self, id_: str) -> SheetRecord | RefusedError | None:
        return _under(id_, self.storage.parsed(SHEET + id_, _record_or_fault)) if id_ else None

    def _read_log(self, id_: str) -> Log | RefusedError | None:
        return self.storage.parsed(LOG + id_, partial(_or_fault, formats.read_log)) if id_ else None


def _or_fault(read: Callable[[str], Any], text: str) -> Any:
    try:
        return read(text)
    except RefusedError as fault:
        return fault


_record_or_fault = partial(_or_fault, formats.read_record)


def _under(id_: str, found: SheetRecord | RefusedError | None) -> SheetRecord | RefusedError | None:
    return (
        RefusedError(_("Its id is damaged.")) if isinstance(found, SheetRecord) and found.id != id_ else found
    )
