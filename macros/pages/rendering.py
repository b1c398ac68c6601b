"""From one page's source to its HTML, with its links still as they were written."""

from collections import UserDict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from markdown import Markdown

from veneer.engine.sheets.model.game import Game
from veneer.macros.pages import limits
from veneer.macros.pages.anchors import Anchors
from veneer.macros.pages.dialects.github import GitHub
from veneer.macros.pages.dialects.inline_footnotes import InlineFootnotes
from veneer.macros.pages.dialects.maths import Maths
from veneer.macros.pages.dialects.obsidian import Obsidian
from veneer.macros.pages.expansion import expanded
from veneer.macros.pages.inline_dice import with_inline_dice
from veneer.macros.pages.links import MarkdownLinks, anchors_in, lines_with
from veneer.macros.pages.macros import macro_names
from veneer.macros.pages.page_tables import with_rolling_tables
from veneer.macros.pages.placeholders import RestoreText, Widget, with_true_lines, without_placeholders
from veneer.macros.pages.skip_smarty import SkipSmarty
from veneer.macros.pages.snippets import Snippets
from veneer.macros.pages.source import Source
from veneer.macros.pages.widget_tags import PageAddress
from veneer.macros.problems import Level, Problem

SNIPPETS = "pymdownx.snippets"


@dataclass(frozen=True)
class RenderedPage:
    """All that came of one page's source."""

    html: str = ""
    """With a placeholder for each of `widgets`."""
    widgets: tuple[Widget, ...] = ()
    headings: list[Any] = field(default_factory=list)
    """As the toc extension nests them."""
    anchors: frozenset[str] | None = None
    """None if the page is incomplete, so that no anchor can be said to be missing."""
    problems: tuple[Problem, ...] = ()
    failures: tuple[Problem, ...] = ()
    games: tuple[Game, ...] = ()
    """Those that its macros looked at. A game whose files change is a new object."""
    snippets: tuple[Path, ...] = ()

    @property
    def reusable(self) -> bool:
        """A page with problems may only have run out of time, or lacked a file. Snippets may have changed."""
        return not self.snippets and all(problem.level == Level.NOTE for problem in self.problems)


@dataclass(frozen=True)
class Renderer:
    """All that a page depends on besides its source, its snippets and the games."""

    site_folder: Path
    extensions: Sequence[Any]
    options: dict[str, Any]
    html_addresses: bool
    _idle: list[Markdown] = field(default_factory=list, compare=False)
    """Making a converter takes as long as converting a page. One that has failed is not put back."""

    def rendered(self, path: str, source: Source, games: Mapping[str, Game]) -> RenderedPage:
        seconds = limits.seconds_for(len(source.body))
        try:
            with limits.time_limit(seconds):
                return self._rendered(PageAddress(path, self.html_addresses), source, games)
        except limits.OutOfTime:
            cause = f"This page took more than {seconds} seconds to make."
            cause += " Look for brackets that are never closed, or split it."
        except RecursionError:
            cause = "Its lists, quotes or brackets nest too deeply."
        except (limits.TooMuchError, ValueError) as error:
            cause = f"This page cannot be read: {error}"
        return RenderedPage(problems=(Problem(source.file, None, cause),))

    def _rendered(self, page: PageAddress, source: Source, games: Mapping[str, Game]) -> RenderedPage:
        used: dict[str, Game] = {}
        done = expanded(source, lambda: macro_names(_TrackedGames(games, used), page), lenient=not games)
        md = self._idle.pop() if self._idle else self._converter()
        snippets = None
        if SNIPPETS in self.extensions:
            snippets = Snippets(md, self.site_folder, self.options.get(SNIPPETS, {}))
        html = with_rolling_tables(md.convert(with_true_lines(done.markdown)))
        html = with_inline_dice(html, partial(_keeps_highest, _TrackedGames(games, used), page))
        problems = (
            *source.problems,
            *done.problems,
            *(_missing_snippets(snippets, source) if snippets else ()),
        )
        complete = all(problem.level < Level.ERROR for problem in (*problems, *done.failures))
        headings = _without_widgets(getattr(md, "toc_tokens", []))
        self._idle.append(md.reset())
        return RenderedPage(
            html,
            done.widgets,
            headings,
            anchors_in("".join([html, *(widget.html for widget in done.widgets)])) if complete else None,
            problems,
            done.failures,
            tuple(used.values()),
            tuple(snippets.read) if snippets else (),
        )

    def _converter(self) -> Markdown:
        dialects = [GitHub(), Obsidian(), InlineFootnotes(), Maths()]
        ours = [*dialects, Anchors(), SkipSmarty(), RestoreText(), MarkdownLinks()]
        extensions = [name for name in self.extensions if name != SNIPPETS]
        return Markdown(extensions=[*extensions, *ours], extension_configs=self.options)


class _TrackedGames(UserDict[str, Game]):
    """The site's games, noting in `used` which are looked at."""

    def __init__(self, games: Mapping[str, Game], used: dict[str, Game]) -> None:
        self.data, self._used = dict(games), used

    def __getitem__(self, name: str) -> Game:
        return self._used.setdefault(name, self.data[name])


def _keeps_highest(games: Mapping[str, Game], page: PageAddress) -> bool:
    game = games.get(page.folder)
    return bool(game and game.added_dice == "highest")


def _missing_snippets(snippets: Snippets, source: Source) -> Iterator[Problem]:
    for name in snippets.missing[:20]:
        cause = f"The snippet “{name}” is not a file of the site that may be published."
        line = source.line_of(lines_with(name, source.body)[0])
        yield Problem(source.file, line, cause, "Give its path from the site's folder.", level=Level.WARNING)


def _without_widgets(headings: list[Any]) -> list[Any]:
    return [
        one | {"name": without_placeholders(one["name"]), "children": _without_widgets(one["children"])}
        for one in headings
    ]
