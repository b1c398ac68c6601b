"""The pages of the last build, kept so that `veneer serve` renders only those that can have changed."""

from collections.abc import Mapping
from dataclasses import replace

from veneer.engine import language
from veneer.engine.sheets.model.game import Game
from veneer.macros.pages.rendering import RenderedPage, Renderer
from veneer.macros.pages.source import Source


class PageCache:
    def __init__(self) -> None:
        self._shared_inputs: object = None
        self._pages: dict[tuple[str, Source], RenderedPage] = {}

    def rendered(
        self, renderer: Renderer, sources: Mapping[str, Source], games: Mapping[str, Game]
    ) -> dict[str, RenderedPage]:
        shared_inputs = renderer, list(games), language.current()
        earlier = self._pages if self._shared_inputs == shared_inputs else {}
        self._shared_inputs, self._pages = shared_inputs, {}
        for key in sources.items():
            page = earlier.get(key)
            if not (page and page.reusable and set(page.games) <= set(games.values())):
                page = renderer.rendered(*key, games)
            if page.failures and language.current() != language.ENGLISH:
                # A failed macro may quote the engine, and what the build reports is in English.
                with language.speaking(language.ENGLISH):
                    page = replace(page, failures=renderer.rendered(*key, games).failures)
            self._pages[key] = page
        return {path: page for (path, _), page in self._pages.items()}
