"""What a player decides in the course of a move. The move is played again with each new answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from veneer.engine.language import N_, _
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.words import quoted
from veneer.engine.sheets.moves.stakes import Stakes

MOST_ANSWERS = 200


@dataclass(frozen=True)
class Option:
    """One button of a decision."""

    key: str
    label: str
    text: str = ""
    stakes: Stakes | None = None
    offer: str = ""
    """The label of the offer that it is one way to take."""


@dataclass(frozen=True)
class Decision:
    """A decision that is still open."""

    title: str
    options: Sequence[Option]
    required: bool
    """The move is not finished without it."""
    faces: int
    """How many dice had been thrown when it came up."""


@dataclass
class Answers:
    """The keys of the options taken, in order. An offer that is passed over has none."""

    left: list[str]
    open: list[Decision] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    """The keys that were on offer since the last answer was taken."""

    def to(self, decision: Decision) -> str | None:
        if not self.left:
            self.open.append(decision)
            return None
        self.passed += [option.key for option in decision.options]
        if self.left[0] in self.passed:
            self.passed = []
            return self.left.pop(0)
        if decision.required:
            self.check_all_taken()
        return None

    def check_all_taken(self) -> None:
        if self.left:
            keys = ", ".join(self.passed[:20])
            about = (
                N_("{text} is not on offer. Choose from: {names}.") if keys else N_("{text} is not on offer.")
            )
            raise RefusedError(_(about, text=quoted(self.left[0]), names=keys))
