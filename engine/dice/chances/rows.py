"""Rows of weights, one for each total in turn. Adding rolls multiplies their rows as polynomials."""

from collections.abc import Generator, Sequence
from itertools import accumulate, repeat
from operator import add, mul, sub
from typing import TypeVar

_Result = TypeVar("_Result")
Steps = Generator[int, None, _Result]
"""Work that can be paused. After each small step it yields the number of weights that it touched."""

Counts = dict[int, int]
"""The weight of each total that can come up."""
Row = list[int]
Terms = list[tuple[int, int]]

STRIDE = 256
"""Turns of an inner loop between pauses."""
FEW_DICE = 6
"""Up to here, adding dice one at a time is quicker than setting up a recurrence."""


def row_of(counts: Counts, low: int, high: int) -> Row:
    """The weights from `low` to `high`, with 0 in the gaps."""
    return list(map(counts.get, range(low, high + 1), repeat(0)))


def counts_of(row: Sequence[int], low: int) -> Counts:
    """The totals that can come up in a row that starts at `low`."""
    return {total: weight for total, weight in enumerate(row, low) if weight}


def add_into(row: Row, start: int, other: Sequence[int], weight: int = 1) -> None:
    """Adds `weight` times another row, from `start` on."""
    end = start + len(other)
    if weight == 1 or weight == -1:
        row[start:end] = map(add if weight == 1 else sub, row[start:end], other)
    else:
        row[start:end] = map(add, row[start:end], map(mul, other, repeat(weight)))


def _terms(row: Sequence[int]) -> Terms:
    return [term for term in enumerate(row) if term[1]]


def _changes(row: Row) -> Row:
    """The row times (1 − x). A plain die changes only twice, however many faces it has."""
    return list(map(sub, [*row, 0], [0, *row]))


def passes_needed(row: Row) -> int:
    """How many times multiplying by this row goes over the other."""
    return len(Factor(row).terms)


class Factor:
    """A row to multiply by: its weights or, as in a sliding window, its changes if they are fewer."""

    __slots__ = ("length", "slides", "terms")

    def __init__(self, row: Row) -> None:
        changes = _changes(row)
        self.length = len(row)
        self.slides = len(changes) - changes.count(0) < len(row) - row.count(0)
        self.terms = _terms(changes if self.slides else row)

    def times(self, row: Row) -> Steps[Row]:
        """The product with another row."""
        product = [0] * (len(row) + self.length)
        for start, weight in self.terms:
            add_into(product, start, row, weight)
            yield len(row)
        product.pop()
        return list(accumulate(product)) if self.slides else product


def convolve(left: Row, right: Row) -> Steps[Row]:
    """The weights of the sum of two rolls."""
    shorter, longer = (left, right) if len(left) < len(right) else (right, left)
    return Factor(shorter).times(longer)


def add_dice(row: Row, die: Row, count: int) -> Steps[Row]:
    """A row with `count` more of a die added."""
    factor = Factor(die)
    for _ in range(count):
        row = yield from factor.times(row)
    return row


def power(die: Row, count: int) -> Steps[Row]:
    """The weights of the sum of `count` dice, for a die whose first weight is not 0."""
    if count <= FEW_DICE:
        return (yield from add_dice(die, die, count - 1))
    first, terms = _recurrence(die, count)
    length = (len(die) - 1) * count + 1
    needed = (length + 1) // 2 if die == die[::-1] else length
    margin = len(die) + 1
    row = [0] * margin + [die[0] ** count]
    stride = STRIDE * 4 // (len(terms) + 1) + 1
    for start in range(1, needed, stride):
        for total in range(start, min(start + stride, needed)):
            weight = 0
            for back, fixed, growing in terms:
                weight += (fixed - total * growing) * row[-back]
            row.append(weight // (total * first))
        yield stride * len(terms) * length // needed
    del row[:margin]
    return row + row[: length - needed][::-1]


def _recurrence(die: Row, count: int) -> tuple[int, list[tuple[int, int, int]]]:
    """Gives each weight of P = Aⁿ from a few earlier ones, because A·P′ = n·A′·P.

    Both sides are multiplied by (1 − x)² if that leaves fewer terms: three, for any plain die.
    """
    left, right = die, [count * total * weight for total, weight in enumerate(die)]
    ways = [(left, right), (_changes(_changes(left)), _changes(_changes(right)))]
    options = [
        [(back, r + back * a, a) for back, (a, r) in enumerate(zip(*way, strict=True)) if back and (a or r)]
        for way in ways
    ]
    return die[0], min(options, key=len)
