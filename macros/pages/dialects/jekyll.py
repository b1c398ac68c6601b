"""Jekyll's Liquid tags, and what its kramdown adds to Markdown."""

import re

from veneer.macros.data.hidden import JOINED_LINE, LIQUID_COMMENT
from veneer.macros.pages.source import Source, unclosed_liquid_comments
from veneer.macros.problems import Level, Problem

_LIQUID = re.compile(
    r"\{\{-?\s*(?:(?:site|page|layout|include)\.\w|content\s*-?\}\}|[^{}\n]*\|\s*(?:\w+_url\b|\w+:))"
    r"|\{%-?\s*(?:(?:assign|capture|case|comment|highlight|include_relative|link|post_url|unless)\b"
    r"|include\s+[^\s\"']|[^{}\n]*\b(?:site|page)\.\w)"
)
_LIQUID_ADDRESS = re.compile(
    r"\{\{-?\s*site\.(?:github\.)?(?:baseurl|url)\s*-?\}\}"
    r"|\{\{-?\s*[\"'](?P<quoted>[^\"'\n]*)[\"']\s*\|\s*(?:\w+_url|prepend: *site\.(?:base)?url)\s*-?\}\}"
    r"|\{%-?\s*(?:link|post_url)\s+/?(?P<bare>[^{}\n]{1,300}?)\s*-?%\}"
)
_LIQUID_RAW = re.compile(
    r"\{%-?\s*raw\s*-?%\}(.*?)(?:\{%-?\s*endraw\s*-?%\}|\Z)|\{[{%][^{\n]*?[%}]\}", re.DOTALL
)
_KRAMDOWN_CONTENTS = re.compile(r"^(?:1\.|[-*]) .*\n *\{: ?toc ?\} *$", re.MULTILINE)
_KRAMDOWN_STYLE = re.compile(r"^((?:[#|].*)?\n|.*</summary> *\n *)\{:[^}\n]*\} *$", re.MULTILINE)


def without_kramdown(text: str) -> str:
    """Jekyll's list of contents becomes [TOC]. A {: .style } that Python-Markdown would print is dropped."""
    return _KRAMDOWN_STYLE.sub(r"\1", _KRAMDOWN_CONTENTS.sub("\n[TOC]\n", text)) if "{:" in text else text


def from_liquid(source: Source) -> tuple[str, Problem] | None:
    """If the page has Liquid: its plain Markdown, and what to tell its author."""
    if not (first := _LIQUID.search(source.body)):
        return None
    text = re.sub(LIQUID_COMMENT, lambda comment: JOINED_LINE * comment[0].count("\n"), source.body)
    text = _LIQUID_ADDRESS.sub(_address, text)
    text = re.sub(r"\{\{-?\s*page\.title\s*-?\}\}", lambda found: source.meta.get("title", found[0]), text)
    text = re.sub(r"\{%-?\s*(?:end)?highlight\b *(\w*)[^{}\n]*%\}", r"```\1", text)
    cause = "This is Liquid, Jekyll's template language. Veneer follows its links, but runs no macros here."
    fix = "Write plain links and Markdown in its place, or set `macros: false` to show the braces."
    note = Problem(source.file, source.line_at(first), cause, fix, level=Level.NOTE)
    markdown = _LIQUID_RAW.sub(lambda tag: tag[0] if tag[1] is None else tag[1], text)
    unclosed = next(unclosed_liquid_comments(source, re.finditer(LIQUID_COMMENT, source.body)), None)
    return markdown, unclosed or _first_left_over(source, text) or note


def _address(match: re.Match[str]) -> str:
    path = match["quoted"] or match["bare"]
    return f"/{path.lstrip('/')}" if path else ""


def _first_left_over(source: Source, text: str) -> Problem | None:
    for tag in _LIQUID_RAW.finditer(text):
        if tag[1] is None:
            cause = f"“{tag[0][:60]}” is Liquid, Jekyll's template language, which Veneer does not run."
            fix = "Write in its place what it would show, or set `macros: false` to keep the braces."
            return Problem(source.file, source.line_at(tag), cause, fix, level=Level.WARNING)
    return None
