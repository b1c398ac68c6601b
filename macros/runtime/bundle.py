"""What the worker runs: the engine and its library as bytecode, and an interpreter cut down to suit them."""

import json
import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from veneer.macros.runtime import node
from veneer.macros.runtime.cache import Files, cached, read, under, write
from veneer.macros.runtime.trimming.trim import trim

ENGINE = node.HERE.parents[1] / "engine"
BROWSER = node.HERE.parent / "browser"
DEPENDENCIES = ("htpy", "markupsafe")


@dataclass(frozen=True)
class Bundle:
    """The engine and the library are gzipped zips."""

    engine: bytes
    library: bytes
    glue: bytes
    wasm: bytes


def bundle(engine_sources: Files) -> Bundle:
    """Each stage is cached by what it takes from the one before, so most edits redo only the first."""
    sources = {"veneer/__init__.py": b"", **under("veneer/engine", engine_sources)}
    engine = compiled("engine", "Compiling the rules engine", sources)
    sources = {"wanted.json": engine["imports.json"]}
    for name in DEPENDENCIES:
        sources |= package_sources(name)
    library = compiled("library", "Compiling Python's library", sources)
    interpreter = trimmed(library["built-in.json"])
    return Bundle(engine["archive.gz"], library["archive.gz"], interpreter["glue"], interpreter["wasm"])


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
            glue, wasm = trim(glue, wasm, caller.decode(), json.loads(built_in))
        write(folder, {"glue": glue.encode(), "wasm": wasm})

    inputs = {"caller": caller, "built-in": built_in, **read(node.HERE, "package-lock.json", "trimming/*.py")}
    return read(cached("interpreter", inputs, fill), "*")
