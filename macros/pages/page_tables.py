"""A Markdown table with dice at the head of a column rolls, and marks its row."""

import html
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from veneer.engine.dice import DiceError
from veneer.macros.data.grids import Span, dice_heading, is_lower_first, spans_of, totals_of
from veneer.macros.pages.widget_tags import inline_widget

OPEN_END = 10**9
"""Stands for a range's open end."""
_TABLE = re.compile(r"<table>\n<thead>\n.*?</table>", re.DOTALL)
_BLANK_HEAD = re.compile(r"(?:<th[^>]*></th>\n)+(</tr>\n</thead>\n<tbody>\n)<tr>\n(.*?)</tr>\n", re.DOTALL)
_CELL = re.compile(r"<(t[dh])( style=\"[^\"]*\"|)>(.*?)</\1>", re.DOTALL)


@dataclass
class _Roll:
    """One die's worth of a table. A long one may be printed as several columns, side by side."""

    dice: str
    heads: list[int]
    spans: list[Span]
    cells: list[range]
    """For each span, the cells that it marks, counted along the rows."""


def with_rolling_tables(markup: str) -> str:
    return _TABLE.sub(lambda table: _rolling(_with_head(table[0])) or table[0], markup)


def _with_head(table: str) -> str:
    """Word processors export a table with a blank head, and its headings in the first row."""
    blank = _BLANK_HEAD.match(table, len("<table>\n<thead>\n<tr>\n"))
    if not blank:
        return table
    return table[: blank.start()] + re.sub(r"<(/?)td\b", r"<\1th", blank[2]) + blank[1] + table[blank.end() :]


def _rolling(table: str) -> str | None:
    cells = list(_CELL.finditer(table))
    width = sum(cell[1] == "th" for cell in cells)
    heads = {
        column: found
        for column in range(width)
        if "<a " not in cells[column][3] and (found := dice_heading(_text(cells[column])))
    }
    if not heads or len(cells) != width * table.count("<tr>"):
        return None
    texts, changed = [_text(cell) for cell in cells], {}
    dice = {column: texts[column][start:end] for column, (start, end) in heads.items()}
    for number, roll in enumerate(_rolls(texts, width, dice)):
        for column in roll.heads:
            text, (start, end) = texts[column], heads[column]
            widget = _widget(roll.dice, number, tuple(roll.spans))
            content = html.escape(re.sub("dice: *$", "", text[:start])) + widget + html.escape(text[end:])
            changed[cells[column].start()] = f"<th{cells[column][2]}>{content}</th>"
        for row, marked in enumerate(roll.cells):
            for cell in (cells[index] for index in marked):
                changed[cell.start()] = f'<td data-row="{number}-{row}"{cell[2]}>{cell[3]}</td>'
    return _CELL.sub(lambda cell: changed.get(cell.start(), cell[0]), table) if changed else None


def _rolls(texts: list[str], width: int, heads: dict[int, str]) -> list[_Roll]:
    rolls: list[_Roll] = []
    edges = [0, *list(heads)[1:], width]
    for (column, dice), (first, end) in zip(heads.items(), pairwise(edges), strict=True):
        rows = [start for start in range(width, len(texts), width) if texts[start + column]]
        spans = _spans([texts[start + column] for start in rows], dice)
        cells = [range(start + first, start + end) for start in rows]
        if spans and rolls and rolls[-1].dice == dice and _are_apart(rolls[-1].spans + spans):
            last = rolls[-1]
            rolls[-1] = _Roll(dice, [*last.heads, column], last.spans + spans, last.cells + cells)
        elif spans:
            rolls.append(_Roll(dice, [column], spans, cells))
    return [roll for roll in rolls if _fits(roll)]


def _spans(keys: list[str], dice: str) -> list[Span]:
    """The column's ranges; or, if it has none and a row for each total, those totals."""
    try:
        totals = totals_of(dice)
    except DiceError:
        return []
    spans = [span for span in spans_of(keys, dice.lower()) if span]
    if len(spans) == len(keys):
        return spans
    return [(total, total) for total in totals] if len(totals) == len(keys) and not spans else []


def _are_apart(spans: list[Span]) -> bool:
    return all(one[1] < other[0] for one, other in pairwise(sorted(spans)))


def _fits(roll: _Roll) -> bool:
    """A column of other figures, such as a die's chances, overlaps itself or misses most rolls."""
    totals = totals_of(roll.dice)
    sample = totals[:: len(totals) // 100 + 1]
    covered = sum(any(low <= total <= high for low, high in roll.spans) for total in sample)
    return len(roll.spans) > 1 and _are_apart(roll.spans) and 2 * covered > len(sample)


@lru_cache(maxsize=1024)
def _widget(dice: str, number: int, spans: tuple[Span, ...]) -> str:
    rows = [[int(max(low, -OPEN_END)), int(min(high, OPEN_END))] for low, high in spans]
    settings = {"dice": dice, "roll": number, "rows": rows, "lower_first": is_lower_first(dice, spans)}
    return inline_widget("page-table", settings)


def _text(cell: re.Match[str]) -> str:
    return html.unescape(re.sub("<[^>]*>", "", cell[3])).strip()
