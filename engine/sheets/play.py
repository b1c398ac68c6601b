"""Making a move, and looking at one before it is made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from veneer.engine.dice import DiceError, Die
from veneer.engine.sheets import scripted
from veneer.engine.sheets.cup import Cup, DieWantedError
from veneer.engine.sheets.fields import checked, completed, label_of, quoted
from veneer.engine.sheets.kind import Kind
from veneer.engine.sheets.layout import Field, State
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.sheets.scripted.moves import list_of
from veneer.engine.sheets.turn import Outcome, Turn


@dataclass(frozen=True)
class Preview:
    """What a move's button can say before the tap."""

    hint: str = ""
    die: Die | None = None
    """The first die that the move would roll."""
    refusal: str = ""


def play(
    kind: Kind, state: State, name: str, args: Mapping[str, Any], cup: Cup, other: State | None = None
) -> Outcome:
    """Make a move from a complete state. Its changes are returned, checked, and not applied."""
    move = kind.move(name)
    if move.against and other is None:
        raise RefusedError("This move needs a second sheet to act on.")
    turn = Turn(kind.rules, state, _arguments(kind, state, name, args), cup, other)
    try:
        coded = kind.code.moves.get(name)
        outcome = coded(turn) if coded else scripted.play(kind.layout, name, turn)
    except DiceError as error:
        raise RefusedError(str(error)) from None
    return replace(outcome, changes=_checked(kind, outcome.changes), other=_checked(kind, outcome.other))


def preview(
    kind: Kind, state: State, name: str, args: Mapping[str, Any], other: State | None = None
) -> Preview:
    """Play the move up to its first die, so that button and move cannot disagree."""
    try:
        return Preview(play(kind, state, name, args, Cup([]), other).hint)
    except DieWantedError as wanted:
        return Preview(wanted.stakes() if wanted.stakes else "", wanted.die)
    except RefusedError as refusal:
        return Preview(refusal=str(refusal))


def _arguments(kind: Kind, state: State, name: str, given: Mapping[str, Any]) -> State:
    move = kind.move(name)
    asks = kind.asks(move)
    if listed := list_of(kind.layout, name):
        if not state[listed]:
            raise RefusedError(f"{label_of(listed, kind.fields[listed].label)} has no rows.")
        asks = asks | {"row": Field("number", min=0, max=len(state[listed]) - 1)}
    if unknown := [key for key in given if key not in asks]:
        raise RefusedError(f"{name} takes no {quoted(unknown[0])}. It takes: {', '.join(asks) or 'nothing'}.")
    from_state = {key: state[key] for key in move.uses if key not in kind.layout.asks}
    return completed(asks, from_state | {key: value for key, value in given.items() if value is not None})


def _checked(kind: Kind, changes: State) -> State:
    return {name: checked(kind.fields[name], value, name) for name, value in changes.items()}
