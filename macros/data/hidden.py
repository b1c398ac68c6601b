"""What of a page is never published: a draft, and Obsidian's %% comments %%."""

import re

JOINED_LINE = "\U000ffffd\n"
"""A line break that is to go. Till then, a page has the lines of its file."""
FRONT_MATTER = re.compile(
    r"(?:\s+(?=---\s+[\w-]+:))?---[ \t]*(\n(?:.*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL
)
# Not left to YAML, so that a mistake elsewhere in the front matter cannot publish a draft.
UNPUBLISHED = re.compile(
    r"""(?:^|[{,] *)["']?(?:(?:(?:dg-)?publish(?:ed)?|public|share)["']? *:\s*["']?(?:false|no|off)"""
    r"""|(?:draft|private|unpublished)["']? *:\s*["']?(?:true|yes|on)"""
    r"""|status["']? *:[\s"'\[-]*(?:draft|unpublished))\b""",
    re.IGNORECASE | re.MULTILINE,
)
CODE = (
    r"^[ \t>]*(?P<fence>`{3,9}+|~{3,9}+)[^`\n]*\n(?s:.*?)^[ \t>]*(?P=fence)"
    r"|(?<![`\\])(?P<ticks>`{1,5}+)(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`)"
)
"""A pattern for a fenced block or a span of code, in which no other syntax counts."""
_CODE_OR_COMMENT = re.compile(
    rf"""{CODE}|\{{\{{ *["'][^\n"']*["'] *[|%]"""  # A macro's format, as in {{ "%d%%" | format(n) }}.
    r"|(?P<alone>^[ \t]*)?%%(?P<text>(?s:.*?))(?:(?P<end>%%)|\Z)(?(alone)[ \t]*\n?)",
    re.MULTILINE,
)
LIQUID_COMMENT = r"\{%-?\s*comment\s*-?%\}(?s:.*?)(?:\{%-?\s*endcomment\s*-?%\}|(?P<unclosed>\Z))"
_CODE_OR_OTHER_COMMENT = re.compile(
    rf"{CODE}|(?P<comment>{LIQUID_COMMENT}|<!--(?s:.*?)(?:-->|\Z)|\{{#\s(?s:.*?)(?:#\}}|\Z))", re.MULTILINE
)


def without_comments(text: str) -> tuple[str, int | None]:
    """The text, with as many lines as before; and the line of a comment that runs to the end, unclosed."""
    unclosed = None

    def removed(match: re.Match[str]) -> str:
        nonlocal unclosed
        if match["text"] is None:
            return match[0]
        if not match["end"]:
            unclosed = text.count("\n", 0, match.start()) + 1
        indent = "" if match[0].endswith("\n") else match["alone"] or ""
        return indent + JOINED_LINE * match[0].count("\n")

    return (_CODE_OR_COMMENT.sub(removed, text) if "%%" in text else text), unclosed


def without_any_comments(text: str) -> str:
    """Also without those of Liquid, HTML and Jinja, which a game's data must not get either."""
    return _CODE_OR_OTHER_COMMENT.sub(
        lambda found: JOINED_LINE * found[0].count("\n") if found["comment"] else found[0],
        without_comments(text)[0],
    )
