"""What must hold across a whole game, once each part has the right shape."""

import re

from veneer.engine.games import code_of
from veneer.engine.sheets.cup import Cup
from veneer.engine.sheets.fields import quoted
from veneer.engine.sheets.game import Calculator, Game, Ruling
from veneer.engine.sheets.kind import kind_of, rules_of
from veneer.engine.sheets.play import play, preview
from veneer.engine.sheets.refusal import RefusedError
from veneer.macros.data.checks.fields import PAGE_CONTROLS, PAGE_FIELDS, check_fields, check_name
from veneer.macros.data.checks.sheets import check_sheet
from veneer.macros.data.checks.tables import check_dice, check_tables
from veneer.macros.data.spots import Spot

COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
WEB_ADDRESS = re.compile(r"https?://[^\s/<>\"]+[^\s<>\"]*", re.IGNORECASE)


def check_game(game: Game, spot: Spot) -> None:
    if game.colour and not COLOUR.fullmatch(game.colour):
        fix = 'Write six hexadecimal digits after a #, in quotes: "#8a3ffc".'
        (spot / "colour").problem(f"{quoted(game.colour)} is not a colour.", fix)
    for index, credit in enumerate(game.credits):
        if credit.url and not WEB_ADDRESS.fullmatch(credit.url):
            cause = f"{quoted(credit.url)} is not a web address."
            (spot / "credits" / index / "url").problem(cause, "Start it with https:// or http://.")
    for name in game.numbers:
        check_name(name, spot / "numbers" / name)
    for name, dice in game.dice.items():
        check_name(name, spot / "dice" / name)
        check_dice(dice, spot / "dice" / name)
    for name, ruling in game.rulings.items():
        _check_ruling(name, ruling, spot / "rulings" / name)
    check_tables(game, spot / "tables")
    for name, calculator in game.calculators.items():
        _check_calculator(game, name, calculator, spot / "calculators" / name)
    for name in game.sheets:
        check_sheet(game, name, spot / "sheets" / name)


def check_examples(game: Game, spot: Spot) -> None:
    """Each is played, so the game must be sound in every other way."""
    for name, example in game.examples.items():
        kind, cup = kind_of(rules_of(game), example.sheet, code_of(game.id)), Cup(example.dice)
        try:
            state = kind.complete(example.state)
            # What the rules refuse, as after a price is raised, is shown on the page as refused.
            if not preview(kind, state, example.move, example.args).refusal:
                play(kind, state, example.move, example.args, cup)
        except RefusedError as refusal:
            (spot / name).problem(f"This example cannot be played. {refusal}", "Change its state or dice.")


def _check_ruling(name: str, ruling: Ruling, spot: Spot) -> None:
    check_name(name, spot, PAGE_FIELDS)
    if ruling.type == "choice" and not ruling.options:
        spot.problem(f"The choice {quoted(name)} has no options.", "Add `options:`.")
    if ruling.type == "tick":
        for key in ruling.options:
            (spot / "options" / key).refers("value of a tick", key, ("true", "false"))


def _check_calculator(game: Game, name: str, calculator: Calculator, spot: Spot) -> None:
    check_name(name, spot)
    check_fields(game, calculator.asks, spot / "asks", PAGE_CONTROLS)
    if not calculator.factors and (spot / "factors").written:
        spot.problem(f"The calculator {quoted(name)} has no factors.", "Add some beneath `factors:`.")
    for key, factor in calculator.factors.items():
        at = spot / "factors" / key
        check_name(key, at, PAGE_CONTROLS)
        if not factor.choices and (at / "choices").written:
            at.problem(f"The factor {quoted(key)} has no choices.", "Add some beneath `choices:`.")
        for choice_key, choice in factor.choices.items():
            here = at / "choices" / choice_key
            for other in choice.instead:
                (here / "instead" / other).refers("choice", other, factor.choices)
            if choice.per in calculator.factors:
                (here / "per").problem(
                    f"{quoted(choice.per)} is a factor too.", "Give the count its own name."
                )
            elif choice.per:
                check_name(choice.per, here / "per", PAGE_CONTROLS)
