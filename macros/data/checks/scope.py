"""The names in reach at one point in a game, each with a sample of every kind of value that it can have."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from veneer.engine.dice import DiceError, Expression, Value
from veneer.engine.dice.formulas import worked_out
from veneer.engine.dice.tree import Call, Node
from veneer.engine.sheets.model.fields import (
    ChoiceField,
    DecimalField,
    DiceField,
    Field,
    LinkField,
    ListField,
    State,
    TallyField,
    TextField,
    completed,
)
from veneer.engine.sheets.model.fields.texts import dice_or_text, dice_or_zero, stood_for
from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.model.layout import Derived, Layout
from veneer.engine.sheets.moves.from_yaml.names import Names
from veneer.engine.sheets.moves.from_yaml.options import with_row
from veneer.engine.sheets.moves.from_yaml.sheet_names import own_names, sheet_names
from veneer.engine.sheets.moves.turn import Rules
from veneer.engine.sheets.moves.values import SheetValues
from veneer.macros.data.formula_words import WORD

MOST_SAMPLES = 8
Samples = Mapping[str, Sequence[Value]]


@dataclass(frozen=True)
class Scope:
    rules: Rules
    layout: Layout
    names: Names
    fields: Mapping[str, Field] = field(default_factory=dict)
    samples: Samples = field(default_factory=dict)
    targets: Mapping[str, Field] = field(default_factory=dict)
    """What an effect can set."""
    guarded: frozenset[str] = frozenset()
    """Words in the conditions that lead here. An option among them may be kept from reaching a formula."""
    later: frozenset[str] = frozenset()
    """The block's working values, for the message when one is used too soon."""
    row: ListField | None = None
    """The list of the row in hand."""
    tapped: str = ""
    """The list whose row's button is being checked."""

    @property
    def game(self) -> Game:
        return self.rules.game

    def with_names(self, names: Mapping[str, Value]) -> "Scope":
        return self.with_samples({name: [value] for name, value in names.items()})

    def with_samples(self, samples: Samples) -> "Scope":
        names = self.names | {name: values[0] for name, values in samples.items()}
        return replace(self, names=names, samples={**self.samples, **samples})

    def guarded_by(self, *conditions: str) -> "Scope":
        return replace(
            self, guarded=self.guarded.union(WORD.findall(" ".join(conditions).replace('"', " ").casefold()))
        )

    def with_fields(self, fields: Mapping[str, Field], *, settable: bool = False) -> "Scope":
        inner = replace(self, names=self.names.with_fields(fields, completed(fields, {})))
        return inner._knowing("", fields, settable)

    def with_row(self, listed: ListField, whole: str = "") -> "Scope":
        """A tapped row's columns go by their own names, and a picked one's after the argument's."""
        if not whole:
            return replace(self.with_fields(listed.columns, settable=True), row=listed)
        inner = replace(
            self,
            names=with_row(self.names, whole, listed, listed.blank_row),
            row=self.row if self.tapped else listed,
        )
        return inner._knowing(f"{whole}.", listed.columns, settable=True)

    def with_sheet(self, whole: str, kind: str) -> "Scope":
        theirs = sheet_scope(self.rules, kind, linked=False)
        own = own_names(theirs.layout)
        samples = {f"{whole}.{name}": values for name, values in theirs.samples.items() if name in own}
        inner = replace(self, names=self.names.with_parts(whole, own, lambda: theirs.names))
        return inner._knowing(f"{whole}.", theirs.layout.all_fields, settable=True).with_samples(samples)

    def _knowing(self, prefix: str, fields: Mapping[str, Field], settable: bool) -> "Scope":
        named = {prefix + name: one for name, one in fields.items()}
        counters = {
            f"{name}.{key}": one.counter
            for name, one in named.items()
            if isinstance(one, TallyField)
            for key in one.options
        }
        kept = {name: values for name, values in self.samples.items() if name.partition(".")[0] not in named}
        samples = {
            name + part: _few(values) for name, one in named.items() for part, values in self._sampled(one)
        }
        targets = {**self.targets, **named, **counters} if settable else self.targets
        return replace(self, fields={**self.fields, **named}, samples=kept | samples, targets=targets)

    def _sampled(self, declared: Field) -> Iterator[tuple[str, list[Value]]]:
        if isinstance(declared, DiceField | DecimalField):
            yield "", [dice_or_zero("d6") if isinstance(declared, DiceField) else "0.5"]
        elif isinstance(declared, ChoiceField) and declared.options and not isinstance(declared, LinkField):
            keys = (key for key in declared.options if key or not declared.catalogue)
            yield "", [stood_for(key, self.names.get) for key in keys]
        if isinstance(declared, ListField):
            for name, column in declared.columns.items():
                if isinstance(column, DecimalField) or type(column) is TextField:
                    yield f".{name}", [("0.5",) if isinstance(column, DecimalField) else ("",)]
        elif catalogue := declared.catalogue:
            for part in catalogue.blanks:
                values = [catalogue.value(key, part) for key in catalogue.entries]
                if isinstance(declared, TallyField):
                    values = [one if isinstance(one, list) else [one] for one in values]
                yield f".{part}", [stood_for(one, self.names.get) for one in values]

    def samples_of(self, name: str) -> Sequence[Value]:
        meant = (one for one in self.meanings(name) if one in self.names)
        found = [value for one in meant for value in self.samples.get(one, [self.names[one]])]
        return self.samples.get(name) or _few(found)

    def meanings(self, name: str) -> list[str]:
        """All that a name which ends in a choice can be: ticks.climb and ticks.swim, for ticks.skill."""
        whole, dot, choice = name.rpartition(".")
        declared = self.fields.get(choice) or self.game.table_layout.fields.get(choice)
        if not dot or name in self.names or not isinstance(declared, ChoiceField):
            return []
        return [f"{whole}.{key}" for key in declared.options if key]

    def cases(self, expression: Expression) -> Iterator[Names]:
        """The names with their usual samples, and then with each other sample in turn."""
        usable = {
            name: [one for one in self.samples_of(name) if str(one).casefold() not in self.guarded]
            for name in sorted(expression.names)
        }
        yield (usual := self.names | {name: values[0] for name, values in usable.items() if values})
        yield from (usual | {name: one} for name, values in usable.items() for one in values[1:])

    def results(self, formula: str) -> list[Value]:
        """Samples of what a formula gives, by every branch of it."""
        found: list[Value] = []
        with suppress(DiceError):
            expression = self.names.parsed(formula)
            for branch in endings(expression.core):
                for names in self.cases(expression):
                    with suppress(DiceError):
                        value = worked_out(replace(expression, root=branch), names)
                        found.append(dice_or_text(value) if isinstance(value, str) else value)
        return _few(found) or [1]


def endings(node: Node) -> list[Node]:
    """The parts of a formula of which one is its result."""
    if isinstance(node, Call) and node.function == "if":
        return [leaf for one in node.arguments[1:] for leaf in endings(one)]
    return [node]


def _few(values: Sequence[Value]) -> list[Value]:
    """A few of each kind."""
    kinds: dict[object, dict[Value, None]] = {}
    for value in values:
        kinds.setdefault(
            (type(value), str(value).strip("(),'-").replace(".", "").isdigit(), "." in str(value)), {}
        )[value] = None
    return [value for kind in kinds.values() for value in list(kind)[:MOST_SAMPLES]]


def rules_in(game: Game) -> Rules:
    return Rules(game, {key: ruling.value for key, ruling in game.rulings.items()})


def sheet_scope(rules: Rules, kind: str, *, linked: bool = True) -> Scope:
    layout = rules.game.sheets[kind]
    scope = Scope(rules, layout, sheet_names(rules, _blank(rules, kind)))._knowing(
        "", layout.all_fields, settable=True
    )
    for name, link in layout.links.items():
        theirs = own_names(rules.game.sheets[link.link])
        scope = (
            scope.with_sheet(name, link.link)
            if linked
            else scope.with_names({f"{name}.{one}": 1 for one in theirs})
        )
    found = dict(scope.samples)
    for name, derived in layout.derived.items():
        found[name] = _derived_samples(replace(scope, samples=found), derived)
    # A choice may stand for a derived value.
    for name, one in layout.fields.items():
        if name in found and (
            stood := [value for key in one.options if key in layout.derived for value in found[key]]
        ):
            found[name] = [*found[name], *stood]
    return replace(scope, samples=found)


def _derived_samples(scope: Scope, derived: Derived) -> list[Value]:
    if listed := scope.layout.lists.get(derived.over):
        scope = scope.with_row(listed)
    formulas = derived.cases.values() or [derived.formula]
    return _few([value for formula in formulas for value in scope.results(formula)])


def _blank(rules: Rules, kind: str) -> SheetValues:
    layout = rules.game.sheets[kind]
    state = completed(layout.all_fields, {})
    return SheetValues(state, dict.fromkeys(layout.derived, _one), kind, partial(_blank, rules))


def _one(_: State) -> int:
    return 1
