"""A site's whole data/ folder."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from veneer.engine.games import code_of
from veneer.engine.sheets.fields import quoted
from veneer.engine.sheets.game import Game
from veneer.macros.data.building import built
from veneer.macros.data.files import Files, Shelf
from veneer.macros.data.games import loaded_game, merged
from veneer.macros.data.links import Link
from veneer.macros.data.spots import Spot, spot_in
from veneer.macros.problems import ProblemsError

DATA_VERSION = 1
PACKAGE_FOLDER = Path(__file__).resolve().parents[2]
SITE_FILES = ("data/site.yaml", "data/site.yml")
SITE_ID = re.compile(r"[\w-]{1,64}")
NOT_IN_GAME_ID = re.compile(r"""[#?%&:\\/"<>|*\x00-\x1f\ud800-\udfff]""")
SITE_PAGES = ("assets", "characters", "dice", "search")


@dataclass(frozen=True)
class Stamp:
    """What data/site.yaml holds."""

    version: int
    """The version of the data format."""
    id: str
    """The site's permanent id. Players' sheets are saved under it."""


@dataclass(frozen=True)
class SiteData:
    """Everything in data/, complete and checked. A game whose files have not changed is the same object."""

    id: str
    games: dict[str, Game]
    links: list[Link] = field(default_factory=list)


def load(site_folder: Path | str) -> SiteData:
    """Read and check a site's data, or raise ProblemsError with all that is wrong."""
    shelf = Shelf(Path(site_folder))
    folder = shelf.site_folder / "data"
    spot = spot_in(SITE_FILES[0])
    site_id = _site_id(shelf.files(folder), spot)
    games = {}
    for path in shelf.folders(folder):
        if NOT_IN_GAME_ID.search(path.name) or path.name.lower() in SITE_PAGES:
            cause = f"{quoted(path.name)} cannot be a game's address."
            shelf.refuse(
                path, cause, f"Name it with letters, digits and dashes, but not {', '.join(SITE_PAGES)}."
            )
        elif files := shelf.game_files(path):
            games[path.name] = files
    # A file that was held back would only make others seem wrong.
    if shelf.problems:
        raise ProblemsError(shelf.problems + spot.report.problems)
    loaded = {name: loaded_game(name, files, packaged_files(name)) for name, files in games.items()}
    if problems := spot.report.problems + [problem for one in loaded.values() for problem in one.problems]:
        raise ProblemsError(problems)
    links = [link for one in loaded.values() for link in one.links]
    return SiteData(site_id, {name: one.game for name, one in loaded.items()}, links)


def packaged_files(game_id: str) -> Files:
    """A built-in game's own files, from which a site gets the sheets that it does not declare."""
    return Shelf(PACKAGE_FOLDER).files(PACKAGE_FOLDER / "data" / game_id) if code_of(game_id).sheets else ()


def _site_id(files: Files, spot: Spot) -> str:
    for file, _ in files:
        if file not in SITE_FILES:
            stray = Spot(spot.report, (file,)).mark((file, None))
            stray.problem("This file belongs to no game.", "Move it into a game's folder, data/<game>/.")
    if not (files := tuple(entry for entry in files if entry[0] in SITE_FILES)):
        spot.problem("This file is missing.", f"Write it, with `version: {DATA_VERSION}` and `id: any-name`.")
        return ""
    tree = merged(files, spot)
    if spot.report.partial:
        return ""
    stamp: Stamp = built(Stamp, tree, spot)
    if stamp.version > DATA_VERSION:
        cause = f"This data is version {stamp.version}, newer than the {DATA_VERSION} that this Veneer reads."
        # Anything else that looks wrong may be right in that version.
        spot.report.problems.clear()
        (spot / "version").problem(cause, "Upgrade Veneer.")
        raise ProblemsError(spot.report.problems)
    if "id" in tree and not SITE_ID.fullmatch(stamp.id):
        (spot / "id").problem(
            f"{quoted(stamp.id)} cannot be a site's id.", "Use up to 64 letters, digits and dashes."
        )
    return stamp.id
