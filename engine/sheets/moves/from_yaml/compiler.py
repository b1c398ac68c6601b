"""A sheet's YAML as the same functions that a game's Python gives."""

from dataclasses import replace
from functools import partial
from typing import Any

from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.model.layout import Layout
from veneer.engine.sheets.moves.from_yaml.derived import derived_value
from veneer.engine.sheets.moves.from_yaml.standing import after_move
from veneer.engine.sheets.moves.from_yaml.whole_move import play
from veneer.engine.sheets.moves.rulebook import SheetRules, joined


def compiled(game: Game, layout: Layout, python: SheetRules) -> SheetRules:
    """The sheet's functions. Standing rules and entries act after the moves that are in Python too."""
    moves = {
        name: partial(play, layout, name, game.arguments(layout, move)) for name, move in layout.moves.items()
    }
    derived: dict[str, Any] = {name: partial(derived_value, layout, name) for name in layout.derived}
    if layout.holders or any(one.whenever for one in game.sheets.values()):
        python = replace(python, moves={name: partial(after_move, one) for name, one in python.moves.items()})
    return joined(SheetRules(moves, derived), python)
