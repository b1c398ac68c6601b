"""What a page needs to run the engine: Pyodide, bytecode, the games and the browser's code."""

from veneer.macros.runtime.publish import Assets, assets

__all__ = ["Assets", "assets"]
