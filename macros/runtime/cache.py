"""Folders that are made once, named by what they were made from."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from veneer.macros.problems import Problem, ProblemsError
from veneer.macros.runtime.files import Files, digest


def cache_folder() -> Path:
    return Path(os.environ.get("VENEER_CACHE") or user_cache_path("veneer")).absolute()


def cached(name: str, inputs: Files, fill: Callable[[Path], None]) -> Path:
    """The folder for these inputs, filled now if it never was. It appears whole or not at all."""
    folder = cache_folder() / f"{name}-{digest(inputs)}"
    try:
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder.parent) as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    except OSError as error:
        # The rename fails when another build got there first, with the same bytes.
        if not folder.is_dir():
            cause = f"Veneer cannot fill its cache in {folder.parent}: {error.strerror}."
            fix = "Set VENEER_CACHE to a folder that you can write to."
            raise ProblemsError([Problem(None, None, cause, fix)]) from error
    return folder
