"""Which pages a site's settings publish, for the games that take data from them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mkdocs.config.config_options import PathSpec

from veneer.macros.data.book import Book
from veneer.macros.site.settings.reading import read_settings


def book_in(site_folder: Path, pages: Path, settings: Mapping[str, Any]) -> Book:
    """`settings` are as they were written, or as MkDocs has read them."""
    # MkDocs leaves out templates/ unasked.
    written = ("/templates/", settings.get("exclude_docs") or "", settings.get("draft_docs") or "")
    usual, own, drafts = (PathSpec().validate(one) if isinstance(one, str) else one for one in written)
    excluded = usual + own
    if not pages.is_relative_to(site_folder):
        return Book(site_folder, excludes=lambda path: True)
    folder = pages.relative_to(site_folder).as_posix()
    return Book(site_folder, folder, lambda path: excluded.match_file(path) or drafts.match_file(path))


def book_of(site_folder: Path) -> Book:
    """For a command that builds nothing. If the settings cannot be read, any page may be private."""
    folder = site_folder.resolve()
    settings = read_settings(folder)
    if not settings.values:
        return Book(folder, excludes=lambda path: True)
    return book_in(folder, folder / settings.values.get("docs_dir", "docs"), settings.values)
