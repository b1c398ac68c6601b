"""Does what the linker would have done, had it known which modules the engine imports."""

import hashlib
import re
import struct
from collections.abc import Collection, Iterable
from dataclasses import replace

from veneer.macros.runtime.trimming import wasm
from veneer.macros.runtime.trimming.parts import FINGERPRINT, PARTS, Part

# The glue declares a variable for each export, then assigns them all in one function.
BINDINGS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
BUILT_IN = struct.Struct("<II")
"""A row of CPython's list of built-in modules: the address of a name, and the slot of a function."""


def trim(glue: str, binary: bytes, caller: str, imported: Collection[str]) -> tuple[str, bytes]:
    """The glue and the module, with only what `caller`, a script, and the imported modules can reach."""
    if hashlib.sha256(binary).hexdigest() != FINGERPRINT:
        raise ValueError("This is not the build of Pyodide whose parts were surveyed.")
    module = wasm.parse(binary)
    glue, mentioned = without_unused_bindings(glue, caller)
    exports = {name: place for name, place in module.exports.items() if {name, f"_{name}"} & mentioned}
    dropped = [part for part in PARTS if not any(name in imported for name in part.modules.split())]
    memory, entrances = memory_without(module, dropped)
    dead_slots = entrances.union(*(slots_of(module, part) for part in dropped))
    roots = [function for slot, function in module.table.items() if slot not in dead_slots]
    roots += [index for kind, index in exports.values() if kind == wasm.FUNCTION]
    live = reachable(module, roots)
    bodies = {function: body if function in live else wasm.TRAP for function, body in module.bodies.items()}
    return glue, wasm.encode(replace(module, exports=exports, bodies=bodies, memory=memory))


def without_unused_bindings(glue: str, caller: str) -> tuple[str, set[str]]:
    """The glue binding only the exports that some script names, and every word that the scripts then hold."""
    bindings = BINDINGS.search(glue)
    assert bindings
    before, after = glue[: bindings.start()], glue[bindings.end() :]
    used = words(before + after + caller)
    variables, assignments = bindings.groups()
    kept = ";".join(line for line in assignments.split(";") if words(line.partition("=Module")[0]) & used)
    used |= words(kept)
    declared = ",".join(variable for variable in variables.split(",") if variable in used)
    return f"{before}var {declared};function assignWasmExports(wasmExports){{{kept}}}{after}", used


def words(script: str) -> set[str]:
    return set(re.findall(r"[\w$]+", script))


def slots_of(module: wasm.Module, part: Part) -> set[int]:
    """A part's runs also hold any public function, such as `free`, that it was the first to point to."""
    public = {
        index
        for name, (kind, index) in module.exports.items()
        if kind == wasm.FUNCTION and not name.startswith(part.exports)
    }
    return {slot for run in part.slots for slot in run if module.table[slot] not in public}


def memory_without(module: wasm.Module, parts: Collection[Part]) -> tuple[bytes, set[int]]:
    """Memory without these parts, whose import is then an ImportError, and the slots that started them."""
    memory = bytearray(module.memory)
    unwanted = {name.encode() for part in parts for name in part.modules.split()}
    [start] = struct.unpack_from("<I", memory, module.globals[module.exports["PyImport_Inittab"][1]])
    kept, entrances, at = b"", set(), start
    while (row := BUILT_IN.unpack_from(memory, at)) != (0, 0):
        name, slot = row
        if bytes(memory[name : memory.index(0, name)]) in unwanted:
            entrances.add(slot)
        else:
            kept += BUILT_IN.pack(*row)
        at += BUILT_IN.size
    memory[start:at] = kept.ljust(at - start, b"\0")
    for part in parts:
        for run in part.memory:
            memory[run.start : run.stop] = bytes(len(run))
    return bytes(memory), entrances


def reachable(module: wasm.Module, roots: Iterable[int]) -> set[int]:
    live: set[int] = set()
    waiting = list(roots)
    while waiting:
        function = waiting.pop()
        if function in module.bodies and function not in live:
            live.add(function)
            waiting += wasm.callees(module.bodies[function])
    return live
