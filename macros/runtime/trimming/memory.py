"""The interpreter's constants and static data, without what nothing will read."""

import re
import struct
from collections.abc import Collection, Iterator

from veneer.macros.runtime.trimming import wasm
from veneer.macros.runtime.trimming.parts import CONSTANTS, LITERALS, Part

BUILT_IN = struct.Struct("<II")
"""A row of CPython's list of built-in modules: the address of a name, and the slot of a function."""
FROZEN = struct.Struct("<IIII")
"""A row of a list of frozen modules: the addresses of a name and of bytecode, its size, and a flag."""
LITERAL = re.compile(rb"[^\0]+")
PROSE = re.compile(rb"(?<=\0)(?=[^\0]*[a-z]{2} [a-z]{2})[ -~\n]{24,}+(?=\0)")


class Memory:
    def __init__(self, module: wasm.Module) -> None:
        self.module, self.content = module, bytearray(module.memory)

    def erase(self, run: range) -> None:
        self.content[run.start : run.stop] = bytes(len(run))

    def rows(self, pointer: str, row: struct.Struct) -> Iterator[tuple[range, tuple[int, ...]]]:
        """The place and the values of each row of the list that an exported variable points to."""
        [at] = struct.unpack_from("<I", self.content, self.module.globals[self.module.exports[pointer][1]])
        while any(values := row.unpack_from(self.content, at)):
            yield range(at, at + row.size), values
            at += row.size

    def drop_parts(self, parts: Collection[Part]) -> set[int]:
        """Importing them is then an ImportError. Gives the slots of the functions that started them."""
        unwanted = {name.encode() for part in parts for name in part.modules.split()}
        rows = list(self.rows("PyImport_Inittab", BUILT_IN))
        kept, init_slots = b"", set()
        for _, (name, slot) in rows:
            if bytes(self.content[name : self.content.index(0, name)]) in unwanted:
                init_slots.add(slot)
            else:
                kept += BUILT_IN.pack(name, slot)
        start, stop = rows[0][0].start, rows[-1][0].stop
        self.content[start:stop] = kept.ljust(stop - start, b"\0")
        for part in parts:
            for run in part.memory:
                self.erase(run)
        return init_slots

    def drop_frozen_modules(self) -> None:
        """All but the import system. The library has those that are needed, in less room."""
        for pointer in ("_PyImport_FrozenStdlib", "_PyImport_FrozenTest"):
            for place, (_, code, size, _) in list(self.rows(pointer, FROZEN)):
                self.erase(range(code, code + size))
                self.erase(place)

    def drop_unread_text(self, in_code: set[int]) -> None:
        """Erases docstrings, and the literals of code that is gone. `in_code` is each number in live code."""
        aligned = self.content[LITERALS.stop : len(self.content) // 4 * 4]
        in_data = {word for [word] in struct.iter_unpack("<I", aligned)}
        # Any number that could be an address within a literal keeps it.
        for text in self._texts(LITERAL, LITERALS):
            if in_code.isdisjoint(text) and in_data.isdisjoint(text):
                self.erase(text)
        # A docstring is a named constant that a table points to, and no code does.
        for text in self._texts(PROSE, CONSTANTS):
            if text.start in in_data and in_code.isdisjoint(text):
                self.erase(text)

    def _texts(self, pattern: re.Pattern[bytes], region: range) -> list[range]:
        return [range(*text.span()) for text in pattern.finditer(self.content, region.start, region.stop)]
