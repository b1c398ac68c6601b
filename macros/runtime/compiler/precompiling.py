"""Compiles the engine's dataclasses and regular expressions ahead of time.

In the page, that would be most of its import time. code_loader.py looks them up.
"""

import dataclasses
import marshal
import re
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import source_hash
from typing import Any


def precompiled(folder: str, modules: Iterable[str]) -> dict[bytes, bytes]:
    """What importing these modules compiles, marshalled, by the hash of its text."""
    found = {}
    sre = import_module("_sre")
    assemble = sre.compile

    def make_methods(text: str, *scopes: Any) -> None:
        code = compile(text, "<string>", "exec", dont_inherit=True)
        found[source_hash(text.encode())] = marshal.dumps(code)
        exec(code, *scopes)

    def make_pattern(text: str, flags: int, code: list[int], *groups: Any) -> object:
        # Only a pattern that has just the usual flags, since it is known by its text alone.
        if flags == re.UNICODE:
            found[source_hash(ascii(text).encode())] = marshal.dumps((flags, [*map(int, code)], *groups))
        return assemble(text, flags, code, *groups)

    sys.path.append(folder)
    sys.modules["veneer"].__path__ = [f"{folder}/veneer"]
    vars(dataclasses)["exec"], vars(sre)["compile"] = make_methods, make_pattern
    for module in sorted(modules):
        import_module(module)
    return found
