"""Exact odds. A query is planned and costed first, then run in small steps on whole-number weights."""

from veneer.engine.dice.chances.chart import Bar, bars
from veneer.engine.dice.chances.queries import compare, compare_in_slices, odds, odds_in_slices
from veneer.engine.dice.chances.table import Odds

__all__ = ["Bar", "Odds", "bars", "compare", "compare_in_slices", "odds", "odds_in_slices"]
