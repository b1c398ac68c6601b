"""Everything that mkdocs.yml may say under `veneer`. What is not here could run code or read other files."""

from typing import Any, Literal

Shape = Any
"""A type, or the keys that are allowed, each with its own shape."""


class Named(dict[str, Shape]):
    """Things to switch on, as a list or a mapping of names, each with its options."""


class Several(dict[str, Shape]):
    """One mapping with these keys, or a list of them."""


NAV = object()
"""The shape of a menu."""

TEXT_SETTINGS = (
    *("site_name", "site_description", "site_author", "site_url", "site_dir", "copyright"),
    *("repo_url", "repo_name", "edit_uri", "remote_name", "remote_branch"),
    *("exclude_docs", "draft_docs", "not_in_nav"),
)
PLAIN_EXTENSIONS = (
    *("abbr", "admonition", "attr_list", "def_list", "fenced_code", "footnotes", "md_in_html", "nl2br"),
    *("sane_lists", "smarty", "tables", "pymdownx.betterem", "pymdownx.caret", "pymdownx.details"),
    *("pymdownx.highlight", "pymdownx.keys", "pymdownx.mark", "pymdownx.smartsymbols"),
    *("pymdownx.superfences", "pymdownx.tilde"),
)

SETTINGS: Shape = dict.fromkeys(TEXT_SETTINGS, str) | {
    "docs_dir": Literal["docs"],
    "strict": bool,
    "nav": NAV,
    "extra_css": list[str],
    "extra_javascript": list[str],
    "theme": {
        "name": Literal["material"],
        "logo": str,
        "favicon": str,
        "language": str,
        "features": list[str],
        "font": bool,
        "palette": Several(
            dict.fromkeys(("primary", "accent", "scheme", "media"), str) | {"toggle": dict[str, str]}
        ),
    },
    "plugins": Named({"veneer": {}, "search": {"lang": list[str], "separator": str}}),
    "markdown_extensions": Named(
        {name: {} for name in PLAIN_EXTENSIONS}
        | {
            "toc": {"permalink": bool, "title": str, "toc_depth": int},
            "pymdownx.tabbed": {"alternate_style": bool},
            "pymdownx.tasklist": {"custom_checkbox": bool},
        }
    ),
}
