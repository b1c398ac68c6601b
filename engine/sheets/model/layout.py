"""A kind of sheet as data/ declares it: its fields, derived values, moves and sections."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from veneer.engine.dice import Value
from veneer.engine.language import _
from veneer.engine.sheets.model.blocks import Block, DeclaredNotice, DeclaredOffer, DeclaredOutcome
from veneer.engine.sheets.model.entries import Catalogue
from veneer.engine.sheets.model.fields import (
    Field,
    LinkField,
    ListField,
    SetField,
    TextField,
    TextualField,
    of_type,
)
from veneer.engine.sheets.model.fields.base import Lookup
from veneer.engine.sheets.model.fields.texts import dice_or_text

OWNERS = re.compile(r"has\.\w+(?: or has\.\w+)*(?=$| and )")
GM_PAGE = "gm.md"
"""The GM's screen, within a game's folder of pages."""
CREATE = "create"
"""The move that makes a new character."""
IMPROVISE = "improvise"
"""The move that fills in a quick foe or NPC on the GM's screen."""
DESCRIPTION = "description"
"""The notes that every character has without declaring them."""


@dataclass(frozen=True, eq=False)
class Derived:
    """A value that follows from the fields."""

    formula: str = ""
    """How to work it out. Leave it out for a value that the game's Python works out."""
    label: str = ""
    """What players see. By default, its name."""
    help: str = ""
    """A line of explanation beside it."""
    options: dict[str, str] = field(default_factory=dict)
    """Words to show in place of particular values."""
    over: str = ""
    """A list: the formula is worked out for each row in use, with its columns as names, and added up."""
    cases: dict[str, str] = field(default_factory=dict)
    """A look-up: ranges or options of the formula, or else conditions, each with a number, dice or words."""
    min: int | None = None
    """The lowest that it goes, with its bonuses."""
    max: int | None = None
    """The highest that it goes, with its bonuses."""
    when: str = ""
    """A condition. While it is false, the value is not shown."""

    def parts(self) -> Iterable[str]:
        return ()

    def in_formula(self, value: Any, part: str, lookup: Lookup) -> Value:
        return dice_or_text(value) if isinstance(value, str) else int(value or 0)


@dataclass(frozen=True, eq=False)
class MoveKeys(Block):
    """The keys of a move that stay as they were written."""

    like: str = ""
    """One of the game's `rolls`, or another move, from which it takes whatever it does not say itself."""
    help: str = ""
    """A line of explanation beside it."""
    rule: str = ""
    """The page of its rule within the game's folder, such as combat.md#bad-things."""
    uses: list[str] = field(default_factory=list)
    """Further arguments: the sheet's shared asks, or fields whose value is the argument's default."""
    each: str = ""
    """An argument that gets one button for each of its options, or for each number of a short pad."""
    titled: bool = True
    """With `each`: whether its label heads the buttons and their results. Options may say it all."""
    calculator: str = ""
    """A calculator whose choices are arguments too."""
    against: list[str] = field(default_factory=list)
    """The kinds of second sheet that it acts on, of which the player picks one. `true` means its own kind."""
    main: bool = False
    """Give it a large button."""
    faces: bool = False
    """Always show a button for each face of its die, for rolls that are called out."""
    ends_session: bool = False
    """Making it ends a game session in the log. So does a break of six hours."""
    needs: dict[str, str] = field(default_factory=dict)
    """Conditions that must hold, each with the reason to give when it does not."""
    roll: str = ""
    """The formula that it rolls."""
    outcomes: list[DeclaredOutcome] = field(default_factory=list)
    """How it can turn out."""


@dataclass(frozen=True, eq=False)
class Move(MoveKeys):
    """Something that a player does with one tap."""

    asks: dict[str, Field] = field(default_factory=dict)
    offers: dict[str, DeclaredOffer] = field(default_factory=dict)

    @property
    def opening(self) -> list[str]:
        return [*self.needs, *super().opening]

    @property
    def inner(self) -> list[Block]:
        return [*super().inner, *self.outcomes, *self.offers.values()]


@dataclass(frozen=True, eq=False)
class Section:
    """A group of things on a sheet."""

    show: list[str]
    """The fields, derived values, shared asks and moves in it, in order."""
    title: str = ""
    """Its heading."""
    help: str = ""
    """A line of explanation under the heading."""
    folded: bool = False
    """Start closed, behind its title."""
    gm: bool = False
    """Show it only on the GM's screen."""
    when: str = ""
    """A condition. While it is false, the section is not shown."""
    tab: str = ""
    """The tab that it is in. By default, that of the section before; or one that suits what it shows."""
    panel: bool = False
    """Make it a button that opens it over the sheet, for moves that need choices."""
    edit: bool = False
    """Show it only under Edit, for scores that seldom change."""
    step: str = ""
    """Its heading as a numbered step in making a character, which leads a blank sheet."""
    grid: int = 0
    """How many of its numbers and buttons stand side by side. By default, as many as fit."""


@dataclass(frozen=True, eq=False)
class LayoutKeys:
    """The keys of a kind of sheet that hold no fields."""

    title: str = ""
    """What one such sheet is called. By default, its name."""
    page: str = ""
    """The page that shows it, within the game's folder. By default, its name with .md."""
    gm: bool = False
    """It belongs on the GM's screen, so its values stay out of the address."""
    derived: dict[str, Derived] = field(default_factory=dict)
    """What follows from the fields."""
    sections: list[Section] = field(default_factory=list)
    """The order of things on the page. By default: numbers, moves, then the rest."""
    whenever: list[Block] = field(default_factory=list)
    """Standing rules. Each acts when its condition comes true, by a move or by hand."""
    notices: list[DeclaredNotice] = field(default_factory=list)
    """Conditions, each with what stands on the sheet while it is true."""
    summary: list[str] = field(default_factory=list)
    """The fields and derived values that describe it in lists, stat blocks and chat."""
    was: list[str] = field(default_factory=list)
    """What it used to be called, so that saved sheets and links carry over."""
    hidden: list[str] = field(default_factory=list)
    """Fields, derived values and moves that no section needs to show, such as a move that is only offered."""
    pinned: list[str] = field(default_factory=list)
    """The fields and derived values that stay in view. By default, the first four tracks."""
    subtitle: list[str] = field(default_factory=list)
    """The fields and derived values in the line under the name. By default, the summary's first two texts."""
    card: list[str] = field(default_factory=list)
    """What its card on the GM's screen shows. By default: its tracks, its summary and a few moves."""
    odds: bool = True
    """Whether buttons show their chances."""


@dataclass(frozen=True, eq=False)
class Layout(LayoutKeys):
    """A kind of sheet, with nothing left to guess."""

    fields: dict[str, Field] = field(default_factory=dict)
    asks: dict[str, Field] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)

    @cached_property
    def all_fields(self) -> dict[str, Field]:
        """Its fields, with the name that every sheet has without declaring it."""
        return {"name": TextField(_("Name")), **self.fields}

    @cached_property
    def lists(self) -> dict[str, ListField]:
        return of_type(self.fields, ListField)

    @cached_property
    def collections(self) -> dict[str, Field]:
        """The lists that are used in play, and the sets of entries. Each is worth a tab."""
        return {
            name: one
            for name, one in self.fields.items()
            if (isinstance(one, ListField) and one.is_for_play)
            or (isinstance(one, SetField) and one.catalogue)
        }

    @cached_property
    def links(self) -> dict[str, LinkField]:
        return of_type(self.fields, LinkField)

    @cached_property
    def holders(self) -> list[tuple[str, str, Catalogue]]:
        """Each field, or list and column, that holds entries."""
        cells = [(name, key, one) for name, rows in self.lists.items() for key, one in rows.columns.items()]
        every = [*((name, "", one) for name, one in self.fields.items()), *cells]
        return [(name, column, one.catalogue) for name, column, one in every if one.catalogue]

    @cached_property
    def on_cards(self) -> dict[str, list[str]]:
        """By the key of an entry in a set or a list: its own fields and moves that no section shows."""
        held = {
            key
            for name, __, one in self.holders
            if not isinstance(self.fields[name], TextualField)
            for key in one.entries
        }
        placed = {name for part in self.sections for name in part.show}.union(
            self.hidden, *(one.moves for one in self.lists.values())
        )
        found: dict[str, list[str]] = {}
        parts: dict[str, Field | Move] = {**self.fields, **self.moves}
        for name, part in parts.items():
            owners = OWNERS.match(part.when)
            keys = re.findall(r"has\.(\w+)", owners[0]) if owners and name not in placed else []
            for key in keys if held.issuperset(keys) else ():
                found.setdefault(key, []).append(name)
        return found

    def list_of(self, move: str) -> str:
        """The list that has this move on each of its rows, if any."""
        return next((name for name, rows in self.lists.items() if move in rows.moves), "")
