"""What the book takes from Material: its typesetting, its named colours and its search worker."""

import re
from importlib.resources import files
from pathlib import Path

TEMPLATES = Path(str(files("material.templates")))


def stylesheet() -> str:
    return _read("stylesheets/main.*.css")


def search_worker() -> str:
    return _read("javascripts/workers/search.*.js")


def named_colours() -> dict[str, str]:
    """The colours that `palette.primary` knows by name."""
    palette = _read("stylesheets/palette.*.css")
    found = re.findall(r"primary=([\w-]+)\]\{--md-primary-fg-color: ?(#\w{6})\b", palette)
    return dict(found) | {"black": "#000000", "white": "#ffffff"}


def _read(pattern: str) -> str:
    # Source maps are not published, and a stylesheet within a layer cannot name its encoding.
    text = next(TEMPLATES.glob(f"assets/{pattern}")).read_text("utf-8")
    return re.sub(r'/[/*]# sourceMappingURL=.*|@charset "UTF-8";', "", text)
