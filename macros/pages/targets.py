"""Which page or file a link names, however it is spelt."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import quote

from veneer.macros.pages.navigation import reading_order

_PAGE_ENDING = re.compile(r"(?:(?:^|/)(?:index|readme))?(?:\.(?:md|markdown|html))?$")


def folded_path(path: str) -> str:
    """The same for all spellings of a path: in any case, with dashes for spaces, with or without .md."""
    lower = unicodedata.normalize("NFC", path).casefold().strip("/")
    return re.sub(r"[\s_-]+", "-", _PAGE_ENDING.sub("", "" if lower == "." else lower, count=1))


def folded_anchor(anchor: str) -> str:
    """The same for a heading's text, and for its anchor as MkDocs or GitHub would make it."""
    letters = unicodedata.normalize("NFKC", anchor).casefold().replace("\ufe0f", "")
    return "".join(one for one in letters if unicodedata.category(one)[0] in "LMN")


class Targets:
    """All that can be linked to, by path among the pages' files."""

    def __init__(
        self,
        outputs: Mapping[str, str],
        aliases: Mapping[str, Iterable[str]],
        *,
        html_addresses: bool = False,
    ) -> None:
        """`outputs` gives each file's path in the built site. Of two with the same, the later counts."""
        self.outputs, self._html_addresses = outputs, html_addresses
        self._by_output = {output: path for path, output in outputs.items()}
        self._by_path: dict[str, list[str]] = defaultdict(list)
        self._by_ending: dict[str, list[str]] = defaultdict(list)
        self._by_alias: dict[str, list[str]] = defaultdict(list)
        for path in self._by_output.values():
            steps = folded_path(path).split("/")
            self._by_path["/".join(steps)].append(path)
            for start in range(1, len(steps)):
                self._by_ending["/".join(steps[start:])].append(path)
            for alias in {folded_path(alias) for alias in aliases.get(path, ())}:
                self._by_alias[alias].append(path)

    def find(self, page: str, name: str, *, as_address: bool = False) -> list[str]:
        """The files that a page's link may mean. HTML's links are first of all addresses."""
        if not name:
            return [page]
        name = name.replace("\\", "/")
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(page), name))
        exact = [self._by_output.get(self.outputs.get(beside, "")), self.at_address(page, name)]
        if found := next(filter(None, reversed(exact) if as_address else exact), None):
            return [found]
        rooted = folded_path(re.sub(r"^(\.\.?/|/)+", "", posixpath.normpath(name) + "/"))
        # An address from the root may start with the repository's name, or with docs/.
        within = rooted.partition("/")[2] if name.startswith("/") else ""
        tried = (
            self._by_path.get(folded_path(beside)),
            self._by_path.get(rooted) if rooted or name.strip("./") else None,
            self._by_alias.get(rooted) if name.startswith("/") else None,
            self._by_ending.get(rooted),
            self._by_alias.get(rooted),
            (self._by_path.get(within) or self._by_alias.get(within)) if within else None,
        )
        return next(filter(None, tried), [])

    def first_page_in(self, page: str, name: str) -> list[str]:
        """What stands for a folder that has no index page, if a page's link names one."""
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(page), name))
        folders = folded_path(beside), folded_path(name)
        return next(([self._first_pages[one]] for one in folders if one in self._first_pages), [])

    @cached_property
    def _first_pages(self) -> dict[str, str]:
        """By each folder's folded path. Its own pages come before those of the folders in it."""
        pages = (path for path in self._by_output.values() if path.endswith((".md", ".markdown")))
        firsts: dict[str, str] = {}
        for path in sorted(pages, key=reading_order):
            for folder in PurePosixPath(path).parents[:-1]:
                firsts.setdefault(folded_path(str(folder)), path)
        return firsts

    def at_address(self, page: str, address: str) -> str | None:
        """What a browser would find there."""
        output = posixpath.normpath(posixpath.join(posixpath.dirname(self.outputs.get(page, "")), address))
        return self._by_output.get(output) or self._by_output.get(posixpath.normpath(f"{output}/index.html"))

    def address(self, page: str, target: str) -> str:
        """The way from one page's address, or from the root, to another's."""
        folder, name = posixpath.split(self.outputs[target])
        way = posixpath.relpath(f"/{folder}", posixpath.dirname("/" + self.outputs.get(page, "")))
        name = "" if name == "index.html" and not self._html_addresses else name
        return quote(f"{way}/{name}".removeprefix("./")) or "./"
