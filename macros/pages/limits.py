"""How much a page may ask of the build. Every limit is far above what a rulebook needs."""

import ctypes
import re
import threading
from collections.abc import Iterator, MappingView
from contextlib import contextmanager
from dataclasses import is_dataclass

MOST_SECONDS = 30
MOST_TURNS = 100_000
MOST_IN_A_VALUE = 1_000_000
MOST_IN_A_PAGE = 20_000_000
MOST_IN_AN_ARGUMENT = 100
ITEM_SIZE = 20
"""What an item of a list counts for, in characters."""
TOO_LARGE = (
    f"A value may hold at most {MOST_IN_A_VALUE:,} characters, or {MOST_IN_A_VALUE // ITEM_SIZE:,} items."
)
WIDE_FORMAT = re.compile(r"%(?:\(.*\))?[-+ #\d.]*(?:\d{3}|\*)", re.DOTALL)


class TooMuchError(Exception):
    """A page has passed one of the limits, so the rest of it is not tried."""


class OutOfTime(BaseException):
    """Not an Exception, so that nothing which is busy with the page catches it."""


def seconds_for(length: int) -> int:
    """For a page of so many characters."""
    return MOST_SECONDS * (1 + length // 1_000_000)


@contextmanager
def time_limit(seconds: int) -> Iterator[None]:
    """Interrupt slow work: Markdown takes hours over a megabyte of unclosed links."""
    # An alarm signal would not do, as Windows has none and `serve` builds in other threads.
    target = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(OutOfTime)
    timer = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, target)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


def size_of(value: object) -> int:
    """Roughly the length of a value as text. Counting stops at the limit, however the value nests."""
    size, waiting, seen = 0, [value], set()
    while waiting and size <= MOST_IN_A_VALUE:
        one = waiting.pop()
        if isinstance(one, int) and abs(one) >= 1e100:
            raise TooMuchError("A number may have at most 100 digits.")
        if isinstance(one, str):
            size += len(one)
        elif isinstance(one, list | tuple | dict | MappingView | range):
            size += len(one) * ITEM_SIZE
            waiting.extend(() if isinstance(one, range) else one.items() if isinstance(one, dict) else one)  # type: ignore[arg-type]
        elif is_dataclass(one):
            # A piece of data/ is within data's own limits, but only so long as it is not repeated.
            size += MOST_IN_A_VALUE // 20 if id(one) in seen else 0
            seen.add(id(one))
    if size > MOST_IN_A_VALUE:
        raise TooMuchError(TOO_LARGE)
    return size


def check_growth(operation: str, value: object, *arguments: object) -> None:
    """Refuse an operator or filter whose result would be too large even to make and measure."""
    if operation == "*":
        for count, repeated in (value, *arguments), (*arguments, value):
            if isinstance(count, int) and count * size_of(repeated) > MOST_IN_A_VALUE:
                raise TooMuchError(TOO_LARGE)
    elif operation in ("%", "format") and isinstance(value, str):
        if len(value) > MOST_IN_AN_ARGUMENT or WIDE_FORMAT.search(value):
            raise TooMuchError(f"A format may be at most {MOST_IN_AN_ARGUMENT} long, with widths under 100.")
    elif operation in ("**", "join", "replace", "round", "sum"):
        sizes = (abs(one) if isinstance(one, int) else len(str(one)) for one in arguments)
        if max(sizes, default=0) > MOST_IN_AN_ARGUMENT:
            raise TooMuchError(f"What “{operation}” is given may be at most {MOST_IN_AN_ARGUMENT} long.")
