"""Pages at the addresses that a game, a sheet or a page used to have, so that old bookmarks still open."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from pathlib import PurePosixPath
from urllib.parse import quote

import htpy as h

from veneer.engine.language import _
from veneer.engine.sheets.model.game import Game
from veneer.macros.pages.source import Source
from veneer.macros.problems import Level, Problem

# Only a script can pass on the fragment, which holds the sheet.
FORWARD = h.script["location.replace(document.links[0].href + location.hash)"]
# With no dot but that of .html, it can neither leave the site nor name a hidden file.
_PERMALINK = re.compile(r"/?((?:[\w-]{1,60}/){0,9}[\w-]{1,60})(?:/|(\.html))?")
TAKEN = "Another page or file has it. Change it, or take it out of the front matter."
UNUSABLE = "It may hold only letters, digits, -, _, / and a final .html."


def forwarding_pages(
    games: Iterable[Game], sources: Mapping[str, Source], outputs: Mapping[str, str], html_addresses: bool
) -> tuple[dict[str, bytes], list[Problem]]:
    """Each one's HTML by its path in the site, and a warning for each permalink that gets none.

    They go only where none of the site's `outputs` does.
    """
    taken = {"404.html", *(output.casefold() for output in outputs.values())}
    moved = {old: new for old, new in _renamed(games, html_addresses) if _is_free(old, taken)}
    problems = []
    for path, source in sources.items():
        for permalink in source.permalinks:
            old, new = _path_of(permalink), outputs[path]
            if old and _is_free(old, taken) and moved.setdefault(old, new) == new:
                continue
            if old != new:
                cause = f"The old address “{permalink[:100]}” cannot forward to this page."
                problems.append(
                    Problem(source.file, None, cause, TAKEN if old else UNUSABLE, level=Level.WARNING)
                )
    pages = {
        old: _page(old, new if html_addresses else new.removesuffix("index.html"))
        for old, new in moved.items()
        if old != new
    }
    return pages, problems


def _is_free(path: str, taken: Set[str]) -> bool:
    return taken.isdisjoint([path.casefold(), *map(str, PurePosixPath(path.casefold()).parents)])


def _path_of(permalink: str) -> str | None:
    address = _PERMALINK.fullmatch("index.html" if permalink == "/" else permalink)
    return address[1] + (address[2] or "/index.html") if address else None


def _renamed(games: Iterable[Game], html_addresses: bool) -> Iterator[tuple[str, str]]:
    for game in games:
        pages = {page: page for page in ("index.md", *(one.page for one in game.calculators.values()))}
        for layout in game.layouts.values():
            former = {f"{name}.md": layout.page for name in layout.was}
            pages = former | pages | {layout.page: layout.page}
        for folder in (game.id, *game.was):
            for old, new in pages.items():
                yield _output(folder, old, html_addresses), _output(game.id, new, html_addresses)


def _output(folder: str, page: str, html_addresses: bool) -> str:
    stem = f"{folder}/{page.partition('#')[0].removesuffix('.md')}"
    return f"{stem}.html" if html_addresses or stem.endswith("/index") else f"{stem}/index.html"


def _page(old: str, new: str) -> bytes:
    moved = _("This page has moved.")
    link = h.a(href="../" * old.count("/") + quote(new) or "./")[moved]
    return str(h.html[h.head[h.meta(charset="utf-8"), h.title[moved]], h.body[link, FORWARD]]).encode()
