"""The look of the book: default settings, templates, and the stylesheet made for a site's games."""

from pathlib import Path
from typing import Any

TEMPLATES = Path(__file__).parent / "templates"
"""Goes first among the theme's folders. MkDocs publishes the fonts and icons in its assets/."""


def settings() -> dict[str, Any]:
    """What a site's mkdocs.yml need not say: `theme` keys, Markdown extensions and `search` options."""
    return {
        "theme": {
            "font": False,
            "favicon": "",
            "logo": "assets/theme/logo.svg",
        },
        "markdown_extensions": {
            "admonition": {},
            "attr_list": {},
            "def_list": {},
            "footnotes": {},
            "md_in_html": {},
            "pymdownx.details": {},
            "pymdownx.superfences": {},
            "smarty": {},
            "tables": {},
            "toc": {"toc_depth": 3},
        },
        # No stemmer: Material searches for words as prefixes, and "party" is no prefix of its stem.
        "search": {"separator": r"[\s\-–—/,:;.!?()\[\]“”‘’'\"+]+", "pipeline": []},
    }
