"""What the worker runs: the engine and its library as bytecode, and an interpreter cut down to suit them."""

import json
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from veneer.macros.runtime import node
from veneer.macros.runtime.cache import cached
from veneer.macros.runtime.files import Files, read, under, write
from veneer.macros.runtime.game_code import game_sources
from veneer.macros.runtime.trimming.trim import trim

ENGINE = node.HERE.parents[1] / "engine"
BROWSER = node.HERE.parent / "browser"
ARCHIVE = "archive.xz"
DEPENDENCIES = ("htpy", "markupsafe")
ON_DEMAND = re.compile(r"(sheets|widgets)/live/(?!__init__|setup)")
"""The engine's files that the page fetches, all together, only when a request imports one.

Other files must import them inside functions.
"""


@dataclass(frozen=True)
class Bundle:
    """The archives of bytecode and the interpreter's data are compressed with xz."""

    engine: bytes
    library: bytes
    glue: bytes
    wasm: bytes
    data: bytes
    code: Files
    """Each game's Python by its module, with whatever it imports that the engine does not."""
    on_demand: bytes
    """The rest of the engine, likewise."""


def engine_sources() -> Files:
    """All of the engine but the packages of the built-in games, which are fetched as any game's are."""
    sources = read(ENGINE, "**/*.py")
    return {path: source for path, source in sources.items() if not re.match("games/.*/", path)}


def bundle(engine_sources: Files, modules: Iterable[str] = ()) -> Bundle:
    """Each stage is cached by what it takes from the one before, so most edits redo only the first."""
    later = {path: source for path, source in engine_sources.items() if ON_DEMAND.match(path)}
    first = {path: source for path, source in engine_sources.items() if path not in later}
    borrowed = {path: source for name in DEPENDENCIES for path, source in package_sources(name).items()}
    sources = {"veneer/__init__.py": b"", **under("veneer/engine", first), **borrowed}
    engine = compiled("engine", "Compiling the rules engine", sources)
    sources = {
        "wanted.json": engine["imports.json"],
        **read(node.HERE / "compiler", "code_loader.py"),
        **borrowed,
    }
    library = compiled("library", "Compiling Python's library", sources)
    shipped = {"shipped.json": library["reached.json"]}
    games = {name: compiled("game", f"Compiling {name}", game_sources(name) | shipped) for name in modules}
    rest = compiled("game", "Compiling the rest of the engine", under("veneer/engine", later) | shipped)
    parts = (library, rest, *games.values())
    built_in = {name for part in parts for name in json.loads(part["built-in.json"])}
    interpreter = trimmed(json.dumps(sorted(built_in)).encode())
    data = compiled("data", "Compressing Pyodide's data", {"data": interpreter["data"]})
    return Bundle(
        engine=engine[ARCHIVE],
        library=library[ARCHIVE],
        glue=interpreter["glue"],
        wasm=interpreter["wasm"],
        data=data[ARCHIVE],
        code={name: part[ARCHIVE] for name, part in games.items()},
        on_demand=rest[ARCHIVE],
    )


def package_sources(name: str) -> Files:
    spec = find_spec(name)
    assert spec
    assert spec.origin
    return under(name, read(Path(spec.origin).parent, "**/*.py"))


def compiled(part: str, step: str, sources: Files) -> Files:
    """Pyodide itself does the compiling, so the bytecode always matches it."""

    def fill(folder: Path) -> None:
        packages = node.packages()
        write(folder / "sources", sources)
        with node.progress(step):
            node.run(node.HERE / "compiler/run.js", packages, folder, part)
        shutil.rmtree(folder / "sources")

    tools = read(node.HERE, "package-lock.json", "compiler/*.*")
    return read(cached(part, {**sources, **tools}, fill), "*.*")


def trimmed(built_in: bytes) -> Files:
    caller = (BROWSER / "engine/python.js").read_bytes()

    def fill(folder: Path) -> None:
        stock = read(node.packages() / "pyodide", "pyodide.asm.*")
        with node.progress("Trimming Pyodide"):
            glue, wasm = stock["pyodide.asm.mjs"].decode(), stock["pyodide.asm.wasm"]
            glue, wasm, data = trim(glue, wasm, caller.decode(), json.loads(built_in))
        write(folder, {"glue": glue.encode(), "wasm": wasm, "data": data})

    inputs = {"caller": caller, "built-in": built_in, **read(node.HERE, "package-lock.json", "trimming/*.*")}
    return read(cached("interpreter", inputs, fill), "*")
