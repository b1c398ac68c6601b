"""The MkDocs plugin, which joins data, pages, theme and runtime into a site."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.config_options import Type
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from veneer.engine import language
from veneer.macros.data import surveyed
from veneer.macros.data.own_words import in_current_language
from veneer.macros.pages.page_cache import PageCache
from veneer.macros.problems import Level, Problem, ProblemsError
from veneer.macros.runtime import Assets, assets
from veneer.macros.site.book import book_in
from veneer.macros.site.offline import add_offline
from veneer.macros.site.output import Staging, check_destination
from veneer.macros.site.page_set import PageSet
from veneer.macros.site.settings.defaults import apply_defaults
from veneer.macros.site.settings.words import language_of, translate_extensions
from veneer.macros.theme import material
from veneer.macros.theme.look import Look
from veneer.macros.theme.page_parts import arranged
from veneer.macros.theme.search import search_boost, searchable
from veneer.macros.theme.words import in_template

Command = Literal["build", "gh-deploy", "serve", "check"]


class CheckFinishedError(Exception):
    """Ends the build that `veneer check` starts, once there is nothing more to check."""


@dataclass(frozen=True)
class BuildOptions:
    """What `veneer` asks of a build. The defaults are for plain `mkdocs`."""

    trust: bool = False
    stop_at: Level = Level.ERROR
    warn: Callable[[Problem], object] = get_plugin_logger("veneer").warning
    problems: tuple[Problem, ...] = ()
    """Those found in mkdocs.yml, to be reported with all the others."""
    loose: Path | None = None
    """The folder of pages, if only the files that they use are to be published from it."""


class VeneerPlugin(BasePlugin[LegacyConfig]):
    """MkDocs keeps one of these through every rebuild of `serve`, because it has `on_startup`."""

    config_scheme = (("only_used_files", Type(bool, default=False)),)

    def __init__(self) -> None:
        self.command: Command = "build"
        self._options, self._cache = BuildOptions(), PageCache()
        self._staging: Staging | None = None

    def on_startup(self, *, command: Command, dirty: bool, options: BuildOptions | None = None) -> None:
        if dirty:
            raise Abort("Veneer builds the whole site each time. Leave out --dirty.")
        self.command, self._options = command, options or BuildOptions()

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        apply_defaults(config)
        self._folder = Path(config.config_file_path).resolve().parent
        if (self._folder / "data").is_dir():
            config.watch.append(str(self._folder / "data"))

    def on_pre_build(self, config: MkDocsConfig) -> None:
        book = book_in(self._folder, self._options.loose or Path(config.docs_dir).resolve(), config)
        language.use(language.ENGLISH)
        survey = surveyed(self._folder, trust=self._options.trust, book=book)
        translations, self._wording_problems = language_of(config)
        language.use(translations)
        translate_extensions(config)
        games = {name: in_current_language(game) for name, game in survey.data.games.items()}
        self._data = replace(survey.data, games=games)
        self._survey = replace(survey, data=self._data)
        self._staging = Staging(Path(config.site_dir).resolve())
        config.site_dir = str(self._staging.folder)

    def on_files(self, files: Files, config: MkDocsConfig) -> None:
        docs = Path(config.docs_dir).resolve()
        loose = self._options.loose or (
            docs if self.config["only_used_files"] and docs.is_relative_to(self._folder) else None
        )
        self.pages = PageSet(files, config, self._survey, self._cache, loose)

    def on_env(self, env: Environment, config: MkDocsConfig, files: Files) -> None:
        self._report(Level.NOTE if config.strict else self._options.stop_at)
        if self.command == "check":
            raise CheckFinishedError
        assert self._staging
        pages = self._options.loose or Path(config.docs_dir).resolve()
        check_destination(self._staging.destination, self._data.id, self._folder, pages)
        self._assets: Assets = assets(self._data, language.current())
        urls = {file.src_uri: file.url for file in files.documentation_pages()}
        logo = files.get_file_from_path(config.theme["logo"])
        look = Look(self._data.games.values(), config, urls, logo.content_bytes if logo else b"")
        env.globals.update(veneer_look=look, _=in_template)
        own = {file.src_uri for file in files if file.inclusion.is_included()}
        # A site's own files replace the look's, which replace Material's.
        contents = {path: content for path, content in look.files.items() if path not in own}
        contents |= self.pages.forwarding | self._assets.files | {"sitemap.xml": self.pages.sitemap()}
        for file in list(files):
            if file.src_uri in contents or file.src_dir == str(material.TEMPLATES):
                files.remove(file)
        for path, content in contents.items():
            files.append(File.generated(config, path, content=content, inclusion=InclusionLevel.INCLUDED))

    def on_template_context(self, context: TemplateContext, template_name: str, config: MkDocsConfig) -> None:
        self._fill_context(context, game_id="")

    # Before the search plugin, which indexes whatever it finds in `page.content`.
    @event_priority(50)
    def on_page_context(
        self, context: TemplateContext, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        html, path = page.content or "", page.file.src_uri
        self._fill_context(context, game_id=path.partition("/")[0], html=html)
        page.content = searchable(html)
        page.meta["search"] = {"boost": search_boost(path, page.meta)} | page.meta.get("search", {})

    @event_priority(-100)
    def on_post_build(self, config: MkDocsConfig) -> None:
        assert self._staging
        language.use(language.ENGLISH)
        add_offline(self._staging.folder, serving=self.command == "serve")
        self._staging.publish(self._data.id)
        config.site_dir = str(self._staging.destination)

    def on_build_error(self, error: Exception) -> None:
        language.use(language.ENGLISH)
        if self._staging:
            self._staging.discard()
        if isinstance(error, ProblemsError):
            raise Abort(str(error)) from error

    def _report(self, stop_at: Level) -> None:
        found = ProblemsError(
            [*self._options.problems, *self._wording_problems, *self.pages.problems()]
        ).problems
        for problem in found:
            if problem.level < stop_at:
                self._options.warn(problem)
        if grave := [problem for problem in found if problem.level >= stop_at]:
            raise ProblemsError(grave)

    def _fill_context(self, context: TemplateContext, game_id: str, html: str = "") -> None:
        tags = self._assets.tags(context["base_url"], for_tool="<veneer-widget data-eager" in html)
        ours = {
            "veneer_tags": tags,
            "veneer_game": self._data.games.get(game_id),
            "veneer_text": arranged(html),
        }
        context.update(ours)  # type: ignore[typeddict-item]
