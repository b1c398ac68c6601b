"""How much a page's macros may do. Every limit is far above what a rulebook needs."""

import re
import time
from collections.abc import Callable, MappingView
from functools import wraps
from typing import Any

MOST_SECONDS = 30
MOST_TURNS = 100_000
MOST_IN_A_VALUE = 200_000
MOST_IN_A_PAGE = 20_000_000
MOST_IN_A_FILLING = 200
MOST_DIGITS = 100

TOO_LARGE = f"A value may hold at most {MOST_IN_A_VALUE:,} characters or items."
WIDE_FORMAT = re.compile(r"%(?:\(.*\))?[-+ #\d.]*(?:\d{3}|\*)", re.DOTALL)


class TooMuchError(Exception):
    """A page has passed one of the limits, so the rest of it is not tried."""


class Allowance:
    """What one page has used so far."""

    def __init__(self) -> None:
        self._turns = self._room = 0
        self._deadline = time.thread_time() + MOST_SECONDS

    def take_turn(self) -> None:
        self._turns += 1
        if self._turns > MOST_TURNS:
            raise TooMuchError(f"A page may make at most {MOST_TURNS:,} loop turns and calls.")
        self.take_room(0)

    def take_room(self, size: int) -> None:
        self._room += size
        if self._room > MOST_IN_A_PAGE:
            raise TooMuchError(f"A page may make at most {MOST_IN_A_PAGE:,} characters.")
        if time.thread_time() > self._deadline:
            raise TooMuchError(f"A page's macros may take at most {MOST_SECONDS} seconds.")


def weight_of(value: object) -> int:
    """Roughly the length of a value as text. Counting stops at the limit, however the value nests."""
    weight, waiting = 0, [value]
    while waiting:
        one = waiting.pop()
        if isinstance(one, int) and abs(one) >= 10**MOST_DIGITS:
            raise TooMuchError(f"A number may have at most {MOST_DIGITS} digits.")
        if isinstance(one, str | list | tuple | dict | range | MappingView):
            weight += len(one)
        if weight > MOST_IN_A_VALUE:
            raise TooMuchError(TOO_LARGE)
        if isinstance(one, list | tuple | dict | MappingView):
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
