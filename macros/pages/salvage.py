"""What can be had from a broken data/, so that the pages' problems are reported in the same run."""

import re
from dataclasses import dataclass
from pathlib import Path

from veneer.macros.data import SiteData, load
from veneer.macros.data.files import Shelf
from veneer.macros.data.games import loaded_game
from veneer.macros.data.site import packaged_files
from veneer.macros.pages.generated import GM_PAGE
from veneer.macros.problems import Problem, ProblemsError

_WORD = re.compile(r"[\w-]+")
_NAMED = re.compile(r"“[^”]*?([\w-]+)(?:\.md|/)?”")


@dataclass(frozen=True)
class Salvage:
    """A site's data, as far as it could be read."""

    data: SiteData
    problems: tuple[Problem, ...] = ()
    doubtful: frozenset[str] | None = None
    """Every word of the broken games' files; None if some file could not even be opened."""

    def may_explain(self, problem: Problem) -> bool:
        """Whether a failed macro or link may be only an echo of what is wrong in data/."""
        if not self.problems:
            return False
        named = _NAMED.search(problem.cause)
        return not (named and problem.line) or self.doubtful is None or named[1] in self.doubtful


def salvaged(folder: Path) -> Salvage:
    """Load a site's data, keeping its problems for later."""
    try:
        return Salvage(load(folder))
    except ProblemsError as error:
        problems = tuple(error.problems)
    shelf, data = Shelf(folder), SiteData("", {})
    words = {GM_PAGE.removesuffix(".md")}
    for path in shelf.folders(folder / "data"):
        files, packaged = shelf.files(path), packaged_files(path.name)
        loaded = loaded_game(path.name, files, packaged)
        data.games[path.name] = loaded.game
        data.links.extend(loaded.links)
        for _, content in (*files, *packaged) if loaded.problems else ():
            words.update(_WORD.findall(content.decode(errors="ignore").replace("\0", "")))
    return Salvage(data, problems, None if shelf.problems else frozenset(words))
