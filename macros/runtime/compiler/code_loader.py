"""The page's first module. It travels with the library, and lets the worker add code as that arrives.

Its unused imports are what every answer needs, so that they load while the engine is still downloading.
"""

import dataclasses
import fractions  # noqa: F401
import json  # noqa: F401
import marshal
import os
import sys
import urllib.parse  # noqa: F401
from importlib.machinery import ModuleSpec
from importlib.util import source_hash
from types import ModuleType
from typing import Any

import htpy  # noqa: F401


class NotFetchedError(ImportError):
    """The worker looks for this, since the module may be one that is fetched on demand."""


class Importer:
    """Imports from memory, which takes a fraction of the time that zipimport does."""

    def __init__(self) -> None:
        self.modules: dict[str, tuple[str, bytes]] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.modules:
            if name.startswith("veneer.engine."):
                raise NotFetchedError(name)
            return None
        path, _bytecode = self.modules[name]
        spec = ModuleSpec(name, self, origin=path, is_package=path.endswith("/__init__.py"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.modules[module.__name__][1]), vars(module))


def _make_methods(text: str, *scopes: Any) -> None:
    """`dataclasses` writes each class's methods as text to run. The build has compiled the engine's."""
    bytecode = _precompiled.get(source_hash(text.encode()))
    exec(marshal.loads(bytecode) if bytecode else text, *scopes)


def _make_pattern(text: str, flags: int) -> object:
    """It has compiled the engine's regular expressions too."""
    parts = None if flags else _precompiled.get(source_hash(ascii(text).encode()))
    return _sre.compile(text, *marshal.loads(parts)) if parts else _compile_pattern(text, flags)


_importer = Importer()
_precompiled: dict[bytes, bytes] = {}
sys.meta_path.insert(0, _importer)
vars(dataclasses)["exec"] = _make_methods
_sre, _re_compiler = sys.modules["_sre"], sys.modules["re._compiler"]
_compile_pattern, vars(_re_compiler)["compile"] = _re_compiler.compile, _make_pattern


def add(path: str) -> None:
    """Takes in a file that archive.py has packed."""
    with open(path, "rb") as archive:  # noqa: PTH123
        modules, precompiled = marshal.loads(archive.read())
    _importer.modules.update(modules)
    _precompiled.update(precompiled)
    os.remove(path)  # noqa: PTH107
