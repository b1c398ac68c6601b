"""What the book takes from Material: its typesetting, its named colours and its search worker."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path

TEMPLATES = Path(str(files("material.templates")))
# A selector or variable for a part of Material's own frame, which the book does not have.
FRAME = re.compile(r"\.md-(?!typeset\b|button)|data-md-|\.mermaid|\.arithmatex|\.critic|\.no-js|=rtl")
FRAME_VARIABLE = re.compile(
    r"--md-(nav|toc|search|source|status|tag|version|path|clipboard|code-\w+-icon|mermaid|annotation)[\w-]*:"
    r'(?:"[^"]*"|[^;}"])*;?'
)


@cache
def stylesheet() -> str:
    """The rules for text. The others, over half of the file, would only delay the first paint."""

    def kept(rule: re.Match[str]) -> str:
        selectors = re.split(r",(?![^(]*\))", rule[1])
        return "" if all(FRAME.search(selector) for selector in selectors) else rule[0]

    return FRAME_VARIABLE.sub("", re.sub(r"([^{}]+)\{[^{}]*\}", kept, _read("stylesheets/main.*.css")))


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
