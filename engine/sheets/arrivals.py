"""Sheets that come in by link or file, and what becomes of those that are already here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from veneer.engine.sheets.desk import Desk
from veneer.engine.sheets.fields import label_of
from veneer.engine.sheets.formats import Copy
from veneer.engine.sheets.kind import is_table
from veneer.engine.sheets.layout import State
from veneer.engine.sheets.record import AT_TABLE, DELETED, ON_ROSTER, ORIGIN, PLACE, TAKEN, Record, new_id
from veneer.engine.sheets.refusal import RefusedError

Choice = Literal["mine", "replace", "both"]
READY = "ready-"
"""Begins the id of a ready sheet, of which everyone who keeps it gets a copy of their own."""


@dataclass(frozen=True)
class Arrival:
    copy: Copy
    mine: Record | None
    differences: list[tuple[str, Any, Any]]
    """A label, my value and its value."""

    @property
    def is_table(self) -> bool:
        return is_table(self.copy.record.sheet)


def from_link(desk: Desk, records: Sequence[Record]) -> list[Copy]:
    """A link says nothing of this device: where a sheet is placed is for its layout to say."""
    copies = []
    for record in records:
        for_gm = desk.knows(record.sheet) and desk.kind(record.sheet).layout.gm
        values = record.own_values | {PLACE: "gm" if for_gm else "player"}
        if isinstance(table := record.values.get(AT_TABLE), str):
            values[AT_TABLE] = table
        revisions = dict.fromkeys(values, record.latest)
        # A clock that runs ahead must not make this copy outrank those that come after it.
        values[TAKEN] = min(record.latest, desk.now)
        copies.append(Copy(replace(record, values=values, revisions=revisions), by_link=True))
    return copies


def _for_roster(copy: Copy) -> Copy:
    """A player's sheet as a snapshot, apart from any that is played on this device."""
    record = copy.record
    id_ = record.id.removeprefix(READY)[:80] + ON_ROSTER
    revisions = {name: revision for name, revision in record.revisions.items() if name != PLACE}
    return Copy(Record(id_, record.sheet, record.values | {PLACE: "roster"}, revisions), by_link=True)


def compare(desk: Desk, copy: Copy) -> Arrival:
    record = copy.record
    mine = desk.shelf.record(record.id)
    if record.id.startswith(READY):
        mine = next(
            (r for r in desk.shelf.records() if r.values.get(ORIGIN) == record.id and not r.deleted), None
        )
    if not mine or mine.sheet != record.sheet:
        return Arrival(copy, None, [])
    ours, theirs = _playable(desk, mine), _replacement(desk, mine, record)
    fields = desk.kind(record.sheet).fields if desk.knows(record.sheet) else {}
    differences = [
        (label_of(name, fields[name].label if name in fields else ""), ours.get(name), value)
        for name, value in theirs.items()
        if ours.get(name) != value
    ]
    return Arrival(copy, mine, differences)


def keep(desk: Desk, arrival: Arrival, choice: Choice) -> Record:
    """Store an arrival, and give the record to open."""
    mine, record = arrival.mine, arrival.copy.record
    if mine and mine.deleted and not record.deleted:
        mine = desk.set(mine, {DELETED: None})
    if not mine:
        return _add(desk, arrival.copy)
    if choice == "both" and arrival.differences:
        alike = (other for other in desk.shelf.records() if other.sheet == record.sheet and not other.deleted)
        return next((r for r in alike if r.own_values == record.own_values), None) or _add(desk, arrival.copy)
    if choice != "replace":
        return mine
    values = {name: record.values[name] for name in (TAKEN, AT_TABLE) if name in record.values}
    if arrival.differences:
        values |= _replacement(desk, mine, record)
        made = [([name], mine.values.get(name), value) for name, value in values.items()]
        changed = f"Changed: {', '.join(label for label, _, _ in arrival.differences)}"
        entry = desk.entry(mine.id, "Replaced by another copy", title="Import", steps=[changed], changes=made)
        desk.shelf.add_to_log(mine.id, entry)
    return desk.set(mine, values)


def keep_all(desk: Desk, copies: Sequence[Copy], choice: Choice) -> list[Record]:
    """A table that only comes along with a character never replaces one that is here."""
    kept = []
    for copy in copies:
        arrival = compare(desk, copy)
        kept.append(keep(desk, arrival, "mine" if comes_along(arrival, copies) else choice))
    return kept


def add_to_roster(desk: Desk, copies: Sequence[Copy]) -> str:
    """Keep the newer snapshot, and say what happened."""
    first = copies[0].record
    if desk.kind(first.sheet).layout.gm:
        raise RefusedError("This link holds no player's character.")
    arrival = compare(desk, _for_roster(copies[0]))
    mine = arrival.mine
    stale = mine is not None and not mine.deleted and first.latest <= (mine.taken or 0)
    name = desk.open(keep(desk, arrival, "mine" if stale else "replace")).name
    keep_all(desk, copies[1:], "mine")
    return f"Your roster already has {name} as of then or later." if stale else f"{name} is on your roster."


def is_fresh_invitation(arrival: Arrival) -> bool:
    """Whether it is a table that is new here, or no older than the copy that is here."""
    mine, copy = arrival.mine, arrival.copy
    fresh = not mine or not arrival.differences or copy.record.latest > mine.as_of
    return arrival.is_table and copy.by_link and fresh


def comes_along(arrival: Arrival, copies: Sequence[Copy]) -> bool:
    return arrival.is_table and arrival.copy is not copies[0] and arrival.copy.by_link


def _add(desk: Desk, copy: Copy) -> Record:
    record = copy.record
    if record.id.startswith(READY):
        record = replace(record, id=new_id(), values=record.values | {ORIGIN: record.id})
    elif desk.shelf.record(record.id) or desk.shelf.is_newer(record.id):
        record = replace(record, id=new_id())
    # A revision from a clock that runs ahead would outrank later changes made here.
    revisions = {name: min(record.revisions.get(name, desk.now), desk.now) for name in record.values}
    record = replace(record, revisions=revisions)
    desk.shelf.save(record)
    if copy.log:
        desk.shelf.add_to_log(record.id, *copy.log)
    return record


def _playable(desk: Desk, record: Record) -> State:
    blanks = desk.open(record).state if desk.knows(record.sheet) else {}
    return blanks | record.own_values


def _replacement(desk: Desk, mine: Record, theirs: Record) -> State:
    """Their values. A link leaves secrets out, which is no reason to erase mine."""
    fields = desk.kind(mine.sheet).fields if desk.knows(mine.sheet) else {}
    left_out = {name for name, field in fields.items() if field.secret and name not in theirs.values}
    return {name: value for name, value in _playable(desk, theirs).items() if name not in left_out}
