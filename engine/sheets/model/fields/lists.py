"""Fields that hold many values: a list of rows, a tally and a set."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from veneer.engine.dice import Value
from veneer.engine.language import _
from veneer.engine.sheets.model.entries import Catalogue
from veneer.engine.sheets.model.fields.base import Field, Lookup, State, completed
from veneer.engine.sheets.model.fields.choices import ChoiceField, TickField
from veneer.engine.sheets.model.fields.numbers import NumberField
from veneer.engine.sheets.model.fields.texts import TextField
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.words import listed

MOST_ROWS = 200
FEW_ROWS = 3
ROW_ID = "_id"
NONE = "none"
"""The effect that empties a set."""
FIRST_COLUMN = ""
NewRows = list[dict[str, str]]
"""Rows to add, each cell written as an effect is."""


@dataclass(frozen=True, eq=False)
class ListField(Field):
    type = "list"
    keys = ("columns", "rows", "moves", "limit", "size")

    columns: dict[str, Field] = field(default_factory=dict)
    rows: int = 0
    moves: list[str] = field(default_factory=list)
    size: str = ""
    start_rows: NewRows = field(default_factory=list)

    def read(self, raw: object) -> list[State]:
        if not isinstance(raw, list) or not all(isinstance(row, dict) for row in raw):
            raise RefusedError(
                _("a list of rows is needed, each with {names}.", names=", ".join(self.columns))
            )
        if len(raw) > MOST_ROWS:
            raise RefusedError(_("a list holds at most {most} rows.", most=MOST_ROWS))
        return [completed(self.columns, row) for row in raw]

    def empty(self) -> list[State]:
        return [dict(self.blank_row) for __ in range(self.rows)]

    def nearest(self, stored: Any) -> Any:
        if not isinstance(stored, list):
            return self.blank()
        rows = (row if isinstance(row, dict) else {} for row in stored[:MOST_ROWS])
        return [nearest_values(self.columns, row) for row in rows]

    @cached_property
    def blank_row(self) -> State:
        return completed(self.columns, {})

    @property
    def is_for_play(self) -> bool:
        """Whether its rows have buttons or hold entries, or it is a set of slots."""
        return bool(self.moves or self.entry_column) or self.rows > FEW_ROWS

    @property
    def entry_column(self) -> str:
        """The column that says which entry a row is. A later choice, such as a rank, does not."""
        holders = ((at, name, one) for at, (name, one) in enumerate(self.columns.items()) if one.catalogue)
        return next((name for at, name, one in holders if not (at and isinstance(one, ChoiceField))), "")

    def named(self, cells: Mapping[str, str]) -> dict[str, str]:
        """A new row's cells, with the first column's name for one that was written as plain text."""
        return {column or next(iter(self.columns), FIRST_COLUMN): text for column, text in cells.items()}

    def is_in_use(self, row: State) -> bool:
        return any(row[column] != value for column, value in self.blank_row.items())

    def title_of(self, row: State) -> str:
        named = (
            (one, row[name]) for name, one in self.columns.items() if one.catalogue or type(one) is TextField
        )
        return next(
            (str(one.options.get(cell, cell) if one.catalogue else cell) for one, cell in named if cell), ""
        )

    @cached_property
    def _entry_values(self) -> dict[str, tuple[str, Catalogue]]:
        """The values that its rows' entries have and its columns do not, each with the column to ask."""
        held = ((name, one.catalogue) for name, one in self.columns.items() if one.catalogue)
        return {part: (name, one) for name, one in held for part in one.blanks if part not in self.columns}

    def parts(self) -> Iterable[str]:
        return [*self.columns, *self._entry_values]

    def in_formula(self, value: Any, part: str, lookup: Lookup) -> Value:
        """A column of the rows in use. The list's own name stands for its first."""
        if part in self._entry_values:
            column, catalogue = self._entry_values[part]
            found = (catalogue.value(row[column], part) for row in value if self.is_in_use(row))
            return tuple(one for cell in found for one in (cell if isinstance(cell, list) else [cell]))
        cells = (row[part or next(iter(self.columns))] for row in value if self.is_in_use(row))
        return tuple(cell if cell == "" else cell or 0 for cell in cells)


@dataclass(frozen=True, eq=False)
class TallyField(Field):
    """A number for each of several names."""

    type = "tally"
    keys: ClassVar[tuple[str, ...]] = ("options", "min", "max", "step")

    min: int | None = None
    max: int | None = None
    step: int = 1

    @cached_property
    def counter(self) -> Field:
        """Any one of its numbers."""
        return NumberField(min=self.min or 0, max=self.max, step=self.step, style=self.style)

    def read(self, raw: object) -> dict[str, int]:
        if not isinstance(raw, dict) or len(raw) > MOST_ROWS:
            raise RefusedError(_("up to {most} names are needed, each with a number.", most=MOST_ROWS))
        names = ChoiceField(options=self.options, catalogue=self.catalogue)
        counts = {names.read(name): self.counter.read(count or 0) for name, count in raw.items()}
        return {name: count for name, count in counts.items() if count}

    def empty(self) -> dict[str, int]:
        return {}

    def nearest(self, stored: Any) -> Any:
        """One name that is no longer an option must not take the others with it."""
        pairs = stored.items() if isinstance(stored, dict) else ()
        return {name: count for pair in pairs for name, count in Field.nearest(self, dict([pair])).items()}

    def parts(self) -> Iterable[str]:
        return self.options

    def in_formula(self, value: Any, part: str, lookup: Lookup) -> Value:
        return int(value.get(part, 0)) if part else tuple(value.values())


class SetField(TallyField):
    """Any number of its options. It is stored as a tally of ones."""

    type = "set"
    keys = ("options", "only", "limit")

    @cached_property
    def counter(self) -> Field:
        return TickField()

    def read(self, raw: object) -> dict[str, int]:
        if raw == NONE and NONE not in self.options:
            return {}
        if isinstance(raw, list | str):
            raw = dict.fromkeys(map(str, [raw] if isinstance(raw, str) else raw), True)
        return dict.fromkeys(super().read(raw), 1)

    def is_literal(self, effect: str) -> bool:
        return effect == NONE

    def change_text(self, label: str, old: Any, new: Any) -> str:
        return f"{label}: {listed(self.options.get(key, key) for key in new) or _('none')}"

    def option_text(self, label: str, key: str, *, is_held: bool) -> str:
        """A line for one option that is gained or lost."""
        return f"{label} {'+' if is_held else '−'} {self.options.get(key, key)}"

    def parts(self) -> Iterable[str]:
        return [*self.options, *(self.catalogue.blanks if self.catalogue else ())]

    def in_formula(self, value: Any, part: str, lookup: Lookup) -> Value:
        if part and self.catalogue and part not in self.options:
            return tuple(self.catalogue.value(key, part) for key in value)
        return int(part in value) if part else tuple(value)


def row_id(row: State, index: int) -> str:
    """The rows of a worksheet or a script have no ids, and go by their places."""
    return str(row.get(ROW_ID, index))


def row_index(rows: Iterable[State], id_: str) -> int | None:
    return next((index for index, row in enumerate(rows) if row_id(row, index) == id_), None)


def nearest_values(fields: dict[str, Field], stored: State) -> State:
    """Stored values as a state to play from, though the site's data may have changed since."""
    return {
        name: one.nearest(stored[name]) if name in stored else one.blank() for name, one in fields.items()
    }
