"""Runs Python in the very bundle that a site ships, under Node."""

import json
import lzma
import tempfile
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from veneer.macros.runtime import node
from veneer.macros.runtime.bundle import bundle, engine_sources
from veneer.macros.runtime.files import write

BUILT_IN = ("veneer.engine.games.thin_veneer", "veneer.engine.games.larger_than_life")
RESUME = "resume"
"""In place of a call: carry on in a new interpreter, from a snapshot of this one."""


def run_shipped(calls, probe="", engine=None, modules=()):
    """What each (module, function[, text]) gives, or its traceback. `probe` is an extra module."""
    shipped = bundle(engine or engine_sources(), modules)
    with ZipFile(library := BytesIO(lzma.decompress(shipped.library)), "a") as archive:
        archive.writestr("probe.py", probe)
    archives = [shipped.engine, *shipped.code.values(), shipped.on_demand]
    files = {
        "glue": shipped.glue,
        "wasm": shipped.wasm,
        "data": lzma.decompress(shipped.data),
        "library": library.getvalue(),
        **{f"code-{index}": lzma.decompress(code) for index, code in enumerate(archives)},
        "calls.json": json.dumps(calls).encode(),
    }
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), files)
        return json.loads(node.run(Path(__file__).with_suffix(".js"), folder))
