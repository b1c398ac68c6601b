"""The first half of a move: its working values, its roll, and the outcome that these fall in."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from veneer.engine.dice import Die, Expression, Handful, Roll, Source, Thrown, Value, roll
from veneer.engine.dice import Names as Values
from veneer.engine.dice.formulas import compiled
from veneer.engine.dice.names import is_true, rounded_down
from veneer.engine.dice.pool import Pool
from veneer.engine.dice.rolling import throw_one
from veneer.engine.sheets.model.blocks import DeclaredOutcome
from veneer.engine.sheets.model.layout import Move
from veneer.engine.sheets.model.ranges import range_of
from veneer.engine.sheets.moves.from_yaml.names import Names

ROLL = "roll"
FACE_NAMES = ("faces", "kept")
ROLL_NAMES = (ROLL, *FACE_NAMES)

Test = Expression | tuple[float, float] | None
"""A condition, a range of the roll, or nothing, which always fits."""
DieAt = tuple[str, int]
"""A stage, and a place among its dice."""


@dataclass(frozen=True, eq=False)
class RollPlan:
    """A move's formulas, read once."""

    stages: tuple[tuple[str, Expression], ...]
    """Each working value and the roll, in the order that they are worked out."""
    tests: tuple[Test, ...]
    outcomes: tuple[DeclaredOutcome, ...]


class Throw(NamedTuple):
    """One die, with its rerolls and explosions. With no faces, it is to be thrown again."""

    pool: Pool
    faces: tuple[int, ...]
    value: int = 0


@dataclass(frozen=True)
class RollState:
    """A move's roll: the dice that lie on the table, and what has been added to it."""

    plan: RollPlan
    names: Names
    shifts: Mapping[str, int] = field(default_factory=dict)
    throws: Mapping[str, tuple[Throw, ...]] = field(default_factory=dict)

    def made(self, source: Source) -> "MadeRoll":
        """`source` is asked only for the dice that are not on the table."""
        rolls, worked = {}, dict[str, Value]()
        for name, formula in self.plan.stages:
            lying = (one.faces or throw_one(one.pool, source) for one in self.throws.get(name, ()))
            rolled = replayed(formula, self.names | worked, (face for one in lying for face in one), source)
            rolls[name] = rolled = shifted(rolled, self.shifts.get(name, 0))
            worked |= read_stage(name, rolled)
        at = fitting(self.plan.tests, self.names | worked)
        lying_now = {name: throws_of(rolled) for name, rolled in rolls.items()}
        return MadeRoll(
            replace(self, throws=lying_now), rolls, worked, None if at is None else self.plan.outcomes[at]
        )


class MadeRoll(NamedTuple):
    """A roll with all its dice on the table."""

    rolling: RollState
    rolls: dict[str, Roll]
    worked: dict[str, Value]
    outcome: DeclaredOutcome | None

    def changed(self, values: Mapping[str, int], again: Container[DieAt] = ()) -> RollState:
        """With new totals, and some dice picked up. What was added to a total stays through a reroll."""
        shifts = dict(self.rolling.shifts)
        for name, value in values.items():
            shifts[name] = shifts.get(name, 0) + value - total_of(self.worked[name])
        throws = {
            stage: tuple(Throw(one.pool, ()) if (stage, at) in again else one for at, one in enumerate(lying))
            for stage, lying in self.rolling.throws.items()
        }
        return replace(self.rolling, shifts=shifts, throws=throws)


@lru_cache(maxsize=512)
def roll_plan_of(move: Move, known: frozenset[str], keeps_highest: bool) -> RollPlan:
    names = Names(known.union(move.let, ROLL_NAMES), keeps_highest=keeps_highest)
    stages = [(name, names.parsed(formula)) for name, formula in move.let.items()]
    if move.roll:
        waiting = (index for index, (_, formula) in enumerate(stages) if formula.names & set(ROLL_NAMES))
        stages.insert(next(waiting, len(stages)), (ROLL, names.parsed(move.roll)))
    tests = (range_of(one.when) or names.parsed(one.when) if one.when else None for one in move.outcomes)
    return RollPlan(tuple(stages), tuple(tests), tuple(move.outcomes))


def replayed(formula: Expression, names: Values, faces: Iterator[int], source: Source) -> Roll:
    def face(die: Die) -> int:
        lying = next(faces, None)
        return lying if lying is not None and lying in die.faces else source(die)

    return roll(formula, face, names)


def shifted(rolled: Roll, shift: int) -> Roll:
    added = f" {'+' if shift > 0 else '-'} {abs(shift)}"
    return (
        replace(rolled, total=rolled.total + shift, parts=(*rolled.parts, added), fraction="")
        if shift
        else rolled
    )


def has_thrown(rolled: Roll) -> bool:
    """Whether it came to dice, even if to none of them."""
    return any(isinstance(part, Handful) for part in rolled.parts)


def throws_of(rolled: Roll) -> tuple[Throw, ...]:
    throws, faces, value = [], list[int](), 0
    for part in (part for part in rolled.parts if isinstance(part, Handful)):
        for die in part:
            faces, value = [*faces, die.face], value + die.value * (not die.rerolled)
            if not (die.exploded or die.rerolled):
                throws.append(Throw(part.pool, tuple(faces), value))
                faces, value = [], 0
    return tuple(throws)


def read_stage(name: str, rolled: Roll) -> dict[str, Value]:
    """The names that a stage gives. `faces` has the dice that were dropped too, but not those rerolled."""
    dice = list(_values(rolled))
    kept, total = tuple(sorted(value for value, is_kept in dice if is_kept)), rolled.fraction or rolled.total
    value = Thrown(total, kept) if has_thrown(rolled) else total
    if name != ROLL:
        return {name: value}
    return {ROLL: value, "faces": tuple(sorted(value for value, _ in dice)), "kept": kept}


def _values(rolled: Roll) -> Iterator[tuple[int, bool]]:
    """What each die counts as, and whether it is kept. An explosion that compounds is part of its die."""
    for part in (part for part in rolled.parts if isinstance(part, Handful)):
        value = 0
        for die in part:
            value += 0 if die.rerolled else die.value
            if not (die.rerolled or (die.exploded and part.pool.compounds)):
                yield value, die.kept
                value = 0


def total_of(value: Value) -> int:
    total = value.total if isinstance(value, Thrown) else value
    return rounded_down(total) if isinstance(total, int | str) else 0


def fitting(tests: tuple[Test, ...], names: Values) -> int | None:
    """The place of the first test that fits."""
    for at, test in enumerate(tests):
        if isinstance(test, tuple):
            if test[0] <= total_of(names[ROLL]) <= test[1]:
                return at
        elif test is None or is_true(compiled(test)(names)):
            return at
    return None
