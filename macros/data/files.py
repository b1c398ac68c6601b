"""Finding the YAML in data/, without ever leaving the site."""

from collections.abc import Iterator
from pathlib import Path

from veneer.macros.data.nodes import LONGEST_FILE
from veneer.macros.problems import Problem

SUFFIXES = (".yaml", ".yml")
MOST_FILES = 500
MOST_BYTES = 8_000_000

Files = tuple[tuple[str, bytes], ...]
"""Each file's path within the site, with its content."""


class Shelf:
    """Hands out one site's files, within the limits, and keeps the reasons for any that it holds back."""

    def __init__(self, site_folder: Path) -> None:
        self.site_folder = site_folder.resolve()
        self.problems: list[Problem] = []
        self.count = self.size = 0

    def folders(self, folder: Path) -> list[Path]:
        return [path for path in self._entries(folder) if path.is_dir() and self._is_inside(path)]

    def files(self, folder: Path) -> Files:
        paths = self._entries(folder)
        for path in paths:
            if path.name.lower().endswith((".yaml.txt", ".yml.txt")):
                self.refuse(
                    path, "An editor has added .txt to this file's name.", "Rename it to end in .yaml."
                )
        wanted = (path for path in paths if path.suffix.lower() in SUFFIXES and self._is_inside(path))
        return tuple(entry for path in wanted for entry in self._read(path))

    def game_files(self, folder: Path) -> Files:
        for inner in self.folders(folder):
            if any(path.suffix.lower() in SUFFIXES for path in self._entries(inner)):
                self.refuse(inner, "YAML in this folder would not be read.", "Move it up into the game's.")
        return self.files(folder)

    def refuse(self, path: Path, cause: str, fix: str) -> None:
        self.problems.append(Problem(self._name(path), None, cause, fix))

    def _entries(self, folder: Path) -> list[Path]:
        """Hidden files are passed over: editors and macOS leave their own beside the GM's."""
        if not self._is_inside(folder):
            return []
        try:
            return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~", "__")))
        except OSError as error:
            self.refuse(
                folder, f"The folder cannot be read: {error.strerror}.", "Each game needs data/<game>/."
            )
            return []

    def _is_inside(self, path: Path) -> bool:
        if path.is_symlink() and not (path.exists() and path.resolve().is_relative_to(self.site_folder)):
            self.refuse(path, "This symlink leads outside the site, or nowhere.", "Replace it with a copy.")
            return False
        return True

    def _read(self, path: Path) -> Iterator[tuple[str, bytes]]:
        if self.count > MOST_FILES or self.size > MOST_BYTES:
            return
        if not path.is_file():
            self.refuse(path, "This is not an ordinary file.", "Remove or rename it.")
            return
        if (size := path.stat().st_size) > LONGEST_FILE:
            self.refuse(
                path, f"The file is over the limit of {LONGEST_FILE:,} bytes.", "Split it into several."
            )
            return
        self.count, self.size = self.count + 1, self.size + size
        if self.count > MOST_FILES or self.size > MOST_BYTES:
            cause = f"data/ is over the limit of {MOST_FILES} files or {MOST_BYTES:,} bytes."
            self.refuse(path, cause, "Move some games to a site of their own.")
            return
        try:
            yield self._name(path), path.read_bytes()
        except OSError as error:
            self.refuse(path, f"The file cannot be read: {error.strerror}.", "Check its permissions.")

    def _name(self, path: Path) -> str:
        return path.relative_to(self.site_folder).as_posix()
