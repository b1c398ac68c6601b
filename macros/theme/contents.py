"""The table of contents, which every page carries."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup, escape

ROOT = "\0"


class Contents:
    """Writes each entry once, except for those that lead to the page in hand."""

    def __init__(self) -> None:
        self._written: dict[int, str] = {}

    def __call__(self, nav: Iterable[Any], root: str, headings: str) -> str:
        """MkDocs's menu as nested lists, with `headings` under the current page."""
        return self._list(nav, headings).replace(ROOT, f"{root.rstrip('/')}/")

    def _list(self, items: Iterable[Any], headings: str) -> str:
        return f"<ul>{''.join(self._remembered(item, headings) for item in items)}</ul>"

    def _remembered(self, item: Any, headings: str) -> str:
        if not item.is_link and item.active:
            return self._entry(item, headings, current=True)
        if id(item) not in self._written:
            self._written[id(item)] = self._entry(item, "", current=False)
        return self._written[id(item)]

    def _entry(self, item: Any, headings: str, *, current: bool) -> str:
        title = escape(Markup(item.title or "").striptags())
        if item.is_section:
            inner = self._list(item.children, headings)
            return f"<li><details{' open' * current}><summary>{title}</summary>{inner}</details></li>"
        address = f"{ROOT * item.is_page}{escape(item.url)}"
        mark = ' aria-current="page"' * current
        return f'<li><a href="{address}"{mark}>{title}</a>{headings}</li>'
