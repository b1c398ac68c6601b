"""The folder that a site is built into: whose it is, and how it is replaced all at once."""

import json
import os
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter, ValidationError

from veneer.macros.folder import default_id
from veneer.macros.problems import Problem, ProblemsError
from veneer.macros.site.scratch import scratch_folder

BUILD_INFO = ".veneer.json"


@dataclass(frozen=True)
class BuildInfo:
    """What a build leaves in its folder, so that the next one knows what is Veneer's to replace."""

    site: str
    files: list[str]


def build_info_in(folder: Path) -> BuildInfo | None:
    """What the last build left in a folder, if Veneer built there."""
    path = folder / BUILD_INFO
    try:
        return TypeAdapter(BuildInfo).validate_json(path.read_bytes()) if path.is_file() else None
    except ValidationError:
        return None


def check_destination(folder: Path, site_id: str, site: Path, pages: Path) -> None:
    """Refuse a folder unless it is new, empty or this site's last build."""
    info = build_info_in(folder)
    # A build may lie among loose pages in the site's own folder, as it is never taken for pages.
    sources = {pages, site / "data"} - {site}
    if site.is_relative_to(folder) or any(
        one.is_relative_to(folder) or folder.is_relative_to(one) for one in sources
    ):
        cause = "overlaps the site's own files"
    elif not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    elif info is None:
        cause = "holds files that Veneer did not write" if folder.is_dir() else "is a file"
    elif info.site not in (site_id, default_id(site)):
        cause = "holds another site's build"
    else:
        return
    fix = "Nothing was changed. Build into a new or empty folder, with --out."
    raise ProblemsError([Problem(None, None, f"{folder} {cause}.", fix)])


class Staging:
    """A place to build beside the destination, so that a failed build touches nothing."""

    def __init__(self, destination: Path) -> None:
        self.destination, self._cleanup = destination, ExitStack()
        beside = next(folder for folder in destination.parents if folder.exists())
        self.folder = self._cleanup.enter_context(scratch_folder(beside)) / "new"
        self.folder.mkdir()

    def publish(self, site_id: str) -> None:
        """Replace the last build's files with this one's. Files that others put there never move."""
        destination, new = self.destination, files_in(self.folder)
        last = build_info_in(destination) or BuildInfo(site_id, [])
        there = files_in(destination)
        folders = {str(parent) for name in new for parent in PurePosixPath(name).parents[:-1]}
        # A file or a symlink may stand where this build needs a folder.
        old = sorted({*new, *folders, *last.files}.intersection(there))
        destination.mkdir(parents=True, exist_ok=True)
        # If the process is killed in mid-swap, the next build knows the files of both as its own.
        self._write_info(BuildInfo(site_id, sorted({*old, *new})))
        with ExitStack() as undo:
            undo.callback(self._write_info, last)
            _move(_outermost(old, set(there) - set(old)), destination, self.folder.with_name("old"), undo)
            kept = [path.name for path in destination.iterdir()]
            _move(_outermost(new, kept), self.folder, destination, undo)
            self._write_info(BuildInfo(site_id, new))
            undo.pop_all()
        self.discard()

    def discard(self) -> None:
        """Remove what is left of the staging."""
        self._cleanup.close()

    def _write_info(self, info: BuildInfo) -> None:
        draft = self.folder.with_name(BUILD_INFO)
        draft.write_text(json.dumps(asdict(info), indent=0), newline="\n")
        draft.replace(self.destination / BUILD_INFO)


def files_in(folder: Path) -> list[str]:
    """The path of every file and symlink under a folder, in order."""
    return sorted(
        Path(parent, name).relative_to(folder).as_posix()
        for parent, folders, names in os.walk(folder)
        for name in (*names, *(one for one in folders if Path(parent, one).is_symlink()))
    )


def _outermost(names: list[str], mixed: Iterable[str]) -> list[str]:
    """The same files, as whole folders wherever those hold nothing of `mixed`."""
    tops = {name.partition("/")[0] for name in mixed}
    return sorted({name if (top := name.partition("/")[0]) in tops else top for name in names})


def _move(names: list[str], source: Path, target: Path, undo: ExitStack) -> None:
    """Move files and folders, and remove the folders which that empties."""
    for name in names:
        undo.callback(_move_back, target / name, source / name)
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).rename(target / name)
    for folder in sorted({one for name in names for one in PurePosixPath(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (source / folder).rmdir()


def _move_back(moved: Path, original: Path) -> None:
    if not os.path.lexists(original):
        original.parent.mkdir(parents=True, exist_ok=True)
        moved.rename(original)
