"""How much a page may ask of the build. Every limit is far above what a rulebook needs."""

import ctypes
import re
import threading
from collections.abc import Callable, Iterator, MappingView
from contextlib import contextmanager
from dataclasses import is_dataclass
from functools import wraps
from typing import Any

MOST_SECONDS = 30
MOST_TURNS = 100_000
MOST_IN_A_VALUE = 1_000_000
MOST_IN_A_PAGE = 20_000_000
MOST_IN_A_FILLING = 100
MOST_DIGITS = 100
MOST_REPEATS = 20
ITEM = 20
"""What an item of a list counts for, in characters."""

NESTING = list, tuple, dict, MappingView
TOO_MANY_DIGITS = 10**MOST_DIGITS
TOO_LARGE = f"A value may hold at most {MOST_IN_A_VALUE:,} characters, or {MOST_IN_A_VALUE // ITEM:,} items."
WIDE_FORMAT = re.compile(r"%(?:\(.*\))?[-+ #\d.]*(?:\d{3}|\*)", re.DOTALL)


class TooMuchError(Exception):
    """A page has passed one of the limits, so the rest of it is not tried."""


class OutOfTime(BaseException):
    """Like Ctrl+C, it must get past whatever is busy with the page."""

    def __str__(self) -> str:
        return f"This page took more than {MOST_SECONDS} seconds to make."


@contextmanager
def time_limit() -> Iterator[None]:
    """Interrupt slow work: Markdown takes hours over a megabyte of unclosed links."""
    # An alarm signal would not do, as Windows has none and `serve` builds in other threads.
    target = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(OutOfTime)
    timer = threading.Timer(MOST_SECONDS, ctypes.pythonapi.PyThreadState_SetAsyncExc, target)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


class Allowance:
    """What one page has used so far."""

    def __init__(self) -> None:
        self._turns = self._room = 0

    def take_turn(self) -> None:
        self._turns += 1
        if self._turns > MOST_TURNS:
            raise TooMuchError(f"A page may make at most {MOST_TURNS:,} loop turns and calls.")

    def take_room(self, size: int) -> None:
        self._room += size
        if self._room > MOST_IN_A_PAGE:
            raise TooMuchError(f"A page may make at most {MOST_IN_A_PAGE:,} characters.")


def weight_of(value: object) -> int:
    """Roughly the length of a value as text. Counting stops at the limit, however the value nests."""
    weight, waiting, seen = 0, [value], set()
    while waiting:
        one = waiting.pop()
        if isinstance(one, int) and abs(one) >= TOO_MANY_DIGITS:
            raise TooMuchError(f"A number may have at most {MOST_DIGITS} digits.")
        if isinstance(one, str):
            weight += len(one)
        elif isinstance(one, (*NESTING, range)):
            weight += len(one) * ITEM
        elif is_dataclass(one):
            # A piece of data/ is within data's own limits, but only so long as it is not repeated.
            weight += MOST_IN_A_VALUE // MOST_REPEATS if id(one) in seen else 0
            seen.add(id(one))
        if weight > MOST_IN_A_VALUE:
            raise TooMuchError(TOO_LARGE)
        if isinstance(one, NESTING):
            waiting.extend(one.items() if isinstance(one, dict) else one)  # type: ignore[arg-type]
    return weight


def check_operation(operator: str, left: object, right: object) -> None:
    """Refuse a product, power or % format whose result would be too large even to make and weigh."""
    if operator == "**" and isinstance(right, int) and abs(right) > MOST_DIGITS:
        raise TooMuchError(f"A power may be at most {MOST_DIGITS}.")
    if operator == "*":
        for count, repeated in (left, right), (right, left):
            if isinstance(count, int) and count * weight_of(repeated) > MOST_IN_A_VALUE:
                raise TooMuchError(TOO_LARGE)
    if operator == "%" and isinstance(left, str) and (left[MOST_IN_A_FILLING:] or WIDE_FORMAT.search(left)):
        raise TooMuchError(f"A format may be at most {MOST_IN_A_FILLING} long, with widths under 100.")


def formatted(pattern: str, *values: object) -> str:
    """The `format` filter, within the same limits as %."""
    check_operation("%", str(pattern), values)
    return str(pattern) % values


def with_small_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    """The filter, refusing arguments that would multiply its work past all use."""
    # Jinja passes some filters a context before their value.
    first = 2 if hasattr(function, "jinja_pass_arg") else 1

    @wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        for argument in (*args[first:], *kwargs.values()):
            size = abs(argument) if isinstance(argument, int) else len(str(argument))
            if size > MOST_IN_A_FILLING:
                raise TooMuchError(f"This filter's arguments may be at most {MOST_IN_A_FILLING} long.")
        return function(*args, **kwargs)

    return checked
