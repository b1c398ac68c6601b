"""The odds of keeping the highest, lowest or middle of several rolls."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import comb, prod

from veneer.engine.dice.chances.arithmetic import add_counts
from veneer.engine.dice.chances.plan import Cost, Plan, known, raised, total_cost
from veneer.engine.dice.chances.rows import STRIDE, Counts, Factor, Row, Steps, add_into, counts_of
from veneer.engine.dice.pool import Tally

Score = Callable[[int], int]


def score_bounds(tally: Tally, low: int, high: int) -> tuple[int, int]:
    """The least and most that one value between these can add to the total."""
    return (-bool(tally.failures), 1) if tally.successes else (low, high)


def _reach(kinds: Sequence[tuple[Plan, int]], tally: Tally, ranks: range) -> tuple[int, int] | None:
    """The totals kept when every roll is at its least, and at its greatest."""
    if tally.successes or not any(plan.reach for plan, _ in kinds):
        return None
    reaches = [plan.reach or (plan.low, plan.high) for plan, number in kinds for _ in range(number)]
    low, high = (sum(sorted(ends)[ranks.start : ranks.stop]) for ends in zip(*reaches, strict=True))
    return low, high


def one_end(die: Plan, count: int, tally: Tally, passes: int) -> Plan:
    """The highest or the lowest few of like dice. `passes` is what multiplying by one die takes."""
    ranks = tally.kept(count)
    kept, out_of = len(ranks), raised(die.out_of, count)
    low, high = score_bounds(tally, die.low, die.high)

    def run() -> Steps[Counts]:
        counts = yield from die.run()
        values = sorted(counts, reverse=ranks.start > 0)
        scores = list(map(tally.score, values)) if tally.successes else values
        weights = list(map(counts.__getitem__, values))
        if kept == 1:
            return (yield from _best_one(scores, weights, count))
        least = min(scores)
        places, ways = [score - least for score in scores], _ways_to_beat(weights, count, kept)
        total_up = _by_powers if kept <= passes + 2 else _by_horner
        return counts_of((yield from total_up(places, weights, ways, kept)), kept * least)

    bits, width = out_of.bit_length(), high - low + 1
    touched = (kept * (kept - 1) * width // 4 + kept) * min(passes, kept // 2 + 1)
    cost = die.cost.plus(die.size * kept, bits, bits // 2, effort=60)
    cost = cost.plus(die.size * touched, bits, die.bits, effort=2)
    size = die.size if kept == 1 else kept * (width - 1) + 1
    return Plan(kept * low, kept * high, size, out_of, cost, run, _reach([(die, count)], tally, ranks))


def _best_one(scores: Row, weights: Row, count: int) -> Steps[Counts]:
    counts: Counts = {}
    worse = sum(weights)
    no_better = worse**count
    for index, score in enumerate(scores):
        worse -= weights[index]
        all_worse = worse**count
        counts[score] = counts.get(score, 0) + no_better - all_worse
        no_better = all_worse
        if index % STRIDE == STRIDE - 1:
            yield STRIDE
    return counts


def _ways_to_beat(weights: Row, count: int, kept: int) -> Iterator[Row]:
    """Takes each value, best first, as the worst one kept. From `kept` − 1 dice down to none beat it.

    For each number: the ways to choose those dice, and for the others to show this value often enough.
    """
    dropped, worse = count - kept, sum(weights)
    # C(dropped + level, level) and C(count, kept − 1 − level), each got from the one before.
    choices = [(1, comb(count, kept - 1))]
    for level in range(1, kept):
        orders, chosen = choices[-1]
        choices.append(
            (orders * (dropped + level) // level, chosen * (kept - level) // (dropped + level + 1))
        )
    for weight in weights:
        worse -= weight
        others, too_many_worse, ways = (weight + worse) ** dropped, worse ** (dropped + 1), []
        for orders, chosen in choices:
            others = (weight + worse) * others - orders * too_many_worse
            too_many_worse *= weight
            ways.append(chosen * others)
        yield ways


def _by_horner(places: Row, weights: Row, ways: Iterator[Row], kept: int) -> Steps[Row]:
    """Sums the better dice afresh for each value, which is quick when their weights seldom change."""
    better = [0] * (max(places) + 1)
    totals = [0] * (kept * max(places) + 1)
    first = last = places[0]
    for place, weight, (most, *fewer) in zip(places, weights, ways, strict=True):
        first, last = min(first, place), max(last, place)
        factor, row = Factor(better[first : last + 1]), [most]
        for level, way in enumerate(fewer, 1):
            row = yield from factor.times(row)
            row[level * (place - first)] += way
        add_into(totals, (kept - 1) * first + place, row)
        better[place] += weight
        yield kept + len(row)
    return totals


def _by_powers(places: Row, weights: Row, ways: Iterator[Row], kept: int) -> Steps[Row]:
    """Keeps the sums of 0, 1, 2... better dice up to date, which is quick when few dice are kept."""
    *sums, totals = ([0] * (dice * max(places) + 1) for dice in range(kept + 1))
    sums[0][0] = 1
    first = last = places[0]
    for place, weight, way in zip(places, weights, ways, strict=True):
        first, last = min(first, place), max(last, place)
        for dice in reversed(range(kept)):
            row = sums[dice][dice * first : dice * last + 1]
            add_into(totals, dice * first + (kept - dice) * place, row, way[kept - 1 - dice])
            for more in range(1, kept - dice):
                add_into(
                    sums[dice + more],
                    dice * first + more * place,
                    row,
                    comb(dice + more, more) * weight**more,
                )
            yield len(row) * (kept - dice)
    return totals


def ranked(kinds: Sequence[tuple[Plan, int]], tally: Tally) -> Plan:
    """Any run of ranks among rolls of several kinds, given with the number of each."""
    kinds = [(plan, number) for plan, number in kinds if number]
    plans, count = [plan for plan, _ in kinds], sum(number for _, number in kinds)
    ranks = tally.kept(count)
    out_of = prod(raised(plan.out_of, number) for plan, number in kinds)
    if not ranks:
        return known({0: out_of}, out_of)
    from_top = count - ranks.start < ranks.stop
    wanted = range(count - ranks.stop, count - ranks.start) if from_top else ranks

    def run() -> Steps[Counts]:
        tables = []
        for plan in plans:
            tables.append((yield from plan.run()))
        return (yield from _ranked(tables, [number for _, number in kinds], wanted, from_top, tally.score))

    low, high = score_bounds(tally, min(plan.low for plan in plans), max(plan.high for plan in plans))
    kept, values = len(ranks), sum(plan.size for plan in plans)
    size = min(kept * (high - low) + 1, comb(values + kept, kept))
    cost = _ranked_cost(kinds, wanted, size, out_of.bit_length())
    return Plan(kept * low, kept * high, size, out_of, cost, run, _reach(kinds, tally, ranks))


def _ranked_cost(kinds: Sequence[tuple[Plan, int]], wanted: range, size: int, bits: int) -> Cost:
    moves = 0
    most_states = comb(wanted.stop + len(kinds) - 1, len(kinds))
    for plan, number in kinds:
        # A kind is partly placed only while its own values are being gone through.
        open_kinds = [n for other, n in kinds if other.low <= plan.high and plan.low <= other.high]
        states = min(prod(n + 1 for n in open_kinds), most_states)
        moves += 2 * states + max(plan.size - 2, 0) * states * (number + 2) // 2 + number
    moves = min(moves, 10**18)
    cost = total_cost(*(plan for plan, _ in kinds)).plus(moves, bits, bits // 2, effort=25 + 4 * len(kinds))
    return cost.plus(moves * (size // 4 if len(wanted) > 1 or wanted.start else 0), bits, bits // 4, effort=4)


def _ranked(
    tables: list[Counts], numbers: list[int], wanted: range, from_top: bool, score: Score
) -> Steps[Counts]:
    """Decides, value by value, how many rolls of each kind show it, until the last kept rank is filled."""
    count, later = sum(numbers), [sum(table.values()) for table in tables]
    states: dict[tuple[int, ...], Counts] = {tuple(numbers): {0: 1}}
    finished: Counts = {}
    values = sorted(((value, kind) for kind, table in enumerate(tables) for value in table), reverse=from_top)
    for value, kind in values:
        weight, scored = tables[kind][value], score(value)
        later[kind] -= weight
        before, states = states, {}
        for left, totals in before.items():
            placed = count - sum(left)
            for showing in range(0 if later[kind] else left[kind], left[kind] + 1):
                ways = comb(left[kind], showing) * weight**showing
                after = (*left[:kind], left[kind] - showing, *left[kind + 1 :])
                if placed + showing >= wanted.stop:
                    into, ways = finished, ways * prod(map(pow, later, after))
                else:
                    into = states.setdefault(after, {})
                gained = max(0, min(placed + showing, wanted.stop) - max(placed, wanted.start))
                yield from add_counts(into, totals, ways, gained * scored)
    return finished
