"""The engine and its library as archives of bytecode, compiled by Pyodide itself so that they always match."""

from importlib.util import find_spec
from pathlib import Path

from veneer.macros.runtime import node
from veneer.macros.runtime.cache import Files, cached, read, write

ENGINE = node.HERE.parents[1] / "engine"
DEPENDENCIES = ("htpy", "markupsafe")


def compiled(part: str, step: str, sources: Files) -> Path:
    def fill(folder: Path) -> None:
        packages = node.packages()
        write(folder / "sources", sources)
        with node.progress(step):
            node.run(node.HERE / "compiler/run.js", packages, folder, part)

    return cached(part, {**sources, **read(node.HERE, "package-lock.json", "compiler/*.*")}, fill)


def under(folder: str, files: Files) -> dict[str, bytes]:
    return {f"{folder}/{path}": content for path, content in files.items()}


def package_sources(name: str) -> Files:
    spec = find_spec(name)
    assert spec
    assert spec.origin
    return under(name, read(Path(spec.origin).parent, "**/*.py"))


def archives(engine_sources: Files) -> tuple[bytes, bytes]:
    """The gzipped engine, and the gzipped library of all that it imports."""
    sources = {"veneer/__init__.py": b"", **under("veneer/engine", engine_sources)}
    engine = compiled("engine", "Compiling the rules engine", sources)
    sources = {"wanted.json": (engine / "imports.json").read_bytes()}
    for name in DEPENDENCIES:
        sources |= package_sources(name)
    library = compiled("library", "Compiling Python's library", sources)
    return (engine / "archive.gz").read_bytes(), (library / "archive.gz").read_bytes()
