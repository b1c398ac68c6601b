"""All the pages of one build: the GM's own and those that data/ yields, linked, in a menu, checked."""

import posixpath
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from veneer.engine.sheets.model.layout import GM_PAGE
from veneer.macros.data import Survey
from veneer.macros.pages import navigation
from veneer.macros.pages.dialects.embeds import with_embeds
from veneer.macros.pages.dialects.stat_blocks import with_stat_blocks
from veneer.macros.pages.dialects.table_rolls import TableRolls
from veneer.macros.pages.forwarding import forwarding_pages
from veneer.macros.pages.generated import generated_pages
from veneer.macros.pages.links import Linker
from veneer.macros.pages.page_cache import PageCache
from veneer.macros.pages.placeholders import with_widgets
from veneer.macros.pages.rendering import Renderer
from veneer.macros.pages.source import Source
from veneer.macros.pages.targets import Targets
from veneer.macros.problems import Problem
from veneer.macros.site.files import SiteFiles
from veneer.macros.site.page import SitePage
from veneer.macros.site.settings.links import link_settings
from veneer.macros.theme.search import MANUAL


class PageSet:
    """Renders and links every page in place of MkDocs, and completes the menu in `config`."""

    def __init__(
        self, files: Files, config: MkDocsConfig, survey: Survey, cache: PageCache, loose: Path | None
    ) -> None:
        self._survey, games = survey, survey.data.games
        folder, html_addresses = Path(config.config_file_path).resolve().parent, not config.use_directory_urls
        self._files = found = SiteFiles(files, config, folder, loose)
        stand_ins = found.add_generated(generated_pages(games, config.site_name, found.sources))
        aliases = {path: source.aliases + source.permalinks for path, source in found.sources.items()}
        targets = Targets(stand_ins | found.outputs(), aliases, html_addresses=html_addresses)
        self.forwarding, self._unforwarded = forwarding_pages(
            games.values(), found.sources, targets.outputs, html_addresses
        )
        notes = with_stat_blocks(found.sources)
        sources = {path: with_embeds(path, notes, targets) for path in notes}
        renderer = Renderer(folder, config.markdown_extensions, config.mdx_configs, html_addresses)
        self._rendered = rendered = cache.rendered(renderer, sources, games)

        anchors = {path: page.anchors for path, page in rendered.items() if page.anchors is not None}
        self._linker = linker = Linker(targets, anchors)
        linker.check_data(survey.data.links)
        nav = link_settings(config, targets, linker)
        titles = {path: title for title, path in navigation.entries(nav) if title}
        rolls = TableRolls(targets, {path: page.html for path, page in rendered.items()})
        self._pages: list[SitePage] = []
        for file in files.documentation_pages():
            path, page = file.src_uri, rendered[file.src_uri]
            linker.check_widgets(path, sources[path], page.widgets)
            html = with_widgets(linker.linked(path, sources[path], rolls.with_widgets(path)), page.widgets)
            self._pages.append(SitePage(titles.get(path), file, config, sources[path], page, html))
        found.keep_only(linker.used)
        in_nav = sorted(
            (page.file.src_uri for page in self._pages if page.file.inclusion.is_in_nav()), key=_menu_order
        )
        config.nav = navigation.completed(nav, in_nav, {game.id: game.title for game in games.values()})

    def problems(self) -> Iterator[Problem]:
        """Everything wrong with the data, the pages, and whatever refers to a page."""
        yield from (
            *self._survey.problems,
            *self._survey.notes,
            *self._files.problems,
            *self._address_clashes(),
            *self._unforwarded,
        )
        yield from (problem for page in self._rendered.values() for problem in page.problems)
        found = [
            *(failure for page in self._rendered.values() for failure in page.failures),
            *self._linker.problems,
        ]
        yield from (problem for problem in found if not _follows_from_data(problem, self._survey))

    def snippets(self) -> set[Path]:
        return {file for page in self._rendered.values() for file in page.snippets}

    def sitemap(self) -> bytes:
        """MkDocs's own carries the day of the build, so the same site would differ from day to day."""
        addresses = (page.canonical_url for page in self._pages)
        urls = "".join(f"<url><loc>{escape(address)}</loc></url>\n" for address in addresses if address)
        schema = "http://www.sitemaps.org/schemas/sitemap/0.9"
        return (
            f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{schema}">\n{urls}</urlset>\n'.encode()
        )

    def _address_clashes(self) -> Iterator[Problem]:
        firsts: dict[str, Source] = {}
        for page in self._pages:
            source = self._files.sources[page.file.src_uri]
            if (first := firsts.setdefault(page.url, source)) is not source:
                cause = f"This page has the same address as {first.file}."
                yield Problem(source.file, None, cause, "Rename one of them.")


def _follows_from_data(problem: Problem, survey: Survey) -> bool:
    """Whether a failed macro or a dead link may only be the result of a problem in data/."""
    if survey.broken is None or not (problem.line and problem.subject):
        return bool(survey.problems)
    return bool(survey.problems) and problem.subject in {Path(GM_PAGE).stem, *survey.broken}


def _menu_order(path: str) -> tuple[bool, list[str]]:
    """Top-level pages, then each folder, with the manual last. Within a folder the order stays as found."""
    return path.startswith(MANUAL), navigation.sort_key(posixpath.dirname(path)).split("/")
