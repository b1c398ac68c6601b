"""Names, numbers and lists as players read them."""

import re
from collections.abc import Iterable
from fractions import Fraction

from veneer.engine import dice
from veneer.engine.language import _

HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def label_of(name: str, label: str = "") -> str:
    """The declared label, or else the name made readable."""
    return label or (name[:1].upper() + name[1:]).replace("_", " ").replace("-", " ")


def quoted(raw: object) -> str:
    """The start of something wrong, to show in a message."""
    text = HALF_CHARACTER.sub("\ufffd", str(raw))
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def as_typed(value: object) -> str:
    """A value as it stands in a form."""
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def counted(count: int, one: str, many: str = "") -> str:
    """1 point, 2 points."""
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"


def figure(number: int | str) -> str:
    """3, −3."""
    return str(number).replace("-", "−")


def change(was: int, now: int) -> str:
    """7 − 9 = −2."""
    return f"{figure(was)} {'+' if now > was else '−'} {abs(now - was)} = {figure(now)}"


def listed(parts: Iterable[str]) -> str:
    """A, B and C. Empty parts are left out."""
    *first, last = [part for part in parts if part] or [""]
    return _("{others} and {last}", others=", ".join(first), last=last) if first else last


def headings(title: str, headline: str) -> tuple[str, str]:
    """A result's title and headline. One that repeats the other, as Tick: The vault does, stands alone."""
    shorter, longer = sorted((title, headline), key=len)
    return ("", longer) if f": {shorter}: " in f": {longer}: " else (title, headline)


def with_runs_joined(steps: Iterable[str]) -> list[str]:
    """The steps Pack + Rope and Pack + Rag become Pack + Rope + Rag."""
    joined: list[str] = []
    for step in steps:
        start = re.match(r"([^\d+−]+)( [+−] )", step)
        if start and joined and joined[-1].startswith(start[0]):
            joined[-1] += step.removeprefix(start[1])
        else:
            joined.append(step)
    return joined


def percent(chance: Fraction | float, places: int = 0) -> str:
    """A chance as a percentage, whole unless more places are asked for."""
    return dice.percent(chance, places)
