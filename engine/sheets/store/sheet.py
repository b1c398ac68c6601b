"""A record opened under its game's rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import NumberField, State
from veneer.engine.sheets.model.fields.lists import nearest_values, row_index
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.moves.from_yaml.sheet_names import OTHER
from veneer.engine.sheets.moves.sheet_type import SheetType
from veneer.engine.sheets.moves.turn import Outcome
from veneer.engine.sheets.moves.values import SheetValues, changed
from veneer.engine.sheets.store.changes import (
    ROW_ID,
    Change,
    cells_of,
    is_rows,
    rebased,
    values_of,
    with_row_ids,
)
from veneer.engine.sheets.store.record import SheetRecord


class GoneError(RefusedError):
    """A command names a row or a field that is no longer there."""


@dataclass(frozen=True)
class Sheet:
    record: SheetRecord
    sheet_type: SheetType
    find: "Callable[[str], Sheet | None]" = field(default=lambda __: None, compare=False)
    """Opens another sheet by its id."""

    @property
    def id(self) -> str:
        return self.record.id

    @cached_property
    def state(self) -> SheetValues:
        """Each field's stored value, or the nearest that it now allows. Every row has its id."""
        stored = self.record.values
        state = nearest_values(self.sheet_type.fields, stored)
        for name in self.sheet_type.layout.lists:
            ids = (
                [row[ROW_ID] for row in stored[name]]
                if is_rows(stored.get(name))
                else range(len(state[name]))
            )
            state[name] = [row | {ROW_ID: str(id_)} for row, id_ in zip(state[name], ids, strict=False)]
        return self.sheet_type.values(state).finding(
            lambda name: theirs.state if (theirs := self.linked(name)) else None, self.record.own_id
        )

    def linked(self, name: str) -> "Sheet | None":
        """Where links go round in a circle, the one that comes back leads nowhere."""
        if name not in self._linked:
            found, kind = self.find(str(self.state[name])), self.sheet_type.layout.links[name].link
            is_sound = found and found.sheet_type.id == f"{self.record.game}/{kind}" and found.id != self.id
            self._linked[name] = (
                replace(found, find=lambda id_: None if id_ == self.id else self.find(id_))
                if found and is_sound
                else None
            )
        return self._linked[name]

    def reached(self, outcome: Outcome, other: "Sheet | None" = None) -> "list[tuple[Sheet, State]]":
        """The target, and each linked sheet that an outcome changes, with their changes."""
        found = [(other, outcome.other)] if other else []
        for route, changes in outcome.linked.items():
            sheet: Sheet | None = self
            for link in route.split("."):
                sheet = other if link == OTHER else sheet and sheet.linked(link)
            found += [(sheet, changes)] if sheet and changes else []
        return found

    @cached_property
    def _linked(self) -> "dict[str, Sheet | None]":
        return {}

    @property
    def name(self) -> str:
        return str(self.state["name"]).strip() or self.sheet_type.layout.title

    def row_index(self, name: str, row: str) -> int | None:
        rows = self.state[name] if name in self.sheet_type.layout.lists else ()
        return row_index(rows, row)

    def index_of(self, path: ValuePath) -> int:
        if (index := self.row_index(path.field, path.row)) is None:
            raise GoneError(_("That row is no longer there."))
        return index

    def after(self, changes: Sequence[Change]) -> State:
        """The new values that these changes give, though it may have moved since they were made."""
        fields, blank = self.sheet_type.fields, cells_of(self._holding({}))
        filled = [
            Change(
                *one.path, *(blank.get(one.path) if end is None else end for end in (one.before, one.after))
            )
            for one in changes
            if one.field in fields
        ]
        state = self._holding(values_of(rebased(cells_of(self.state), filled)))
        new = {one.field: state[one.field] for one in filled}
        for name, __, before, __ in filled:
            field, held = fields[name], self.state[name]
            # Two gains that each fitted under a maximum may not fit together.
            if isinstance(field, NumberField) and held != before and (most := field.maximum(state)):
                new[name] = new[name] and min(new[name], max(most, held or 0))
        return changed(self.state, new)

    def _holding(self, values: State) -> SheetValues:
        return replace(self, record=replace(self.record, values=values)).state

    def stored_with(self, changes: State) -> State:
        """Its stored values with these changes to its state. What the state does not show stays as it is."""
        values = dict(self.record.values)
        for name, new in changes.items():
            if name not in self.state:
                values[name] = new
            elif new != self.state[name] or name not in values:
                values[name] = self._stored(name, new)
        return values

    def _stored(self, name: str, new: Any) -> Any:
        # A table overrides only what its GM has changed, and follows the site in the rest.
        if self.record.is_table and new == self.sheet_type.fields[name].default:
            return None
        if name not in self.sheet_type.layout.lists:
            return "" if new is None else new
        stored = self.record.values.get(name)
        rows = {row[ROW_ID]: row for row in stored} if isinstance(stored, list) and is_rows(stored) else {}
        shown = {row[ROW_ID]: row for row in self.state[name] if row[ROW_ID] in rows}
        written = ((row[ROW_ID], row) for row in with_row_ids(new))
        cells = ((id_, changed(shown[id_], row) if id_ in shown else row) for id_, row in written)
        return [
            rows.get(id_, {}) | {key: "" if one is None else one for key, one in row.items()}
            for id_, row in cells
        ]
