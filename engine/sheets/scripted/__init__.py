"""Derived values and moves that are written in YAML."""

from veneer.engine.sheets.scripted.moves import play
from veneer.engine.sheets.scripted.names import derive

__all__ = ["derive", "play"]
