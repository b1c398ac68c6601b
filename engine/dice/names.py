"""What the names in a formula stand for."""

from collections.abc import Sequence

from veneer.engine.dice.errors import DiceError, Span
from veneer.engine.dice.expression import Expression, Names, Value
from veneer.engine.dice.operations import COMPARISONS, apply, within_limit
from veneer.engine.dice.tree import Name, Summary

Scalar = int | str


def _value(name: Name, names: Names | None) -> Value:
    if names is None or name.name not in names:
        raise DiceError(f"“{name.name}” has no value here.", name.position)
    return names[name.name]


def look_up(name: Name, names: Names | None) -> Scalar | Expression:
    """The value of a name that stands alone."""
    value = _value(name, names)
    if isinstance(value, int):
        return within_limit(int(value), name.position)
    if isinstance(value, str | Expression):
        return value
    ways = " or ".join(f"{function}({name.name})" for function in ("sum", "count", "max"))
    raise DiceError(f"“{name.name}” is a list. Use {ways}.", name.position)


def _whole(value: Scalar) -> int | None:
    if isinstance(value, int):
        return value
    try:
        return int(value.replace("−", "-"))
    except ValueError:
        return None


def as_number(value: Scalar, position: Span | None) -> int:
    """A number, or text that is one."""
    number = _whole(value)
    if number is None:
        raise DiceError(f"“{value}” is text, and a number is needed here.", position)
    return within_limit(int(number), position)


def combine(sign: str, left: Scalar, right: Scalar, position: Span | None) -> int:
    """One step of arithmetic, or a comparison of text, which ignores letter case."""
    if isinstance(left, int) and isinstance(right, int):
        return apply(sign, left, right, position)
    if sign in ("=", "!=") and None in (_whole(left), _whole(right)):
        return int(COMPARISONS[sign](str(left).strip().casefold(), str(right).strip().casefold()))
    return apply(sign, as_number(left, position), as_number(right, position), position)


def is_true(value: Scalar) -> bool:
    """Zero and empty text are false."""
    number = _whole(value)
    return bool(str(value).strip() if number is None else number)


def summarise(node: Summary, names: Names | None, target: Scalar | None) -> int:
    """The sum, count, least or greatest of a list. Each is 0 for an empty one."""
    value, position = _value(node.of, names), node.of.position
    if isinstance(value, Expression):
        raise DiceError(f"{node.function}() needs a list, and “{node.of.name}” is dice.", position)
    entries: Sequence[Scalar] = [value] if isinstance(value, int | str) else value
    if target is not None:
        return sum(combine(node.sign, entry, target, position) for entry in entries)
    if node.function == "count":
        return len(entries)
    numbers = [as_number(entry, position) for entry in entries] or [0]
    if node.function == "sum":
        return within_limit(sum(numbers), position)
    return min(numbers) if node.function == "min" else max(numbers)
