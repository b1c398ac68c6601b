"""The page's JavaScript modules as a few small files, since each request costs a round trip."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from veneer.macros.runtime import node
from veneer.macros.runtime.cache import cached
from veneer.macros.runtime.files import Files, read, write


@dataclass(frozen=True)
class Scripts:
    files: Files
    preloads: list[str]
    """The modules that the page's main script is sure to import."""


def joined(modules: Files) -> Scripts:
    """A module may import the others by their paths, and the packages in package.json by their names."""

    def fill(folder: Path) -> None:
        packages = node.packages()
        write(folder / "sources", modules)
        with node.progress("Joining the page's scripts"):
            node.run(node.HERE / "scripts.js", packages, folder)
        shutil.rmtree(folder / "sources")

    folder = cached("scripts", {**modules, **read(node.HERE, "package-lock.json", "scripts.js")}, fill)
    return Scripts(read(folder / "joined", "**/*.js"), json.loads((folder / "preloads.json").read_bytes()))
