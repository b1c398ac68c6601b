"""What the names in a formula stand for."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from veneer.engine.dice import DiceError, Expression, Value, parse_formula
from veneer.engine.dice.formulas import compiled, highest_of_added
from veneer.engine.dice.names import Scalar, combine, is_true, rounded_down
from veneer.engine.dice.tree import OPTION_NAME
from veneer.engine.language import _
from veneer.engine.sheets.model.fields import Field
from veneer.engine.sheets.model.layout import Derived

Declared = Mapping[str, Field | Derived]


class Names(Mapping[str, Value]):
    """Layers of names, in which a later one hides an earlier. A value is worked out when it is first read."""

    def __init__(
        self,
        own: frozenset[str] = frozenset(),
        value_of: Callable[[str], Value] = int,
        outer: "Names | None" = None,
        *,
        keeps_highest: bool = False,
    ) -> None:
        self._own, self._value_of, self._outer = own, value_of, outer
        self._found: dict[str, Value] = {}
        self._seeking: set[str] = set()
        self.known: frozenset[str] = own if outer is None else _both(outer.known, own)
        self.keeps_highest: bool = keeps_highest if outer is None else outer.keeps_highest
        """Whether dice that are added give only their highest."""

    def __getitem__(self, name: str) -> Value:
        layer = self
        while name not in layer._own:
            if layer._outer is None:
                # A choice that is left empty leads nowhere.
                if (chosen := self.as_chosen(name)) is None:
                    raise KeyError(name)
                return self[chosen] if chosen in self.known else 0
            layer = layer._outer
        return layer._found[name] if name in layer._found else layer._worked_out(name)

    def as_chosen(self, name: str) -> str | None:
        """If it ends in a choice, the name with the chosen option instead: ticks.climb for ticks.skill."""
        whole, dot, choice = name.rpartition(".")
        option = f"{choice}.{OPTION_NAME}"
        return f"{whole}.{self[option]}" if dot and option in self.known else None

    def _worked_out(self, name: str) -> Value:
        if name in self._seeking:
            raise DiceError(_("“{name}” depends on itself.", name=name))
        self._seeking.add(name)
        try:
            value = self._value_of(name)
        finally:
            self._seeking.discard(name)
        self._found[name] = value = self.parsed(value) if isinstance(value, Expression) else value
        return value

    def __contains__(self, name: object) -> bool:
        return name in self.known

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.known))

    def __len__(self) -> int:
        return len(self.known)

    def __or__(self, values: Mapping[str, Value]) -> "Names":
        return Names(frozenset(values), dict(values).__getitem__, self) if values else self

    def with_fields(
        self,
        fields: Declared,
        values: Mapping[str, Any],
        boosted: Callable[[str, Value], Value] | None = None,
    ) -> "Names":
        """`boosted` gives a name's value with its bonuses."""
        if not fields:
            return self
        own = spellings(tuple(fields.items()))

        def value_of(name: str, *passed: str) -> Value:
            # An option may stand for another name, but never in a circle.
            def lookup(key: str) -> Value | None:
                is_new = key in own and key not in (name, *passed)
                return value_of(key, name, *passed) if is_new else self.get(key)

            whole, __, part = name.partition(".")
            value = fields[whole].in_formula(values[whole], part, lookup)
            return boosted(name, value) if boosted else value

        return Names(own, value_of, self)

    def with_parts(self, whole: str, parts: frozenset[str], theirs: Callable[[], "Names"]) -> "Names":
        """Names such as other.hp, for those of another sheet or of a row."""
        return Names(_prefixed(whole, parts), lambda name: theirs()[name[len(whole) + 1 :]], self)

    def with_formulas(self, formulas: Mapping[str, str], bonuses: Mapping[str, int] | None = None) -> "Names":
        """Names for formulas that roll no dice."""
        if not formulas:
            return self

        def value_of(name: str) -> Value:
            return added(names.value(formulas[name]), (bonuses or {}).get(name, 0))

        names = Names(frozenset(formulas), value_of, self)
        return names

    def plus(self, amounts: Mapping[str, Scalar]) -> "Names":
        return self | {name: added(self[name], amount) for name, amount in amounts.items()}

    def parsed(self, formula: str | Expression) -> Expression:
        expression = parse_formula(formula, self.known) if isinstance(formula, str) else formula
        return highest_of_added(expression) if self.keeps_highest else expression

    def rolls_dice(self, formula: Expression) -> bool:
        return formula.has_dice or any(isinstance(self[name], Expression) for name in formula.names)

    def value(self, formula: str | Expression) -> Scalar:
        """The number or text of a formula that leaves nothing to chance."""
        return compiled(self.parsed(formula))(self)

    def total(self, formula: str | Expression) -> int:
        return rounded_down(self.value(formula))

    def holds(self, condition: str | Expression) -> bool:
        """An empty condition holds. One that cannot be worked out, as in dividing by 0, does not."""
        try:
            return not condition or is_true(self.value(condition))
        except DiceError:
            return False


def added(value: Value, amount: Scalar) -> Value:
    if isinstance(value, Expression):
        return parse_formula(f"{value} + {amount}", ()) if amount else value
    return combine("+", value, amount, None) if isinstance(value, int | str) and amount else value


# With these cached, the same names are always the same set, and so a formula is parsed only once.
@lru_cache(maxsize=2048)
def _both(outer: frozenset[str], own: frozenset[str]) -> frozenset[str]:
    return outer | own


@lru_cache(maxsize=1024)
def spellings(fields: tuple[tuple[str, Field | Derived], ...]) -> frozenset[str]:
    return frozenset(one for name, field in fields for one in (name, *(f"{name}.{p}" for p in field.parts())))


@lru_cache(maxsize=256)
def _prefixed(whole: str, parts: frozenset[str]) -> frozenset[str]:
    return frozenset(f"{whole}.{name}" for name in parts)
