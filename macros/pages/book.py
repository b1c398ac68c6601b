"""All the pages of one build: the GM's own and those that data/ yields, in a menu, checked."""

import posixpath
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.sax.saxutils import escape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from veneer.macros.data import SiteData
from veneer.macros.pages import navigation
from veneer.macros.pages.generated import generated_pages
from veneer.macros.pages.leaf import Leaf, Made, Press
from veneer.macros.pages.links import Atlas
from veneer.macros.pages.source import Source
from veneer.macros.problems import Problem


class Book:
    """Takes over MkDocs's pages. Without data, as when data/ is broken, it checks what it still can."""

    def __init__(
        self, files: Files, config: MkDocsConfig, data: SiteData | None, last: "Book | None"
    ) -> None:
        self._config, self._data, self._nav = config, data, config.nav or []
        games = data.games if data else {}
        stand_ins = self._add_generated_pages(files, generated_pages(games, config.site_name))
        self._outputs = {file.src_uri: file.dest_uri for file in files if file.inclusion.is_included()}
        self._stand_ins = stand_ins
        self._setting = data and tuple(games.values()), self._outputs, repr(config.mdx_configs)
        press = Press(data and games, last.made() if last and last._setting == self._setting else {})

        titles = {path: title for title, path in navigation.entries(self._nav) if title}
        pages = files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
        self.leaves = [Leaf(titles.get(file.src_uri), file, config, press) for file in pages]
        in_nav = sorted((file.src_uri for file in pages if file.inclusion.is_in_nav()), key=_reading_order)
        config.nav = navigation.completed(self._nav, in_nav, {game.id: game.title for game in games.values()})

    def made(self) -> dict[Source, Made]:
        """The pages that have been made."""
        return {leaf.source: leaf.made for leaf in self.leaves if hasattr(leaf, "made")}

    def problems(self) -> Iterator[Problem]:
        """Everything wrong with the pages, and with whatever refers to them."""
        made = {leaf.file.src_uri: leaf.made for leaf in self.leaves if hasattr(leaf, "made")}
        for page in made.values():
            yield from page.problems
        config = self._config
        atlas = Atlas(self._stand_ins | self._outputs, {path: page.linked for path, page in made.items()})
        if self._data:
            yield from atlas.dead_links(self._data.links)
            pictures = filter(None, (config.theme.get("logo"), config.theme.get("favicon")))
            links = [*config.extra_css, *map(str, config.extra_javascript)]
            links += [path for _, path in navigation.entries(self._nav)]
            yield from atlas.dead_settings(pictures, links, Path(config.config_file_path))

    def sitemap(self) -> bytes:
        """MkDocs's own carries the day of the build, so the same site would differ from day to day."""
        addresses = (leaf.canonical_url for leaf in self.leaves if leaf.file.inclusion.is_included())
        urls = "".join(f"<url><loc>{escape(address)}</loc></url>\n" for address in addresses if address)
        schema = "http://www.sitemaps.org/schemas/sitemap/0.9"
        return (
            f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{schema}">\n{urls}</urlset>\n'.encode()
        )

    def _add_generated_pages(self, files: Files, pages: Mapping[str, str]) -> dict[str, str]:
        """Add those whose address is free. For the rest, give the address: x/index.md stands in for x.md."""
        taken = {file.dest_uri for file in files}
        stand_ins = {}
        for path, text in pages.items():
            file = File.generated(self._config, path, content=text, inclusion=InclusionLevel.INCLUDED)
            if file.dest_uri in taken:
                stand_ins[path] = file.dest_uri
            else:
                files.append(file)
        return stand_ins


def _reading_order(path: str) -> tuple[bool, list[str]]:
    """Loose pages, then each folder, with the manual last. Within a folder the order stays as found."""
    return path.startswith("manual/"), posixpath.dirname(path).split("/")
