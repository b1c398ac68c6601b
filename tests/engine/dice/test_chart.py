"""Bars and percentages."""

from fractions import Fraction
from itertools import pairwise

import pytest

from veneer.engine.dice import bars, odds, percent

WIDE = ["1d100", "400d6", "40d8!", "1d20*1d20", "30d6*10", "-50d10", "1d666", "1d100000", "1d6*1000+1d6", "7"]


@pytest.mark.parametrize("text", WIDE)
@pytest.mark.parametrize("most", [1, 2, 12, 40])
def test_bars_fit_never_overlap_and_lose_next_to_nothing(text, most):
    chart = bars(odds(text), most)
    assert 1 <= len(chart) <= most
    assert all(left.high < right.low for left, right in pairwise(chart))
    assert Fraction(9997, 10000) < sum(bar.chance for bar in chart) <= 1


def test_totals_that_fit_each_have_a_bar_however_rare():
    assert [bar.label for bar in bars(odds("6d6"))] == [str(total) for total in range(6, 37)]


def test_a_gap_shows_as_an_empty_bar():
    assert [bar.chance for bar in bars(odds("1d6!"))[4:7]] == [Fraction(1, 6), 0, Fraction(1, 36)]


def test_multiples_have_no_empty_bars_between_them():
    assert [bar.label for bar in bars(odds("1d4*10"))] == ["10", "20", "30", "40"]


def test_an_even_spread_makes_even_bars():
    assert {(bar.high - bar.low, bar.chance) for bar in bars(odds("1d100"), 20)} == {(4, Fraction(1, 20))}


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1, "100%"),
        (0.5, "50%"),
        (Fraction(1, 6), "16.7%"),
        (Fraction(1, 216), "0.46%"),
        (Fraction(1, 6**999), "<0.01%"),
        (1 - Fraction(1, 6**999), ">99.99%"),
    ],
)
def test_only_the_impossible_and_the_certain_are_shown_as_such(chance, shown):
    assert percent(chance) == shown
