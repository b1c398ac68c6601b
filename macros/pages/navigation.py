"""The site's menu: what mkdocs.yml lists, then every page that it leaves out."""

import html
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from veneer.engine.sheets.model.words import label_of
from veneer.macros.data.nodes import as_list

Nav = list[Any]
"""As in mkdocs.yml: each entry is a path, {title: path} or {title: [entries]}."""


def entries(nav: Nav) -> Iterator[tuple[str | None, str]]:
    """The title, if it has one, and the path or address of everything in a menu."""
    for title, target in _top_level(nav):
        yield from [(title, target)] if isinstance(target, str) else entries(as_list(target))


def completed(nav: Nav, pages: Iterable[str], folder_titles: Mapping[str, str]) -> Nav:
    """The menu with each page that it lacks added to the section of that page's folder."""
    nav = deepcopy(nav)
    listed = {path for _, path in entries(nav)}
    sections = {"": nav}
    _find_sections(nav, sections)

    def section_of(folder: str) -> Nav:
        if folder not in sections:
            parent, name = posixpath.split(folder)
            title = folder_titles.get(folder) or label_of(name)
            sections[folder] = []
            section_of(parent).append({html.escape(title): sections[folder]})
        return sections[folder]

    for page in pages:
        if page not in listed:
            section = section_of(posixpath.dirname(page))
            section.insert(0 if posixpath.basename(page) == "index.md" else len(section), page)
    return nav


def sort_key(name: str) -> str:
    """In any case, and with numbers by their size."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name.casefold())


def reading_order(path: str) -> tuple[str, bool, str]:
    """A key that sorts files by folder, with a folder's index first, and Chapter 2 before Chapter 10."""
    folder, name = posixpath.split(path)
    return sort_key(folder), posixpath.splitext(name)[0] not in ("index", "README"), sort_key(name)


def without(nav: Nav, folders: Iterable[str]) -> Nav:
    """The menu less the pages in some folders."""
    prefixes = tuple(f"{folder}/" for folder in folders)
    return relinked(nav, lambda path: None if path.startswith(prefixes) else path)


def relinked(nav: Nav, target_of: Callable[[str], str | None]) -> Nav:
    """The menu with each entry's new target, less those that have none and the sections left empty."""
    kept = []
    for title, target in _top_level(nav):
        if new := target_of(target) if isinstance(target, str) else relinked(as_list(target), target_of):
            kept.append({title: new} if title else new)
    return kept


def _top_level(nav: Nav) -> Iterator[tuple[str | None, Any]]:
    for entry in nav:
        yield from entry.items() if isinstance(entry, dict) else [(None, entry)]


def _find_sections(nav: Nav, sections: dict[str, Nav]) -> None:
    """Give each folder the outermost section whose pages are all inside it."""
    for _, children in _top_level(nav):
        if isinstance(children, list):
            folders = [posixpath.dirname(path) for _, path in entries(children) if path.endswith(".md")]
            if folders:
                sections.setdefault(posixpath.commonpath([one.lstrip("/") for one in folders]), children)
            _find_sections(children, sections)
