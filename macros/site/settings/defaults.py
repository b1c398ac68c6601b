"""Fill in what a site's mkdocs.yml leaves unsaid, so that it can be a few lines long."""

import logging
from typing import Any

from material.extensions.emoji import to_svg, twemoji
from material.plugins.search.plugin import SearchPlugin
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme
from pymdownx.emoji import to_alt

from veneer.macros import theme
from veneer.macros.theme import material
from veneer.macros.theme.search import SEARCH_OPTIONS

THEME = {"font": False, "favicon": "", "logo": "assets/theme/logo.svg"}
EXTENSIONS: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("admonition", "attr_list", "def_list", "footnotes", "md_in_html", "sane_lists")},
    **{name: {} for name in ("smarty", "tables", "pymdownx.details", "pymdownx.magiclink", "pymdownx.mark")},
    "pymdownx.superfences": {},
    "pymdownx.quotes": {"callouts": True},
    "pymdownx.tasklist": {"custom_checkbox": True},
    "pymdownx.tilde": {"subscript": False},
    "toc": {"toc_depth": 3},
}
"""Always on. A site that lists one itself gets that extension's own defaults, but for `toc` and callouts."""
LOADED_AS = {"extra": "abbr", "pymdownx.extra": "abbr"}
LOADED_AS |= dict.fromkeys(("fenced_code", "meta", "wikilinks"), "toc")
"""Extensions that are loaded as another, since whatever else they would add is always on."""
SEARCH = "material/search"


def apply_defaults(config: MkDocsConfig) -> None:
    """Give the site Veneer's theme, Markdown and search, wherever it has not chosen its own."""
    _apply_theme(config)
    _apply_markdown(config)
    if SEARCH not in config.plugins:
        search = SearchPlugin()
        search.load_config({})
        config.plugins[SEARCH] = search
    options = config.plugins[SEARCH].config
    options.update({key: value for key, value in SEARCH_OPTIONS.items() if options[key] is None})
    # For any other language the worker would fetch a stemmer, which is neither used nor published.
    options.lang = ["en"]
    # Veneer checks links itself, with their lines, those in widgets too.
    for checks in (config.validation.nav, config.validation.links):
        checks.update(dict.fromkeys(checks, logging.DEBUG))


def _apply_theme(config: MkDocsConfig) -> None:
    stock = Theme("material")
    if config.theme.name != stock.name:
        config.theme = Theme(stock.name)
    if config.theme.custom_dir:
        config.theme.dirs.insert(1, str(theme.TEMPLATES))
    else:
        # This spares each build a walk through Material's 14,000 icons.
        config.theme.dirs = [str(theme.TEMPLATES)]
    config.theme.static_templates.discard("sitemap.xml")
    for key, value in (THEME | {"direction": material.direction_of(config.theme["language"])}).items():
        if config.theme.get(key) == stock.get(key):
            config.theme[key] = value


def _apply_markdown(config: MkDocsConfig) -> None:
    listed = [LOADED_AS.get(name, name) for name in config.markdown_extensions]
    config.markdown_extensions = list(dict.fromkeys([*EXTENSIONS, *listed]))
    options = config.mdx_configs
    for name, ours in EXTENSIONS.items():
        if name not in listed or name in ("toc", "pymdownx.quotes"):
            options[name] = ours | options.get(name, {})
    # Material has no styles for the other kind of tabs.
    for name in ("pymdownx.tabbed", "pymdownx.blocks.tab"):
        options.setdefault(name, {})["alternate_style"] = True
    options.setdefault("pymdownx.emoji", {}).update(emoji_index=twemoji, emoji_generator=_icon_or_emoji)


def _icon_or_emoji(index: str, name: str, alias: str, code_points: str | None, *more: Any) -> Any:
    """An icon is drawn in the page. An emoji is its character, where Material would ask another host."""
    return (to_alt if code_points else to_svg)(index, name, alias, code_points, *more)
