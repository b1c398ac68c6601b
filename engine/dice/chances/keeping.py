"""The odds of keeping the highest, lowest or middle of several rolls."""

from collections.abc import Callable, Sequence
from math import comb, prod

from veneer.engine.dice.chances.arithmetic import add_counts
from veneer.engine.dice.chances.plan import Cost, Plan, known, raised, total_cost
from veneer.engine.dice.chances.rows import Counts, Factor, Steps, add_into, counts_of
from veneer.engine.dice.pool import Tally

Score = Callable[[int], int]


def score_bounds(tally: Tally, low: int, high: int) -> tuple[int, int]:
    """The least and most that one value between these can add to the total."""
    return (-bool(tally.failures), 1) if tally.successes else (low, high)


def _reach(plans: Sequence[Plan], tally: Tally, kept: int) -> tuple[int, int] | None:
    """Dice that compound can be kept at any value."""
    reaches = [bound for plan in plans if plan.reach for bound in plan.reach]
    return None if tally.successes or not reaches else (kept * min(reaches), kept * max(reaches))


def one_end(die: Plan, count: int, tally: Tally, passes: int) -> Plan:
    """The highest or the lowest few of like dice. `passes` is what multiplying by one die takes."""
    ranks = tally.kept(count)
    kept, out_of = len(ranks), raised(die.out_of, count)
    low, high = score_bounds(tally, die.low, die.high)
    width = high - low + 1

    def run() -> Steps[Counts]:
        counts = yield from die.run()
        return (
            yield from _one_end(sorted(counts.items(), reverse=ranks.start > 0), count, kept, tally.score)
        )

    bits = out_of.bit_length()
    cost = die.cost.plus(die.size * kept, bits, bits // 2, effort=60)
    cost = cost.plus(die.size * (kept * (kept - 1) * width // 4 + kept) * passes, bits, die.bits, effort=1.5)
    size = die.size if kept == 1 else kept * (width - 1) + 1
    return Plan(kept * low, kept * high, size, out_of, cost, run, _reach([die], tally, kept))


def _one_end(best_first: list[tuple[int, int]], count: int, kept: int, score: Score) -> Steps[Counts]:
    """Takes each value in turn as the worst one kept, and sums the fewer than `kept` dice that beat it."""
    scores = [score(value) for value, _ in best_first]
    dropped, worse = count - kept, sum(weight for _, weight in best_first)
    if kept == 1:
        return (yield from _best_one(scores, best_first, count, worse))
    low = min(scores)
    better = [0] * (max(scores) - low + 1)
    totals = [0] * (kept * (len(better) - 1) + 1)
    first = last = scores[0] - low
    for (_, weight), scored in zip(best_first, scores, strict=True):
        place = scored - low
        first, last, worse = min(first, place), max(last, place), worse - weight
        factor, row = Factor(better[first : last + 1]), [0]
        # The ways for the dice that do not beat this value to include no more than `dropped` worse ones.
        ways, too_many = (weight + worse) ** dropped, worse ** (dropped + 1)
        for level in range(kept):
            ways = (weight + worse) * ways - comb(dropped + level, level) * too_many
            too_many *= weight
            if level:
                row = yield from factor.times(row)
            row[level * (place - first)] += comb(count, kept - 1 - level) * ways
        add_into(totals, (kept - 1) * first + place, row)
        better[place] += weight
        yield kept + len(row)
    return counts_of(totals, kept * low)


def _best_one(scores: list[int], best_first: list[tuple[int, int]], count: int, worse: int) -> Steps[Counts]:
    counts: Counts = {}
    no_better = worse**count
    for (_, weight), scored in zip(best_first, scores, strict=True):
        worse -= weight
        all_worse = worse**count
        counts[scored] = counts.get(scored, 0) + no_better - all_worse
        no_better = all_worse
        yield 1
    return counts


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
    return Plan(kept * low, kept * high, size, out_of, cost, run, _reach(plans, tally, kept))


def _ranked_cost(kinds: Sequence[tuple[Plan, int]], wanted: range, size: int, bits: int) -> Cost:
    # Rolls that can have only one value are all placed at once.
    choices = [1 if plan.size == 1 else number + 1 for plan, number in kinds]
    states = min(prod(choices), comb(wanted.stop + len(kinds) - 1, len(kinds)))
    moves = states * sum(plan.size * choice for (plan, _), choice in zip(kinds, choices, strict=True))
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
