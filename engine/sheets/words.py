"""Numbers as players read them."""

from fractions import Fraction


def counted(count: int, one: str, many: str = "") -> str:
    """1 point, 2 points."""
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"


def signed(number: int) -> str:
    """+2, −2."""
    return f"{number:+}".replace("-", "−")


def percent(chance: Fraction | float, places: int = 0) -> str:
    """A chance that rounds to 0% or 100% only when it is impossible or certain."""
    text, least = f"{float(chance) * 100:.{places}f}", 10**-places
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if float(text) == 0:
        return f"<{least:.{places}f}%"
    return f">{100 - least:.{places}f}%" if float(text) == 100 else f"{text}%"
