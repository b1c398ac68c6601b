"""Sources in, an archive of bytecode out, compressed with xz."""

import json
import lzma
import marshal
import re
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

from veneer.macros.runtime.compiler.imports import Sources, imports, module_name, reached, with_parents
from veneer.macros.runtime.compiler.precompiling import precompiled
from veneer.macros.runtime.compiler.stripping import as_written, without_annotations, without_docstrings

# Flags, date and size: zeros, since there is no source to compare them with.
PYC_HEADER = MAGIC_NUMBER + bytes(12)
# The page's decoder takes as much memory as the dictionary. No file is larger than this one.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 2**21, "pb": 0}]
# _pylong is for long division and the like. It needs decimal only to read or write a number of over 100,000
# digits faster, and goes without when `_decimal` is None.
WITH_DECIMAL = re.compile(rb"^import decimal$|^_unbounded_dec_context\b.*|import _decimal$", re.MULTILINE)


def sources_in(job: str) -> dict[str, bytes]:
    folder = Path(job, "sources")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.py")}


def standard_library() -> dict[str, bytes]:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        sources = {path: stock.read(path) for path in stock.namelist() if path.endswith(".py")}
    sources["_pylong.py"] = WITH_DECIMAL.sub(b"_decimal = None", sources["_pylong.py"])
    return sources


def frozen(name: str) -> bool:
    """Whether the trimmed interpreter holds this module's bytecode itself, perhaps under another name."""
    return name == "zipimport" or name.startswith("importlib._bootstrap")


def marshalled(sources: Sources, compiler: Callable[[str, bytes], CodeType]) -> dict[str, bytes]:
    return {path: marshal.dumps(compiler(path, sources[path])) for path in sources}


def pack(job: str, bytecode: dict[str, bytes], ahead: dict[bytes, bytes]) -> None:
    """As code_loader.py reads it."""
    modules = {module_name(path): (path, bytecode[path]) for path in sorted(bytecode)}
    compress(job, marshal.dumps((modules, ahead)))


def pack_as_zip(job: str, bytecode: dict[str, bytes]) -> None:
    """As Python can read it while it starts."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in sorted(bytecode):
            archive.writestr(ZipInfo(f"{path}c"), PYC_HEADER + bytecode[path])
    compress(job, packed.getvalue())


def compress(job: str, content: bytes) -> None:
    Path(job, "archive.xz").write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, filters=XZ))


def engine(job: str) -> None:
    """Packs the engine, and lists what it imports from outside."""
    sources = {path: source for path, source in sources_in(job).items() if path.startswith("veneer/")}
    ahead = precompiled(f"{job}/sources", map(module_name, sources))
    pack(job, marshalled(sources, without_annotations), ahead)
    names = {name for path in sources for name, _ in imports(path, sources[path])}
    outside = {parent for name in names for parent in with_parents(name) if not name.startswith("veneer.")}
    # Leaving out the standard library's functions and classes lets most edits keep the same library.
    modules = set(map(module_name, standard_library())) | set(sys.builtin_module_names)
    wanted = sorted(name for name in outside if name in modules or "." not in name)
    Path(job, "imports.json").write_text(json.dumps(wanted))


def library(job: str) -> None:
    """Packs what the engine can reach, without docstrings, and lists the built-in modules among it."""
    wanted = json.loads(Path(job, "sources/wanted.json").read_text())
    pack_as_zip(job, _reached(job, ["code_loader", *wanted], standard_library() | sources_in(job), set()))


def game(job: str) -> None:
    """Packs a game as written, with what it reaches in the library and the engine does not."""
    sources, shipped = sources_in(job), json.loads(Path(job, "sources/shipped.json").read_text())
    wanted = [name for path in sources for name, _ in imports(path, sources[path])]
    pack(job, _reached(job, wanted, standard_library(), set(shipped)) | marshalled(sources, as_written), {})


def data(job: str) -> None:
    """Compresses the interpreter's data. The Python that runs a build may have been made without lzma."""
    compress(job, Path(job, "sources/data").read_bytes())


def _reached(job: str, wanted: list[str], library: Sources, shipped: set[str]) -> dict[str, bytes]:
    names = reached(wanted, library, shipped) - shipped
    needed = {name for name in names if not frozen(name)}
    borrowed = {path: source for path, source in library.items() if module_name(path) in needed}
    Path(job, "built-in.json").write_text(json.dumps(sorted(names & set(sys.builtin_module_names))))
    Path(job, "reached.json").write_text(json.dumps(sorted(names)))
    return marshalled(borrowed, without_docstrings)
