"""Finds dice in running text."""

import re

from veneer.engine.dice.errors import DiceError, Span
from veneer.engine.dice.reading import parse

_DICE = r"\d*[dD](?:\d+|%|(?<=\d[dD])F)(?:!(?!\s+[A-Z])|(?:k[hl]?|d[hl])\d*)?"
# A spaced dash is more often punctuation than a minus sign.
_MORE = rf"(?:[ \xa0]?[+−×][ \xa0]?|[-–*/])(?:{_DICE}|\d+(?![.,]\d))(?!\w)"
_IN_PROSE = re.compile(rf"(?<![\w#/.@=]){_DICE}(?:{_MORE})*(?![\w%]|\.\w)")


def find_dice(text: str) -> list[Span]:
    """Where plain dice such as d8, 1d4+5 and 2d6! start and end. Each span parses."""
    return [span for found in _IN_PROSE.finditer(text) for span in _rollable(found)]


def _rollable(found: re.Match[str]) -> list[Span]:
    # "d6/d8" and "d4–d12" name two dice; they do not divide or subtract.
    if re.fullmatch(r"[dD]\d+(?:[-–/][dD]\d+)+|\d+[dD]\d+(?:/\d+[dD]\d+)+", found[0]):
        parts = re.finditer(r"\w+", found[0])
        spans = [(found.start() + part.start(), found.start() + part.end()) for part in parts]
    else:
        spans = [found.span()]
    return [(start, end) for start, end in spans if _parses(found.string[start:end])]


def _parses(text: str) -> bool:
    try:
        parse(text)
    except DiceError:
        return False
    return True
