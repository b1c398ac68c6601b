"""Larger Than Life: Surreality, a fourth resource for the Endeavor engine."""

from veneer.engine.games import Rulebook
from veneer.engine.games.larger_than_life import bare_roll, character, karma, miracle, questions, worksheets

RULEBOOK = Rulebook(
    sheets={
        "character": character.SHEET,
        "secrets": karma.SECRETS,
        "percentile": bare_roll.PERCENTILE,
        "sousreal": worksheets.SOUSREAL,
        "reality-combat": worksheets.REALITY_COMBAT,
    },
    questions=questions.QUESTIONS,
    verdicts={"miracle": miracle.verdict},
    implied={"character": character.implied},
)
