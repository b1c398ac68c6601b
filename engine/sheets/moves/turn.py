"""What a move is given and what it gives back."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from veneer.engine.sheets.model.fields import State, completed
from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.model.tables import draw_another
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.moves.decisions import Answers, Decision, Option
from veneer.engine.sheets.moves.dice_source import DiceSource
from veneer.engine.sheets.moves.values import SheetValues


@dataclass(frozen=True, eq=False)
class Rules:
    """A game under the rulings in force."""

    game: Game
    rulings: Mapping[str, Any]

    def sheet(self, name: str, /, **values: Any) -> State:
        """The fields of a sheet of this kind that has these values, and is otherwise blank."""
        return completed(self.game.sheets[name].all_fields, values)


@dataclass(frozen=True)
class Turn:
    """One move about to be made. State and arguments are complete and checked; neither may be changed."""

    rules: Rules
    state: SheetValues
    """The sheet's fields and derived values."""
    args: Mapping[str, Any]
    dice: DiceSource
    other: SheetValues | None = None
    """The second sheet, for a move made against one."""
    answers: Answers = field(default_factory=lambda: Answers([]))
    chosen: Container[str] = ()
    """The fields that the player has set, even if to what a blank sheet has."""

    def decide(self, title: str, options: Sequence[Option], *, required: bool = False) -> str | None:
        """The key of the option that the player took. With None, give the result as it stands without one."""
        return (
            self.answers.to(Decision(title, options, required, len(self.dice.history))) if options else None
        )

    def draw(self, table: str, unlike: Container[object] = ()) -> str:
        """Roll on one of the game's tables, again if need be to avoid a repeat."""
        return draw_another(self.rules.game, table, self.dice.source, unlike)

    def name_or_drawn(self, table: str) -> str:
        """The name that the player typed, or else one from the table, if the game has it."""
        typed: str = self.state["name"]
        return typed if typed.strip() or table not in self.rules.game.tables else self.draw(table)


@dataclass(frozen=True)
class Offer:
    """A button for a move that may follow."""

    label: str
    move: str
    args: Mapping[str, str] = field(default_factory=dict)
    asks: bool = False
    """The player is first asked for the move's other arguments."""


class Working(str):
    """A step that shows how a number came about, and not what happened. A result folds it away."""

    __slots__ = ()


@dataclass(frozen=True)
class Outcome:
    """What a move did."""

    headline: str
    changes: State = field(default_factory=dict)
    """The new value of each field that it sets."""
    steps: Sequence[str] = ()
    """Its arithmetic and consequences, a short line each."""
    result: Mapping[str, Any] = field(default_factory=dict)
    """The same for programs, as plain JSON."""
    tone: Tone = Tone.PLAIN
    hint: str = ""
    """For a move that rolls nothing: what its button says that it will do."""
    offers: Sequence[Offer] = ()
    other: State = field(default_factory=dict)
    """Changes to the second sheet."""
    linked: Mapping[str, State] = field(default_factory=dict)
    """Changes to linked sheets, by the name of the link. Further ones go by routes such as other.crew."""
    decisions: Sequence[Decision] = ()
    """Those left open. The engine fills this in."""
    form: Mapping[str, str] = field(default_factory=dict)
    """Arguments to fill in on the page, as when a favourite is recalled."""
    public: str = ""
    """If the move reads or changes a secret field, Copy gives this in place of the headline and steps."""
    sum: str = ""
    """How the dice became the total, in a few words that stay in view: 14 + Might 3 = 17."""

    @property
    def working(self) -> list[int]:
        """The places of the steps that are arithmetic."""
        return [index for index, step in enumerate(self.steps) if isinstance(step, Working)]
