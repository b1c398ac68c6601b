"""What happens to a sheet. A move, an outcome, an offer, a choice and a standing rule are each a block."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from veneer.engine.sheets.model.fields import Field
from veneer.engine.sheets.model.fields.lists import NewRows
from veneer.engine.sheets.model.tone import Tone

NAME_OR_TEXT = re.compile(r""""[^"]*"|'[^']*'|[^\s()\[\]{}<>=!≤≥≠+\-−–*×/,]+""")


@dataclass(frozen=True, eq=False)
class Next:
    """A move to offer next."""

    move: str
    """Its name."""
    args: dict[str, str] = field(default_factory=dict)
    """Arguments to fill in, each written as an effect is. The player is asked for the rest."""


@dataclass(frozen=True, eq=False)
class Block:
    """Something that happens. Its keys act in the order given here."""

    label: str = ""
    """What players see. By default, its name."""
    when: str = ""
    """A condition. While it is false, this is neither shown nor done."""
    pay: dict[str, str] = field(default_factory=dict)
    """Numbers to take an amount from. It cannot be done without enough of each."""
    let: dict[str, str] = field(default_factory=dict)
    """Working values, each a formula, in order. A move's roll is made before the first one that needs it."""
    effects: dict[str, str] = field(default_factory=dict)
    """Fields to change, each with a formula for its new value."""
    add: dict[str, NewRows] = field(default_factory=dict)
    """Lists to add to, each with the rows to add."""
    every: "dict[str, Block]" = field(default_factory=dict)
    """Lists, each with what happens to every row that fits its `when`."""
    text: str = ""
    """What it means in the story."""
    pick: str = ""
    """A choice, set or list for which the player picks."""
    share: str = ""
    """A number of points, which the player shares out. A point moves a choice to its next option."""
    place: list[str] = field(default_factory=list)
    """Numbers, dice or options, each of which the player gives to a different field."""
    among: list[str] = field(default_factory=list)
    """The fields for `share` and `place`. A list's column, such as skills.value, stands for each row's."""
    most: str = ""
    """The highest that `share` may raise one of them."""
    swap: list[str] = field(default_factory=list)
    """Fields of which the player may swap two, with their maximums."""
    choose: str = ""
    """How many different `choices` the player takes, or how many things to `pick`."""
    choices: "dict[str, Block]" = field(default_factory=dict)
    """What there is to choose from. An outcome that lists none has its move's."""
    steps: "list[Block]" = field(default_factory=list)
    """Further blocks, one after another."""
    give: str = ""
    """A list to move the row to, such as mule or other.gear."""
    remove: bool = False
    """Remove the row."""
    then: list[Next] = field(default_factory=list)
    """Moves to offer next."""

    @property
    def opening(self) -> list[str]:
        """The formulas that come before its working values."""
        return [*self.pay.values()]

    @cached_property
    def early(self) -> dict[str, str]:
        """The working values that those use, which are therefore worked out first."""
        texts, found = self.opening, set()
        for name, formula in reversed(self.let.items()):
            if name.casefold() in NAME_OR_TEXT.findall(" ".join(texts).casefold()):
                found.add(name)
                texts.append(formula)
        return {name: formula for name, formula in self.let.items() if name in found}

    @property
    def inner(self) -> list["Block"]:
        return [*self.every.values(), *self.choices.values(), *self.steps]

    @property
    def formulas(self) -> list[str]:
        """Those that it works out as it acts, with the references in its texts."""
        cells = (cell for rows in self.add.values() for row in rows for cell in row.values())
        arguments = (text for one in self.then for text in one.args.values())
        references = re.findall(r"\[\[[^\[\]]*", self.text)
        return [
            self.choose,
            self.share,
            self.most,
            *self.place,
            *self.pay.values(),
            *self.let.values(),
            *self.effects.values(),
            *cells,
            *arguments,
            *references,
        ]

    @property
    def all_formulas(self) -> list[str]:
        """Its condition and its formulas, and those of every block inside it."""
        return [text for block in self.with_inner() for text in (block.when, *block.formulas)]

    def with_inner(self) -> Iterator["Block"]:
        yield self
        for inner in self.inner:
            yield from inner.with_inner()


@dataclass(frozen=True, eq=False)
class DeclaredOutcome(Block):
    """One way that a move can turn out."""

    label: str = field(kw_only=True)
    """The result's headline."""
    when: str = ""
    """A range of the roll (7-9, 10+) or a condition. The first that fits is taken; empty always fits."""
    tone: Tone = Tone.PLAIN
    """The colour of the result."""


@dataclass(frozen=True, eq=False)
class OfferKeys(Block):
    """The keys of an offer that stay as they were written."""

    reroll: dict[str, str] = field(default_factory=dict)
    """The roll or working values to throw again, each with which dice: all, a range, chosen or chosen 1."""
    change: dict[str, str] = field(default_factory=dict)
    """The roll or working values to change, each with a formula for its new value."""
    repeat: bool = False
    """It can be taken again, though with each row or option only once."""

    @property
    def formulas(self) -> list[str]:
        return [*super().formulas, *self.change.values()]

    @property
    def opening(self) -> list[str]:
        return [*super().opening, *self.change.values()]


@dataclass(frozen=True, eq=False)
class DeclaredOffer(OfferKeys):
    """Something that a player may do once the dice have fallen."""

    asks: dict[str, Field] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class DeclaredNotice:
    """Something that stands on the sheet while it is true."""

    when: str
    """The condition."""
    text: str
    """What it says."""
    tone: Tone = Tone.BAD
    """Its colour."""
    then: list[Next] = field(default_factory=list)
    """Moves to offer with it."""
