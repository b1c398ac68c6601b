"""A chance as people read it."""

from typing import SupportsFloat


def percent(chance: SupportsFloat, places: int | None = None) -> str:
    """To so many places, or as many as it needs. Only the impossible is 0%, and only the certain 100%."""
    share = float(chance) * 100
    if chance in (0, 1):
        return f"{share:.0f}%"
    digits = (1 if 1 <= share <= 99 else 2) if places is None else places
    text, least = f"{share:.{digits}f}", 10**-digits
    if float(text) == 0:
        return f"<{least:.{digits}f}%"
    if float(text) == 100:
        return f">{100 - least:.{digits}f}%"
    return f"{float(text):g}%" if places is None else f"{text}%"
