"""Sheets that come in by link or file, and what becomes of those that are already here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from veneer.engine.sheets.desk import Desk
from veneer.engine.sheets.fields import LONGEST_TEXT, label_of
from veneer.engine.sheets.formats import Copy
from veneer.engine.sheets.kind import is_table
from veneer.engine.sheets.layout import State
from veneer.engine.sheets.links import is_secret
from veneer.engine.sheets.record import AT_TABLE, DELETED, ORIGIN, PLACE, TAKEN, Record, new_id

Choice = Literal["mine", "replace", "both"]
READY = "ready-"
"""Begins the id of a ready sheet, of which everyone who keeps it gets a copy of their own."""
COPY = " (copy)"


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
        return _beside(desk, mine, arrival.copy)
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


def is_fresh_invitation(arrival: Arrival) -> bool:
    """Whether it is a table that is new here, or no older than the copy that is here."""
    mine, copy = arrival.mine, arrival.copy
    fresh = not mine or not arrival.differences or copy.record.latest > mine.as_of
    return arrival.is_table and copy.by_link and fresh


def comes_along(arrival: Arrival, copies: Sequence[Copy]) -> bool:
    return arrival.is_table and arrival.copy is not copies[0] and arrival.copy.by_link


def _beside(desk: Desk, mine: Record, copy: Copy) -> Record:
    """A second sheet, under a name that tells the two apart. Asking twice makes only one."""
    record, name = copy.record, copy.record.values.get("name", "")
    if name == mine.values.get("name", "") and isinstance(name, str):
        named = f"{name[: LONGEST_TEXT - len(COPY)]}{COPY}".strip()
        record = replace(record, values=record.values | {"name": named})
    alike = (other for other in desk.shelf.records() if other.sheet == record.sheet and not other.deleted)
    known = next((other for other in alike if other.own_values == record.own_values), None)
    return known or _add(desk, replace(copy, record=record))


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
    left_out = {name for name, field in fields.items() if is_secret(field, mine.place)} - theirs.values.keys()
    return {name: value for name, value in _playable(desk, theirs).items() if name not in left_out}
