"""Scripted dice, brute force, and generated expressions."""

from collections import Counter
from fractions import Fraction

from hypothesis import settings
from hypothesis import strategies as st

from veneer.engine.dice import roll

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


class NoDieLeftError(Exception):
    pass


def scripted(expression, faces, names=None):
    """A roll that must use exactly these faces."""
    left = list(faces)

    def source(die):
        if not left:
            raise NoDieLeftError(die)
        assert left[0] in die.faces
        return left.pop(0)

    result = roll(expression, source, names)
    assert not left
    return result


def every_roll(expression, names=None, finest=10**9, most=3000):
    """The chance of each total, from rolling every way the dice can fall, and the chance not followed up."""
    chances, waiting = Counter(), [((), 1)]
    for faces, out_of in waiting:
        try:
            chances[scripted(expression, faces, names).total] += Fraction(1, out_of)
        except NoDieLeftError as wanted:
            options = wanted.args[0].faces
            if out_of < finest and len(waiting) < most:
                waiting += [((*faces, face), out_of * len(options)) for face in options]
    return dict(chances), 1 - sum(chances.values())


def joined(*parts):
    return st.tuples(*(st.sampled_from(part) if isinstance(part, list) else part for part in parts)).map(
        "".join
    )


KEEPS = ["", "", "kh1", "kl1", "kh2", "kl2", "dl1", "dh1", "dl1dh1", "kh2kl1", "kh0", "kh9"]
COUNTS = ["", "", "", "cs>=2", "cs=2", "cs<=1", "cs!=2", "cs>=3f1"]
BOUNDS = ["", "", "", "min2", "max2", "min2max3"]


def dice(rerolls=("", "", "ro1", "ro<=2", "ro1ro3"), explosions=("", "", "", "!o", "!o<=1")):
    return joined(["1", "2", "3"], ["d3", "d4", "dF"], list(rerolls), list(explosions), BOUNDS, KEEPS, COUNTS)


endless_dice = dice(("", "", "rr0", "rr2", "rr0ro1"), ("", "!", "!!", "!p", "!1", "!!1", "!p1", "!1!4"))


def _larger(inner):
    return st.one_of(
        joined(inner, [" + ", " - ", " * "], inner),
        joined(["("], inner, [") / "], ["2", "-3", "1d3", "(1d2*2-3)"]),
        joined(["(("], inner, [") >= (", ") = (", ") != (", ") <= ("], inner, ["))"]),
        joined(["min(", "max("], inner, [", "], inner, [")"]),
        joined(["abs(", "-("], inner, [")"]),
        joined(["ceil((", "round(("], dice(), [") / 2)", ") / 1d3)"]),
        joined(["{"], inner, [", "], inner, ["}", ", 1d4}", ", 2, 1d3}"], KEEPS, COUNTS),
    )


_SMALL = ["1d2", "1d3", "2d2", "1dF", "0", "3", "0d6", "(1d3-1)d2", "1d(1d3)", "2d3kh(1d2)", "1d2*100"]
expressions = st.recursive(st.sampled_from(_SMALL) | dice(), _larger, max_leaves=3)
