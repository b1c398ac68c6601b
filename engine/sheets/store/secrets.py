"""What may leave the device. Links, addresses, copied lines, stat blocks and the live table all ask here."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import Field, ListField, State
from veneer.engine.sheets.model.gm_notes import CLOCKS, GM_NOTES
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.store.changes import ROW_ID, Change, cells_of, values_of
from veneer.engine.sheets.store.log import Entry
from veneer.engine.sheets.store.record import AT_TABLE, SHOWN, SITE_RULES, Place, SheetRecord
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.sheets.store.sheet_store import SheetStore


def may_leave(fields: Mapping[str, Field], path: ValuePath, place: Place) -> bool:
    """Only what the data declares, and does not call secret, is allowed."""
    field = fields.get(path.field)
    if not field or _is_secret(field, place):
        return False
    return not (isinstance(field, ListField) and path.column) or may_leave(
        field.columns, ValuePath(path.column), place
    )


def _is_secret(field: Field, place: Place) -> bool:
    return field.secret or (field.gm_secret and place != "player")


def public_values(sheet: Sheet) -> State:
    """Those of its values that are set and may leave, as the sheet shows them."""
    fields, place = sheet.sheet_type.fields, sheet.record.place
    cells = cells_of(
        {name: "" if one is None else one for name, one in sheet.state.items() if name in sheet.record.values}
    )
    return values_of({path: value for path, value in cells.items() if may_leave(fields, path, place)})


def public_view(sheet: Sheet) -> State:
    """Its fields and derived values, less secrets and whatever would differ without them."""
    blanked = Sheet(replace(sheet.record, values=public_values(sheet)), sheet.sheet_type)
    derive, fields = sheet.sheet_type.derive, sheet.sheet_type.fields
    cells = {
        path: one
        for path, one in cells_of(blanked.state).items()
        if may_leave(fields, path, sheet.record.place)
    }
    without = derive(blanked.state)
    return values_of(cells) | {name: one for name, one in derive(sheet.state).items() if one == without[name]}


def public_name(sheet: Sheet) -> str:
    is_public = may_leave(sheet.sheet_type.fields, ValuePath("name"), sheet.record.place)
    return sheet.name if is_public else sheet.sheet_type.layout.title


def holds_secrets(sheet: Sheet) -> bool:
    """Whether anything is written in it that may not leave."""
    fields, place = sheet.sheet_type.fields, sheet.record.place
    held = cells_of(sheet.record.own_values).items()
    return any(
        value and not isinstance(value, dict) and not may_leave(fields, path, place) for path, value in held
    )


def secret_names(sheet: Sheet) -> set[str]:
    """The fields that are secret, or have a column that is."""
    fields, lists, place = sheet.sheet_type.fields, sheet.sheet_type.layout.lists, sheet.record.place
    parts = (*fields.items(), *((name, one) for name in lists for one in lists[name].columns.values()))
    return {name for name, part in parts if _is_secret(part, place)}


def public_entry(sheet: Sheet, entry: Entry) -> Entry:
    """As much of an entry of its log as may be told."""
    if entry.public is None and len(public_changes(sheet, entry)) == len(_own_changes(entry)):
        return entry
    return Entry(entry.id, entry.public or "", title=entry.title or _("A correction"))


def public_line(sheet: Sheet, entry: Entry) -> str:
    """An entry of its log, for chat."""
    return public_entry(sheet, entry).line(public_name(sheet))


def public_changes(sheet: Sheet, entry: Entry) -> list[Change]:
    return [
        one for one in _own_changes(entry) if may_leave(sheet.sheet_type.fields, one.path, sheet.record.place)
    ]


def _own_changes(entry: Entry) -> list[Change]:
    return [one for one in entry.changes if not one.field.startswith("_")]


def with_secrets_of(donor: State, values: State, fields: Mapping[str, Field]) -> State:
    """The values, with each of the donor's secrets that they lack. A cell goes to the row with its id."""
    secrets = {path: one for path, one in cells_of(donor).items() if not may_leave(fields, path, "gm")}
    whole = {name for name in values if not may_leave(fields, ValuePath(name), "gm")}
    lacking = {
        path: one for path, one in secrets.items() if not (path.field in whole or path.field.startswith("_"))
    }
    return values_of(lacking | cells_of(values))


def for_link(store: SheetStore, sheets: Sequence[Sheet]) -> list[SheetRecord]:
    """Sheets as they go into a link, with the tables that they play at."""
    records, tables = [], {}
    for sheet in sheets:
        seat = {}
        if not sheet.sheet_type.layout.gm and (table := store.table(sheet.record.game, sheet.record)):
            seat, tables[table.id] = {AT_TABLE: table.id}, _public_record(store.open(table), {})
        elif sheet.record.values.get(AT_TABLE) == SITE_RULES:
            seat = {AT_TABLE: SITE_RULES}
        records.append(_public_record(sheet, seat))
    return [*records, *tables.values()]


def for_live_table(sheet: Sheet, shown: Container[str] = ()) -> SheetRecord:
    """`shown` has the ids of what the GM shows. Of the GM's notes, only such clocks go."""
    more: State = {SHOWN: True} if sheet.id in shown else {}
    if sheet.sheet_type.name == GM_NOTES:
        more[CLOCKS] = [row for row in sheet.state[CLOCKS] if row[ROW_ID] in shown]
    return _public_record(sheet, more)


def _public_record(sheet: Sheet, more: State) -> SheetRecord:
    """A snapshot that the GM hands back goes under its player's own id."""
    record = sheet.record
    return SheetRecord(record.own_id, record.sheet, public_values(sheet) | more, record.version, record.time)
