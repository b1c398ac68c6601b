"""Which modules a program can come to import, read from its source."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from importlib.util import resolve_name

# The interpreter imports these from C, or by a codec's name, so no source mentions them.
IMPORTED_IMPLICITLY = """
    _pylong abc copyreg encodings.ascii encodings.cp437 encodings.latin_1 encodings.raw_unicode_escape
    encodings.unicode_escape encodings.utf_16 encodings.utf_8 encodings.utf_8_sig io warnings
"""
# The library imports these only on demand, for work that no page does: command lines, files, other systems,
# and stand-ins for modules that are built in. They still ship if the engine imports them itself.
NEVER_DEMANDED = """
    _py_abc _pydatetime _pydecimal argparse asyncio decimal doctest encodings._win_cp_codecs getopt
    importlib.abc importlib.metadata importlib.readers importlib.resources locale logging
    ntpath pathlib pickle pprint pydoc shutil statistics subprocess tempfile threading traceback
    tracemalloc unicodedata unittest
"""

Sources = Mapping[str, bytes]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def statements(node: ast.AST, certain: bool) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    """Each import, and whether it runs whenever its module is imported."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node, certain
    elif isinstance(node, ast.If) and never_true(node.test):
        for child in node.orelse:
            yield from statements(child, certain)
    elif not isinstance(node, ast.expr):
        certain = certain and isinstance(node, ast.Module | ast.ClassDef)
        for part in ast.iter_child_nodes(node):
            yield from statements(part, certain)


def never_true(test: ast.expr) -> bool:
    return ast.unparse(test).endswith(("TYPE_CHECKING", "__name__ == '__main__'"))


@lru_cache(maxsize=1024)
def imports(path: str, source: bytes) -> tuple[tuple[str, bool], ...]:
    """The names that a file imports. After `from`, a name may be a module or only something in one."""
    return tuple(_imports(path, source))


def _imports(path: str, source: bytes) -> Iterator[tuple[str, bool]]:
    package = path.rpartition("/")[0].replace("/", ".")
    for statement, certain in statements(ast.parse(source, path), certain=True):
        if isinstance(statement, ast.Import):
            yield from ((alias.name, certain) for alias in statement.names)
        else:
            parent = resolve_name("." * statement.level + (statement.module or ""), package)
            yield from ((f"{parent}.{alias.name}", certain) for alias in statement.names)


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]


def reached(wanted: Iterable[str], library: Sources, known: Iterable[str] = ()) -> set[str]:
    """Every name that importing the wanted modules can lead to, with those `known` to be reached."""
    paths = {module_name(path): path for path in library}
    never_demanded = set(NEVER_DEMANDED.split())
    found = set(known)
    waiting = [*wanted, *IMPORTED_IMPLICITLY.split()]
    while waiting:
        for name in with_parents(waiting.pop()):
            if name not in found and (path := paths.get(name)):
                waiting += (
                    other
                    for other, certain in imports(path, library[path])
                    if certain or never_demanded.isdisjoint(with_parents(other))
                )
            found.add(name)
    return found
