"""Thin Veneer of Reality: every action works, and Luck pays for it."""

from veneer.engine.games import Rulebook
from veneer.engine.games.thin_veneer import character, foe, party, questions

RULEBOOK = Rulebook(
    sheets={"character": character.SHEET, "party": party.SHEET, "foe": foe.SHEET},
    questions=questions.QUESTIONS,
    implied={"character": character.implied, "foe": foe.implied},
)
