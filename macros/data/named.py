"""Defaults that name one of the game's numbers or dice, and so follow it."""

import re
from dataclasses import replace

from veneer.engine.sheets.game import Game
from veneer.engine.sheets.layout import Field, Layout
from veneer.macros.data.defaults import NUMBERS


def with_named_defaults(layout: Layout, game: Game) -> Layout:
    return replace(layout, fields={name: _named(field, game) for name, field in layout.fields.items()})


def _named(field: Field, game: Game) -> Field:
    name = str(field.default)
    if field.type in NUMBERS and name in game.numbers:
        return replace(field, default=game.numbers[name])
    if field.type in ("dice", "choice") and not field.options and name in game.dice:
        # A sheet calls a lone die d6, as players do.
        return replace(field, default=re.sub("^1(?=d)", "", game.dice[name]))
    return field
