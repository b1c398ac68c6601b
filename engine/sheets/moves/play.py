"""Making a move, and looking at one before it is made."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from veneer.engine.dice import Die
from veneer.engine.language import N_, _
from veneer.engine.sheets.model.fields import ChoiceField, NumberField, RowField, State, completed
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.model.words import label_of, quoted
from veneer.engine.sheets.moves.decisions import MOST_ANSWERS, Answers
from veneer.engine.sheets.moves.dice_source import DiceSource, DieWantedError
from veneer.engine.sheets.moves.failures import RulesError, running
from veneer.engine.sheets.moves.from_yaml.sheet_names import OTHER
from veneer.engine.sheets.moves.same_sheet import each_sheet_once
from veneer.engine.sheets.moves.sheet_type import SheetType, all_of, sheet_type_of
from veneer.engine.sheets.moves.stakes import Chances
from veneer.engine.sheets.moves.turn import Offer, Outcome, Turn, Working
from veneer.engine.sheets.moves.values import SheetValues


@dataclass(frozen=True)
class MovePreview:
    """What a move's button can say before the tap."""

    hint: str = ""
    die: Die | None = None
    """The first die that the move would roll."""
    chances: Chances | None = None
    """The hint's figures, if it has some."""
    refusal: str = ""


def play(
    sheet_type: SheetType,
    state: State,
    name: str,
    args: Mapping[str, Any],
    dice: DiceSource,
    other: State | None = None,
    answers: Sequence[str] = (),
    chosen: Container[str] = (),
) -> Outcome:
    """Make a move from a complete state. Its changes are returned, checked, and not applied."""
    if sheet_type.move(name).against and other is None:
        raise RefusedError(_("This move needs a second sheet to act on."))
    if len(answers) > MOST_ANSWERS:
        raise RefusedError(_("A move takes at most {most} answers.", most=MOST_ANSWERS))
    values = sheet_type.values(state)
    target = None if other is None else target_type(sheet_type, name, other).values(other)
    arguments, move = _arguments(sheet_type, values, name, args), sheet_type.move(name)
    if move.when:
        names, listed = sheet_type.names(values), sheet_type.layout.list_of(name)
        if listed:
            names = names.with_fields(
                sheet_type.layout.lists[listed].columns, values[listed][arguments["row"]]
            )
        if not names.holds(move.when):
            raise RefusedError(_("{label} is not open to this sheet now.", label=label_of(name, move.label)))
    function = sheet_type.functions.moves[name]
    with running(function):
        turn = Turn(sheet_type.rules, values, arguments, dice, target, Answers(list(answers)), chosen)
        outcome = each_sheet_once(turn, all_of(Outcome, [function(turn)])[0])
        turn.answers.check_all_taken()
        their_type = target_type(sheet_type, name, other)
        return replace(
            outcome,
            decisions=turn.answers.open,
            linked={
                route: _type_at(route, sheet_type, their_type).checked(one)
                for route, one in outcome.linked.items()
            },
            headline=str(outcome.headline),
            changes=sheet_type.checked(outcome.changes),
            steps=[step if isinstance(step, Working) else str(step) for step in outcome.steps],
            sum=str(outcome.sum),
            tone=Tone(outcome.tone),
            offers=all_of(Offer, outcome.offers),
            other=their_type.checked(outcome.other),
        )


def _type_at(route: str, own: SheetType, target: SheetType) -> SheetType:
    """The kind of sheet that a route such as crew or other.crew leads to."""
    found = own
    for link in route.split("."):
        found = target if link == OTHER else sheet_type_of(own.rules, found.layout.links[link].link)
    return found


def target_type(sheet_type: SheetType, name: str, other: State | None) -> SheetType:
    """The kind of the second sheet. One that does not say is of the first kind that the move can act on."""
    kinds = sheet_type.move(name).against or [sheet_type.name]
    return sheet_type_of(sheet_type.rules, other.kind if isinstance(other, SheetValues) else kinds[0])


def preview(
    sheet_type: SheetType, state: State, name: str, args: Mapping[str, Any], other: State | None = None
) -> MovePreview:
    """What a move's button says. A move that cannot be made gives the reason."""
    try:
        return stakes_of(sheet_type, state, name, args, other)
    except (RefusedError, RulesError) as refusal:
        return MovePreview(refusal=str(refusal))


def refusal_of(
    sheet_type: SheetType, state: State, name: str, args: Mapping[str, Any], other: State | None
) -> str:
    """Why a move cannot be made, if it cannot. No chances are worked out."""
    try:
        with suppress(DieWantedError):
            play(sheet_type, state, name, args, DiceSource([]), other)
    except (RefusedError, RulesError) as refusal:
        return str(refusal)
    return ""


def stakes_of(
    sheet_type: SheetType, state: State, name: str, args: Mapping[str, Any], other: State | None
) -> MovePreview:
    """Play the move up to its first die, so that button and move cannot disagree."""
    try:
        return MovePreview(play(sheet_type, state, name, args, DiceSource([]), other).hint)
    except DieWantedError as wanted:
        with running(wanted.stakes):
            stakes = wanted.stakes() if wanted.stakes else ""
            return MovePreview(str(stakes), wanted.die, stakes if isinstance(stakes, Chances) else None)


def _arguments(sheet_type: SheetType, state: State, name: str, given: Mapping[str, Any]) -> State:
    move, layout = sheet_type.move(name), sheet_type.layout
    asks = sheet_type.asks(move)
    if listed := layout.list_of(name):
        if not state[listed]:
            raise RefusedError(_("{label} has no rows.", label=label_of(listed, layout.fields[listed].label)))
        asks["row"] = NumberField(min=0, max=len(state[listed]) - 1)
    if unknown := [key for key in given if key not in asks]:
        raise RefusedError(
            _(
                "{name} takes no {text}. It takes: {names}.",
                name=name,
                text=quoted(unknown[0]),
                names=", ".join(asks) or _("nothing"),
            )
        )
    from_state = {key: state[key] for key in move.uses if key not in layout.asks}
    typed = {
        key: one for key, one in given.items() if one is not None and sheet_type.holds(asks[key].when, state)
    }
    arguments = completed(asks, from_state | typed)
    for key, ask in asks.items():
        if isinstance(ask, ChoiceField) and (ask.only or ask.catalogue or isinstance(ask, RowField)):
            offered = [one for one in sheet_type.options(key, ask, state) if one]
            if key not in from_state | typed or not arguments[key]:
                arguments[key] = arguments[key] if arguments[key] in offered else next(iter(offered), "")
            if arguments[key] not in offered:
                about = (
                    N_("{label}: {text} is not on offer.")
                    if offered
                    else N_("{label}: there is nothing to pick.")
                )
                raise RefusedError(_(about, label=label_of(key, ask.label), text=quoted(arguments[key])))
    return arguments
