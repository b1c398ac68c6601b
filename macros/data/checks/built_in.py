"""What a built-in game's Python needs from a site's copy of its data."""

from collections.abc import Mapping
from typing import Any

from veneer.engine.sheets.fields import quoted
from veneer.engine.sheets.game import Game
from veneer.macros.data.spots import Spot


def check_needs(game: Game, original: Game, spot: Spot) -> None:
    if spot.report.partial:
        return
    for key in ("numbers", "dice", "rulings", "calculators"):
        _check_kept(getattr(game, key), getattr(original, key), spot / key)


def _check_kept(own: Mapping[str, Any], needed: Mapping[str, Any], spot: Spot) -> None:
    for name in needed.keys() - own.keys():
        spot.problem(f"The game's rules need {quoted(name)} in {spot.name}.", "Put it back.")
