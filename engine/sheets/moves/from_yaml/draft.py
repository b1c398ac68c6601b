"""A sheet part of the way through a move."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from veneer.engine.dice.names import Scalar
from veneer.engine.language import _
from veneer.engine.sheets.model.blocks import Block
from veneer.engine.sheets.model.fields import Field, ListField, RowField, State, TallyField
from veneer.engine.sheets.model.fields.lists import row_index
from veneer.engine.sheets.model.layout import Layout
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.moves.from_yaml.names import Names
from veneer.engine.sheets.moves.from_yaml.options import with_row
from veneer.engine.sheets.moves.from_yaml.sheet_names import OTHER, own_names, sheet_names
from veneer.engine.sheets.moves.turn import Offer, Turn
from veneer.engine.sheets.moves.values import SheetValues, changed

OWN = TAPPED = ""


class RowAt(NamedTuple):
    field: str
    number: int


class ValueAt(NamedTuple):
    """A value that a block can change."""

    sheet: str
    """OWN, OTHER or the name of a link."""
    field: str
    declared: Field
    row: int | None = None
    part: str = ""
    """A column, or a name in a tally."""

    def get(self, values: State) -> Any:
        held = values[self.field]
        if self.row is not None:
            return held[self.row][self.part]
        return held.get(self.part, 0) if self.part else held

    def changes(self, values: State, new: Any) -> State:
        held = values[self.field]
        if self.row is not None:
            return {self.field: [*held[: self.row], held[self.row] | {self.part: new}, *held[self.row + 1 :]]}
        if self.part:
            return {self.field: {key: int(one) for key, one in (held | {self.part: new}).items() if one}}
        return {self.field: new}


@dataclass
class Draft:
    """Its states are replaced as the move goes on, and never changed."""

    turn: Turn
    state: SheetValues
    other: SheetValues | None = None
    creating: bool = False
    asks: dict[str, Field] = field(default_factory=dict)
    args: State = field(default_factory=dict)
    rows: dict[str, RowAt] = field(default_factory=dict)
    """The rows in hand: the one TAPPED, and each that an argument picks."""
    outer_rows: tuple[RowAt, ...] = ()
    """Rows that were TAPPED before `every` took another. Their columns stay in reach."""
    boosts: dict[str, Scalar] = field(default_factory=dict)
    """What the move's bonuses add to fields, derived values and arguments."""
    worked: dict[str, Any] = field(default_factory=dict)
    """The price, the working values, the roll's names and how often each offer was taken."""
    steps: list[str] = field(default_factory=list)
    foreseen: list[str] = field(default_factory=list)
    """The steps that involve no roll on a table, so the move's button can show them before the tap."""
    offers: list[Offer] = field(default_factory=list)
    leaving: set[RowAt] = field(default_factory=set)
    """Rows to remove at the end, when their places no longer matter."""
    assigned: set[str] = field(default_factory=set)
    granted: SheetValues | None = None
    """The sheet as it was when its entries last gave what they bring."""

    @property
    def layout(self) -> Layout:
        return self.layout_of(self.state)

    def layout_of(self, values: SheetValues) -> Layout:
        return self.turn.rules.game.layouts[values.kind]

    def sheet(self, which: str) -> SheetValues:
        found = self.state if which == OWN else self.other if which == OTHER else self.state.linked(which)
        if found is None:
            raise RefusedError(
                _("Pick a sheet for {label} first.", label=label_of(which, self.layout.fields[which].label))
            )
        return found

    def put(self, which: str, values: SheetValues) -> None:
        if which == OWN:
            self.state = values
            return
        changes = changed(self.sheet(which), values)
        for route in self._routes(which):
            now = self.sheet(route) | changes
            if route == OTHER:
                self.other = now
            else:
                self.state = self.state.with_linked(route, now)

    def _routes(self, which: str) -> list[str]:
        """Every name for that sheet. The target may be a linked sheet too, and two links may lead to one."""
        if not (id_ := self.sheet(which).id):
            return [which]
        sheets = {OTHER: self.other} | {name: self.state.linked(name) for name in self.layout.links}
        return [route for route, sheet in sheets.items() if sheet and sheet.id == id_]

    def row(self, which: str) -> tuple[ListField, State]:
        name, index = self.rows[which]
        return self.layout.lists[name], self.state[name][index]

    @contextmanager
    def restoring(self, *attributes: str) -> Iterator[None]:
        """Puts these back afterwards, even if the move stops for the player."""
        before = {name: getattr(self, name) for name in attributes}
        try:
            yield
        finally:
            vars(self).update(before)

    @contextmanager
    def outside_move(self) -> Iterator[None]:
        """With only the sheet's own names, for its entries and standing rules."""
        with self.restoring("asks", "args", "rows", "outer_rows", "boosts", "worked"):
            self.asks, self.args, self.boosts, self.worked = {}, {}, {}, {}
            self.rows, self.outer_rows = {}, ()
            yield

    @contextmanager
    def having(self, asks: Mapping[str, Field], args: State, tapped: RowAt | None = None) -> Iterator[None]:
        """With further arguments, or another row, in hand."""
        with self.restoring("asks", "args", "rows", "outer_rows"):
            self.take(asks, args, tapped)
            yield

    def take(self, asks: Mapping[str, Field], args: Mapping[str, Any], tapped: RowAt | None = None) -> None:
        self.asks, self.args = {**self.asks, **asks}, {**self.args, **args}
        if tapped and TAPPED in self.rows:
            self.outer_rows += (self.rows[TAPPED],)
        self.rows = self.rows | ({TAPPED: tapped} if tapped else {})
        for name, ask in asks.items():
            if (
                isinstance(ask, RowField)
                and (index := row_index(self.state[ask.row], args[name])) is not None
            ):
                self.rows[name] = RowAt(ask.row, index)

    def names(self) -> Names:
        rules, other = self.turn.rules, self.other
        names = sheet_names(rules, self.state)
        if other is not None:
            names = names.with_parts(
                OTHER, own_names(self.layout_of(other)), lambda: sheet_names(rules, other)
            )
        names = names.plus({name: one for name, one in self.boosts.items() if name not in self.asks})
        for name, index in self.outer_rows:
            names = names.with_fields(self.layout.lists[name].columns, self.state[name][index])
        for which in self.rows:
            listed, row = self.row(which)
            names = with_row(names, which, listed, row) if which else names.with_fields(listed.columns, row)
        names = names.with_fields(self.asks, self.args)
        return names.plus({name: one for name, one in self.boosts.items() if name in self.asks}) | self.worked

    def opening_names(self, block: Block) -> Names:
        """Those that a block is priced by, before it is done."""
        return self.names().with_formulas(block.early)

    def place(self, key: str) -> ValueAt | None:
        """What a name such as hp, other.hp, foe.progress or traumas.cold leads to."""
        whole, dot, rest = key.partition(".")
        which, column = (whole, rest) if dot else (TAPPED, key)
        for row in (self.rows.get(which), *(() if dot else reversed(self.outer_rows))):
            if row and column in (columns := self.layout.lists[row.field].columns):
                return ValueAt(OWN, row.field, columns[column], row.number, column)
        is_theirs = dot and (whole in self.layout.links or (whole == OTHER and self.other is not None))
        sheet, (name, __, part) = (whole, rest.partition(".")) if is_theirs else (OWN, (whole, dot, rest))
        sheet = self._routes(sheet)[0] if is_theirs else sheet
        declared = self.layout_of(self.sheet(sheet)).all_fields.get(name)
        if part and isinstance(declared, TallyField) and part in declared.options:
            return ValueAt(sheet, name, declared.counter, None, part)
        return ValueAt(sheet, name, declared) if declared and not part else None

    def label(self, name: str) -> str:
        """That of an argument, a field or a derived value. Any other name has none."""
        declared = self.asks.get(name) or self.layout.fields.get(name) or self.layout.derived.get(name)
        return label_of(name, declared.label) if declared else ""

    def tell(self, step: str, foreseen: bool = True) -> None:
        self.steps.append(step)
        self.foreseen += [step] * foreseen
