"""The sources that the page needs in order to import one game's Python."""

import sys
from importlib.util import find_spec
from typing import Any

from veneer.macros.problems import Problem, ProblemsError
from veneer.macros.runtime.compiler.imports import imports, with_parents

IN_THE_ENGINE = ("veneer.engine.dice", "veneer.engine.rules", "veneer.engine.sheets", "veneer.engine.widgets")


def game_sources(module: str) -> dict[str, bytes]:
    """The module and all that it imports, by path, but for the standard library and the engine."""
    sources: dict[str, bytes] = {}
    waiting, seen = [(module, True)], {"veneer", "veneer.engine", "veneer.engine.games"}
    while waiting:
        wanted, is_certain = waiting.pop()
        for name in with_parents(wanted):
            if name in seen or name.startswith(IN_THE_ENGINE) or _top(name) in sys.stdlib_module_names:
                continue
            seen.add(name)
            if found := _source(name, is_certain):
                sources.update([found])
                waiting += (
                    (one, certain and is_certain)
                    for one, certain in imports(*found)
                    if certain or _follows_late_import(module, name, one)
                )
    return sources


def _source(name: str, certain: bool) -> tuple[str, bytes] | None:
    try:
        spec: Any = find_spec(name)
    except ModuleNotFoundError:
        return None  # it is a name within a module
    if not spec:
        return None
    text = spec.loader.get_source(name) if spec.loader else ""
    if text is None and not certain:
        return None  # such as a speed-up in C
    if name.startswith("veneer.macros") or text is None:
        cause = f"A game's Python imports {name}, which cannot run in the page."
        raise ProblemsError([Problem(None, None, cause, "Use the standard library, or pure Python.")])
    ending = ".py" if spec.submodule_search_locations is None else "/__init__.py"
    return name.replace(".", "/") + ending, text.encode()


def _follows_late_import(module: str, importer: str, name: str) -> bool:
    """Whether to follow an import made on demand. If a library so imports another, that is optional."""
    return _top(importer) in (_top(module), _top(name))


def _top(name: str) -> str:
    return name.partition(".")[0]
