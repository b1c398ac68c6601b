"""The ways that one stage of a roll can fall, told apart only as far as the later formulas care."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product
from math import ceil, log, prod
from typing import NamedTuple

from veneer.engine.dice import DiceError, Die, Expression, Handful, Names, Roll, Value
from veneer.engine.dice.formulas import HasDiceError, compiled
from veneer.engine.dice.names import combine, summarise
from veneer.engine.dice.pool import Pool, passes
from veneer.engine.dice.tree import Summary
from veneer.engine.language import _
from veneer.engine.sheets.moves.from_yaml.roll_plan import Throw, read_stage, replayed, shifted, throws_of

MOST_CASES = 20_000
"""The work that one button's chances may take, in formulas worked out."""
WORK_IN_A_CASE = 300
"""Of the dice library's additions and multiplications."""
RAREST = 10**8
"""Totals of exploding dice that come up less than once in so many rolls are left out."""


class Stage(NamedTuple):
    name: str
    formula: Expression
    shift: int = 0
    throws: tuple[Throw, ...] = ()
    inner: tuple[tuple[str, Expression], ...] = ()
    """Working values that only this formula uses, and only once. The dice library takes them along."""


class Falls(NamedTuple):
    cases: list[tuple[dict[str, Value], int]]
    """The names that the stage gives, and the weight of that fall."""
    out_of: int


@dataclass
class Budget:
    left: float = MOST_CASES

    def spend(self, cases: float) -> None:
        self.left -= cases
        if self.left < 0:
            raise DiceError(_("There are too many cases."))


def falls(stage: Stage, names: Names, looks: Sequence[Summary], is_totalled: bool, budget: Budget) -> Falls:
    """`looks` are what the later formulas ask of its faces."""
    if looks or any(one.faces for one in stage.throws):
        return _by_face(stage, names, looks, is_totalled, budget)
    if not stage.inner:
        try:
            value = compiled(stage.formula)(names)
            return Falls([({stage.name: combine("+", value, stage.shift, None)}, 1)], 1)
        except HasDiceError:
            pass
    from veneer.engine.dice.chances.queries import counted_odds

    odds = counted_odds(
        stage.formula, names, dict(stage.inner), lambda work: budget.spend(work / WORK_IN_A_CASE)
    )
    least = odds.out_of // RAREST if odds.tail else 0
    pairs = zip(odds.totals, odds.weights, strict=True)
    return Falls(
        [({stage.name: total + stage.shift}, weight) for total, weight in pairs if weight > least],
        odds.out_of,
    )


def _middle(die: Die) -> int:
    return die.faces[len(die.faces) // 2]


def _by_face(
    stage: Stage, names: Names, looks: Sequence[Summary], is_totalled: bool, budget: Budget
) -> Falls:
    lying = chain.from_iterable(one.faces or [_middle(one.pool.die)] for one in stage.throws)
    sample = replayed(stage.formula, names, lying, _middle)
    if (
        stage.throws
        and all(one.faces for one in stage.throws)
        and len(throws_of(sample)) == len(stage.throws)
    ):
        return Falls([(read_stage(stage.name, shifted(sample, stage.shift)), 1)], 1)
    pools, throws, handfuls = _pools(sample), iter(stage.throws), []
    for pool in pools:
        fixed = tuple(one for one in islice(throws, pool.dice) if one.faces)
        handfuls.append(_classes(pool, fixed, looks, is_totalled or len(pools) > 1, budget))
    budget.spend(8 * prod(map(len, handfuls)))
    cases = []
    for fall in product(*handfuls):
        rolled = replayed(stage.formula, names, chain.from_iterable(faces for faces, __ in fall), _middle)
        if _pools(rolled) != pools:
            raise DiceError(_("The number of dice depends on how they fall."))
        cases.append(
            (read_stage(stage.name, shifted(rolled, stage.shift)), prod(weight for __, weight in fall))
        )
    return Falls(cases, sum(weight for __, weight in cases))


def _pools(rolled: Roll) -> list[Pool]:
    return [part.pool for part in rolled.parts if isinstance(part, Handful)]


def _ways(pool: Pool, budget: Budget) -> list[tuple[Throw, int]]:
    """Each way that one die can fall, with its weight. It may compound, on one of its faces."""
    faces = pool.die.faces
    budget.spend(len(faces))
    going = [face for face in faces if pool.explosion and passes(pool.explode_on, face)]
    if pool.reroll_always or pool.reroll_once or (going and (pool.explosion != "!!" or going[1:])):
        raise DiceError(_("The number of dice depends on how they fall."))
    longest = ceil(log(RAREST, len(faces))) if going else 1
    runs = ((*going * more, face) for more in range(longest) for face in faces if face not in going)
    return [(Throw(pool, run, sum(map(pool.value, run))), len(faces) ** (longest - len(run))) for run in runs]


def _classes(
    pool: Pool, fixed: tuple[Throw, ...], looks: Sequence[Summary], is_totalled: bool, budget: Budget
) -> list[tuple[tuple[int, ...], int]]:
    """The faces of one example of each class of fall, with its weight. Dice are added one at a time."""
    ways, lying = _ways(pool, budget), tuple(face for one in fixed for face in one.faces)
    classes = [(lying, [one.value for one in fixed], 1)]
    for __ in range(pool.dice - len(fixed)):
        budget.spend(len(classes) * len(ways))
        examples, weights = dict[Hashable, tuple[tuple[int, ...], list[int]]](), Counter[Hashable]()
        for (faces, values, weight), (throw, share) in product(classes, ways):
            more = sorted([*values, throw.value])
            if (key := tuple(_marks(pool, more, looks, is_totalled))) not in examples:
                examples[key] = faces + throw.faces, more
            weights[key] += weight * share
        classes = [(*examples[key], weight) for key, weight in weights.items()]
    return [(faces, weight) for faces, __, weight in classes]


def _marks(pool: Pool, values: list[int], looks: Sequence[Summary], is_totalled: bool) -> Iterator[Hashable]:
    """All about some dice that can still matter, whatever dice are added to them."""
    match pool.tally.kept(pool.dice):
        case kept if len(kept) == pool.dice:
            yield is_totalled and sum(map(pool.tally.score, values))
        case kept if kept.stop == pool.dice:
            yield tuple(values[max(len(values) - len(kept), 0) :])
        case kept:
            yield tuple(values[: kept.stop])
    for look in looks:
        is_known = look.target is None or isinstance(look.target, int)
        yield summarise(look, {look.of.name: values}, look.target) if is_known else tuple(values)  # type: ignore[arg-type]
