"""Point each link of a page at what it names. One that names nothing becomes plain text, and a warning."""

import html
import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from veneer.macros.data import Link
from veneer.macros.pages.placeholders import Widget
from veneer.macros.pages.source import Source
from veneer.macros.pages.targets import Targets, folded_anchor
from veneer.macros.problems import Level, Problem, nearest

MOST_LISTED = 500
"""Each dead link costs a search of its page for its line."""
MOST_SUGGESTIONS = 50
"""Each compares a name with every file's."""
ELSEWHERE = re.compile(r"\s*(?:[A-Za-z][\w+.-]*:|//)")
FROM_MARKDOWN = "\U000ffffb"
"""Starts an address that was written in Markdown, and so from the page's file and not from its address."""

_VALUE = r"""\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))"""
_COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"
_TAG = re.compile(rf"{_COMMENT}|</a>|<(a|img|audio|video|source|script|link|iframe|embed|object)\s[^<>]*>")
_ADDRESS = re.compile(rf"(?<=\s)(href|src|srcset|poster|data){_VALUE}")
_ANCHOR = re.compile(rf"{_COMMENT}|<(?:a\s(?:[^<>]*?\s)?name|\w+\s(?:[^<>]*?\s)?id){_VALUE}")
_PARTS = re.compile(r"([^?#]*)(\?[^#]*|)#?(.*)", re.DOTALL)
_WIDGET_ID = re.compile(r"[wd]\d+-")


@dataclass(frozen=True)
class DeadLink:
    """Why a link is dead, wherever it was written."""

    cause: str
    fix: str
    subject: str

    def at(self, file: str, line: int | None) -> Problem:
        return Problem(file, line, self.cause, self.fix, self.subject, Level.WARNING)


class MarkdownLinks(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.treeprocessors.register(_Marking(md), "veneer_links", 1)


class _Marking(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            for name in element.attrib.keys() & {"href", "src"}:
                element.set(name, FROM_MARKDOWN + element.attrib[name])


def anchors_in(markup: str) -> frozenset[str]:
    return frozenset(html.unescape("".join(match)) for match in _ANCHOR.findall(markup)) - {""}


class Linker:
    """Collects `problems`, and the files that are `used`. `anchors` lacks the pages that are incomplete."""

    def __init__(self, targets: Targets, anchors: Mapping[str, frozenset[str]]) -> None:
        self._targets, self._anchors = targets, anchors
        self._folded: dict[str, dict[str, str]] = {}
        self._dead_count = 0
        self._dead_in_data = False
        self.problems: list[Problem] = []
        self.used: set[str] = set()

    def check_data(self, links: Iterable[Link]) -> None:
        """Widgets make these into addresses in the browser, so they must be spelt exactly."""
        for link in links:
            name, _, anchor = link.target.partition("#")
            path = posixpath.normpath(f"{link.game}/{name}")
            target = self._targets.at_address("", self._targets.outputs.get(path, path))
            if fault := self._bad_anchor(target, anchor) if target else self.missing_file(link.game, name):
                self.problems.append(fault.at(link.file, link.line))
                self._dead_in_data = True

    def check_widgets(self, page: str, source: Source, widgets: Iterable[Widget]) -> None:
        # A widget would only repeat data's dead link, far from where it can be mended.
        for widget in () if self._dead_in_data else widgets:
            for _, *value in _ADDRESS.findall(" ".join(tag[0] for tag in _TAG.finditer(widget.html))):
                if not ELSEWHERE.match(link := html.unescape("".join(value))):
                    name, _, anchor = map(unquote, _parts(link))
                    target = self._targets.at_address(page, name) if name else page
                    fault = self._bad_anchor(target, anchor) if target else self._bad_path(page, name, [])
                    if fault:
                        self.problems.append(fault.at(source.file, source.line_of(widget.line)))

    def linked(self, page: str, source: Source, markup: str) -> str:
        """The page's HTML with every address as the browser needs it."""
        in_dead_link, known = False, dict[str, str | None]()

        def resolved(link: str) -> str:
            if link not in known:
                known[link] = self._resolved(page, source, link)
            if (address := known[link]) is None:
                raise KeyError(link)
            return address

        def attribute(match: re.Match[str]) -> str:
            value = html.unescape("".join(match.groups("")[1:]))
            if ELSEWHERE.match(value.removeprefix(FROM_MARKDOWN)):
                return match[0]
            each = r"(?:^|(?<=,)|(?<=, ))([^\s,]+)" if match[1] == "srcset" else r"(?s)\A(.*)"
            return f'{match[1]}="{html.escape(re.sub(each, lambda link: resolved(link[1]), value))}"'

        def tag(match: re.Match[str]) -> str:
            nonlocal in_dead_link
            if match[0] == "</a>" and in_dead_link:
                in_dead_link = False
                return ""
            try:
                return _ADDRESS.sub(attribute, match[0]) if match[1] else match[0]
            except KeyError as dead:
                in_dead_link |= match[1] == "a"
                alt = re.search(r'\salt="([^"]+)"', match[0])
                name = html.escape(posixpath.basename(unquote(dead.args[0])))
                return {"a": "", "img": alt[1] if alt else name}.get(match[1], f"<{match[1]} hidden>")

        return _TAG.sub(tag, markup).replace(FROM_MARKDOWN, "")

    def missing_file(self, folder: str, name: str) -> DeadLink:
        """For a file that data/ or the settings name."""
        fix = self._suggestion(folder, name) or "Put it there."
        return DeadLink(f"There is no “{name}” among the pages' files.", fix, _stem(name))

    def _resolved(self, page: str, source: Source, link: str) -> str | None:
        written = link.removeprefix(FROM_MARKDOWN).strip()
        if ELSEWHERE.match(written):
            return written
        path, query, anchor = _parts(written)
        found = self._targets.find(page, unquote(path), as_address=not link.startswith(FROM_MARKDOWN))
        found = found or self._targets.first_page_in(page, unquote(path))
        if len(found) != 1:
            self._report(source, written, self._bad_path(page, unquote(path), found))
            return None
        [target] = found
        self.used.add(target)
        address = (self._targets.address(page, target) if path else "") + query
        if fault := self._bad_anchor(target, unquote(anchor), loosely=True):
            self._report(source, written, fault)
            return address or None
        if self._lacks_anchor(target, unquote(anchor)):
            anchor = self._spellings(target)[folded_anchor(unquote(anchor))]
        return f"{address}#{anchor}" if "#" in written else address

    def _lacks_anchor(self, page: str, anchor: str) -> bool:
        # Widgets keep their state after the #, as key=value; browsers know #top by themselves.
        return (
            anchor not in self._anchors.get(page, [anchor])
            and anchor not in ("", "top")
            and "=" not in anchor
        )

    def _spellings(self, page: str) -> dict[str, str]:
        if page not in self._folded:
            # In this order, a heading wins over a ^block of the same name.
            self._folded[page] = {folded_anchor(one): one for one in sorted(self._anchors[page])}
        return self._folded[page]

    def _bad_anchor(self, page: str, anchor: str, *, loosely: bool = False) -> DeadLink | None:
        if not self._lacks_anchor(page, anchor) or (
            loosely and folded_anchor(anchor) in self._spellings(page)
        ):
            return None
        fix = ""
        if self._dead_count < MOST_SUGGESTIONS:
            offered = [f"#{known}" for known in sorted(self._anchors[page]) if not _WIDGET_ID.match(known)]
            fix = nearest(f"#{anchor}", offered) if offered else "It has no headings."
        return DeadLink(f"{page} has no heading or anchor “#{anchor}”.", fix, anchor)

    def _bad_path(self, page: str, name: str, found: list[str]) -> DeadLink:
        if found:
            return DeadLink(
                f"“{name}” could be {' or '.join(found[:3])}.", "Name its folder too.", _stem(name)
            )
        fix = "Name a page or file that is published; another site's address starts with https://."
        suggestion = self._suggestion(posixpath.dirname(page), name)
        return DeadLink(f"The link to “{name}” leads nowhere.", suggestion or fix, _stem(name))

    def _suggestion(self, folder: str, name: str) -> str:
        if self._dead_count >= MOST_SUGGESTIONS:
            return ""
        paths = (
            path for path in self._targets.outputs if "assets/" in name or not path.startswith("assets/")
        )
        by_stem = {_stem(path).casefold(): path for path in paths}
        close = get_close_matches(_stem(name)[:100].casefold(), by_stem, n=1, cutoff=0.7)
        return f"Did you mean “{posixpath.relpath(f'/{by_stem[close[0]]}', f'/{folder}')}”?" if close else ""

    def _report(self, source: Source, link: str, fault: DeadLink) -> None:
        self._dead_count += 1
        if self._dead_count <= MOST_LISTED:
            self.problems += (
                fault.at(source.file, source.line_of(line)) for line in lines_with(link, source.body)
            )
        elif self._dead_count == MOST_LISTED + 1:
            cause = f"There are more dead links than the {MOST_LISTED} listed."
            self.problems.append(Problem(None, None, cause, level=Level.WARNING))


def lines_with(link: str, text: str) -> list[int]:
    """Where a link was written."""
    text, link = unquote(text), unquote(link)
    for pattern in (
        rf"{re.escape(link)}(?![\w/#-]|\.\w)(?<![\w./-].{{{len(link)}}})",
        re.escape(link.split("#")[-1]),
    ):
        if found := list(islice(re.finditer(pattern, text), 20)):
            return [text.count("\n", 0, match.start()) + 1 for match in found]
    return [1]


def _parts(link: str) -> tuple[str, ...]:
    """Its path, its query with the ?, and its anchor without the #."""
    return next(_PARTS.finditer(link)).groups()


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name.rstrip("/")))[0]
