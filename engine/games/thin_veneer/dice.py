"""The dice that Luck is paid in: their chances, and the optional twist on a six."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from veneer.engine import dice
from veneer.engine.sheets.cup import Cup, DieWantedError
from veneer.engine.sheets.fields import quoted
from veneer.engine.sheets.game import Game
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.sheets.turn import Outcome, Rules
from veneer.engine.sheets.words import percent

HIGHEST_COST = 10_000


@lru_cache(maxsize=64)
def totals(die: str) -> Mapping[int, Fraction]:
    """The chance of each total that these dice can cost, lowest first."""
    try:
        chances = dict(sorted(dice.odds(die).items()))
    except dice.DiceError as error:
        raise RefusedError(f"Die: {error}") from None
    if min(chances) < 1 or max(chances) > HIGHEST_COST:
        raise RefusedError(f"{quoted(die)} will not do: a roll must cost from 1 to {HIGHEST_COST:,} Luck.")
    return chances


def chance_that(die: str, happens: Callable[[int], bool]) -> Fraction:
    """The chance of something that higher rolls bring. Counting from below keeps exploding dice exact."""
    spared = Fraction(0)
    for total, chance in totals(die).items():
        if happens(total):
            return 1 - spared
        spared += chance
    return Fraction(0)


def usual_die(game: Game) -> str:
    """What a combat action costs until a foe forces another die."""
    return str(game.sheets["character"].fields["die"].default)


def dice_on_offer(game: Game) -> Mapping[str, str]:
    """The dice that a foe can force on the players."""
    return game.sheets["foe"].fields["die"].options


@lru_cache(maxsize=64)
def chance_of_face(die: str, face: int) -> Fraction | None:
    """The chance that one die, plain or exploding, comes to show a face. None for anything more elaborate."""
    first = _next_die(die, [])
    if first is None or face not in first.faces:
        return None
    again = sum(_next_die(die, [other]) is not None for other in first.faces if other != face)
    return Fraction(1, len(first.faces) - again) if again <= 1 else None


def _next_die(die: str, faces: list[int]) -> dice.Die | None:
    try:
        Cup(faces).roll(die)
    except DieWantedError as wanted:
        return wanted.die
    return None


def twist_stakes(rules: Rules, die: str) -> str:
    """What to add to a button's stakes while sixes bring twists."""
    chance = rules.rulings["sixes"] and chance_of_face(die, rules.game.numbers["twist_face"])
    return f", twist: {percent(chance)}" if chance else ""


def with_twist(rules: Rules, roll: dice.Roll, outcome: Outcome) -> Outcome:
    """However many dice show the face, they add one twist to whatever else happens."""
    face = rules.game.numbers["twist_face"]
    sixes = sum(rolled.face == face for rolled in roll.dice) if rules.rulings["sixes"] else 0
    outcome = replace(outcome, result={**outcome.result, "twist": sixes > 0, "sixes": sixes})
    if not sixes:
        return outcome
    shown = f"a {face}" if sixes == 1 else f"{face} on {sixes} dice"
    return replace(
        outcome,
        steps=[*outcome.steps, f"Twist ({shown}): the RM adds something bad or odd."],
        tone="odd" if outcome.tone == "plain" else outcome.tone,
    )
