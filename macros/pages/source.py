"""A page as it was saved: its text, less its hidden comments, and its front matter."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from veneer.macros.data import hidden
from veneer.macros.data.book import LONGEST_PAGE
from veneer.macros.data.nodes import as_list
from veneer.macros.data.paths import data_path_in
from veneer.macros.data.reading import decoded, read
from veneer.macros.data.shapes import shaped
from veneer.macros.problems import Level, Problem, ProblemsError

LONGEST_FRONT_MATTER = 20_000
FRONT_MATTER = {
    "title": str,
    "description": str,
    "macros": bool,
    "tool": bool,
    "tags": list[str],
    "search": {"exclude": bool, "boost": float},
}
ALIASES, PERMALINKS = ("alias", "aliases"), ("permalink", "redirect_from")
_CODE_OR_LIQUID_COMMENT = re.compile(rf"{hidden.CODE}|(?P<comment>{hidden.LIQUID_COMMENT})", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """A page's Markdown and settings. Pages with the same text are equal, so this is a cache key."""

    file: str
    """Its path from the site's folder, for messages."""
    body: str = ""
    front_matter: str = ""
    meta: dict[str, Any] = field(default_factory=dict, compare=False)
    problems: tuple[Problem, ...] = ()
    aliases: tuple[str, ...] = ()
    """Other names by which links may know it."""
    permalinks: tuple[str, ...] = ()
    """The addresses that it had under Jekyll."""
    generated: bool = False

    @property
    def published(self) -> bool:
        return not hidden.UNPUBLISHED.search(self.front_matter)

    def line_of(self, body_line: int) -> int | None:
        """The line of the file, counting the front matter. A page that data/ yields has no lines to name."""
        return None if self.generated else body_line + self.front_matter.count("\n")

    def line_at(self, match: re.Match[str]) -> int | None:
        """The line of the file on which a match in the body starts."""
        return self.line_of(match.string.count("\n", 0, match.start()) + 1)


def source_at(file: str, path: Path) -> Source:
    with path.open("rb") as opened:
        return read_source(file, opened.read(min(path.stat().st_size, LONGEST_PAGE) + 1))


def read_source(file: str, content: bytes) -> Source:
    """Read a page, given up to one byte more than the limit."""
    if len(content) > LONGEST_PAGE:
        cause = f"The page is over the limit of {LONGEST_PAGE:,} bytes."
        return Source(file, problems=(Problem(file, None, cause, "Split it into several."),))
    try:
        text = re.sub("\r\n?", "\n", decoded(file, content))
    except ProblemsError as error:
        return Source(file, problems=tuple(error.problems))
    fenced = hidden.FRONT_MATTER.match(text)
    source = _with_front_matter(file, fenced) if fenced else Source(file)
    body, unclosed = hidden.without_comments(text[len(source.front_matter) :])
    if unclosed:
        cause = "This %% hides the rest of the page."
        fix = "Close the comment with %%, or put the signs in `code`."
        problem = Problem(file, source.line_of(unclosed), cause, fix, level=Level.WARNING)
        source = replace(source, problems=(*source.problems, problem))
    # A page that runs macros loses these when they are found to be Liquid.
    if source.meta.get("macros", True):
        return replace(source, body=body)
    warnings = unclosed_liquid_comments(source, _CODE_OR_LIQUID_COMMENT.finditer(body))
    return replace(source, body=_without_liquid_comments(body), problems=(*source.problems, *warnings))


def unclosed_liquid_comments(source: Source, comments: Iterable[re.Match[str]]) -> Iterator[Problem]:
    cause, fix = "This {% comment %} hides the rest of the page.", "Close it with {% endcomment %}."
    for comment in comments:
        if comment["unclosed"] is not None:
            yield Problem(source.file, source.line_at(comment), cause, fix, level=Level.WARNING)


def _without_liquid_comments(body: str) -> str:
    return _CODE_OR_LIQUID_COMMENT.sub(
        lambda found: hidden.JOINED_LINE * found[0].count("\n") if found["comment"] else found[0], body
    )


def _with_front_matter(file: str, fenced: re.Match[str]) -> Source:
    """Other apps write front matter too, so nothing in it stops a build."""
    if len(fenced[1]) > LONGEST_FRONT_MATTER:
        cause = f"The front matter is over the limit of {LONGEST_FRONT_MATTER:,} characters."
        problem = Problem(file, 1, cause, "Keep data in data/.", level=Level.WARNING)
        return Source(file, "", fenced[0], problems=(problem,))
    reading, where = read(file, fenced[1].encode()), data_path_in(file).mark((file, 1))
    node = reading.documents[0] if reading.documents else {}
    aliases, permalinks = _texts_under(ALIASES, node), _texts_under(PERMALINKS, node)
    if isinstance(node, dict):
        # Other apps' keys are dropped. One that is nearly Veneer's is kept, to be reported as a typo.
        watched = [*FRONT_MATTER, "template"]
        node = {key: value for key, value in node.items() if get_close_matches(key, watched, cutoff=0.8)}
    meta = shaped(FRONT_MATTER, node, where)
    # The theme's templates escape nothing.
    meta |= {
        key: html.escape(hidden.without_comments(meta[key])[0])
        for key in ("title", "description")
        if key in meta
    }
    found = reading.problems + where.report.problems + where.report.warnings
    problems = tuple(replace(problem, level=Level.NOTE) for problem in found)
    return Source(file, "", fenced[0], meta, problems, aliases, permalinks)


def _texts_under(keys: tuple[str, ...], node: object) -> tuple[str, ...]:
    values = (one for key in keys for one in as_list(node.get(key))) if isinstance(node, dict) else ()
    return tuple(str(one) for one in values if isinstance(one, str))
