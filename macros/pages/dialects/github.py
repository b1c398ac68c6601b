"""Lists, tables and HTML as GitHub reads them, by giving Python-Markdown the spacing that it asks for.

GitHub nests a list under its item's text, and starts a list or a table in mid-paragraph. Python-Markdown
wants four spaces a level, and a blank line first. Pages that are spaced so already come through unchanged.
"""

import re
from dataclasses import dataclass
from itertools import takewhile

from markdown import Extension, Markdown
from markdown.inlinepatterns import SubstituteTagInlineProcessor
from markdown.preprocessors import Preprocessor

from veneer.macros.pages.dialects.jekyll import without_kramdown

_STARTS = re.compile(
    r"(?P<heading>#{1,6} |(?:[-*_] *){3,}$)"
    r"|(?P<item>(?:[-*+]|(?P<number>\d{1,9})[.)]) +)"
    r"|(?P<quote>>)"
    r"|(?P<alone>\x02\w+:\d+\x03$|\^[\w-]+$)"  # Fenced code, which has been set aside; or a block's name.
    r"|(?P<box>(?:!!!|\?\?\?\+?|===[+!]*|:|\[\^[^\]]+\]:) )"
    r"|(?P<raw><(?P<tag>pre|script|style|textarea)\b|<!--)"
)
_UNDER_A_TABLES_HEAD = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")
_HTML_ROUND_MARKDOWN = re.compile(
    r"^<(details|div|center|section|aside)\b(?![^>\n]*\bmarkdown\b)"
    r"(?=[^>\n]*>(?:(?!</?\1\b).|\n(?!\n))*+\n\n+[^\s<])",
    re.MULTILINE,
)


class GitHub(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # After fenced code (25) and before HTML (20) are set aside.
        md.preprocessors.register(_Spacing(md), "veneer_github", 22)
        md.inlinePatterns.register(SubstituteTagInlineProcessor(r"\\\n", "br"), "veneer_line_break", 179)


class _Spacing(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        text = _HTML_ROUND_MARKDOWN.sub(r'<\1 markdown="1"', without_kramdown("\n".join(lines)))
        return _Respacer(text.split("\n")).run()


@dataclass(frozen=True)
class _Container:
    """A list's item, or a box of Python-Markdown's such as an admonition, with the indents of its content."""

    written: int
    wanted: int
    marker: str = ""


class _Respacer:
    def __init__(self, lines: list[str]) -> None:
        self.waiting, self.done = lines[::-1], list[str]()
        self.open = [_Container(0, 0)]
        self.list_depth: int | None = None
        """The depth of the item with which the lines since the last blank one began, if they did."""
        self.in_table = False

    def run(self) -> list[str]:
        while self.waiting:
            line = self.waiting.pop()
            if text := line.lstrip(" "):
                self._line(len(line) - len(text), text)
            else:
                self.done.append("")
                self.list_depth, self.in_table = None, False
        return self.done

    def _line(self, indent: int, text: str) -> None:
        depth = sum(container.written <= indent for container in self.open)
        parent, left = self.open[depth - 1], self.open[depth:]
        margin, after_blank = " " * parent.wanted, not (self.done and self.done[-1])
        start = _STARTS.match(text)
        kind = "table" if self._is_table_head(text) else start and start.lastgroup
        if after_blank:
            del self.open[depth:]
        if indent - parent.written >= 4 and not (parent.marker and kind == "item" and not after_blank):
            shift = " " * max(parent.wanted + 4 - indent, 0)
            code = self._take_while(" " * (parent.written + 4)) if after_blank else []
            self.done += [shift + line for line in (" " * indent + text, *code)]
        elif (
            start
            and kind == "item"
            and (after_blank or left or parent.marker or int(start["number"] or 1) == 1)
        ):
            self._item(indent, depth, start, left[0].marker if left else "")
        elif start and kind == "raw":
            self.done.append(" " * indent + text)
            while self.waiting and (f"</{start['tag']}>" if start["tag"] else "-->") not in self.done[-1]:
                self.done.append(self.waiting.pop())
        elif text == "$$" and "$$" in takewhile(bool, map(str.strip, reversed(self.waiting))):
            # In a block of maths, a line that starts with a minus is no list.
            maths = iter(lambda: self.waiting.pop().strip(), "$$")
            self.done += [margin + line for line in ("$$", *maths, "$$")]
        elif kind in (None, "item"):
            self.done.append((margin if len(self.open) > 1 or self.in_table else " " * indent) + text)
        else:
            self._block(indent, depth, str(kind), text, after_item=any(one.marker for one in left))

    def _item(self, indent: int, depth: int, start: re.Match[str], earlier_marker: str) -> None:
        marker = "1." if start["number"] else "-"
        if self.list_depth is None or depth < self.list_depth or earlier_marker not in ("", marker):
            self._blank_line()
            self.list_depth = depth
        wanted = self.open[depth - 1].wanted
        self.open[depth:] = [_Container(indent + min(start.end(), 4), wanted + 4, marker)]
        self.done.append(" " * wanted + start[0].replace(")", ".") + start.string[start.end() :])

    def _block(self, indent: int, depth: int, kind: str, text: str, *, after_item: bool) -> None:
        wanted = self.open[depth - 1].wanted
        del self.open[depth:]
        if kind in ("table", "quote", "alone") or after_item or self.in_table:
            self._blank_line()
        lines, self.in_table = [text], kind == "table"
        if kind == "quote":
            quoted = [re.sub("^ *> ?", "", line) for line in (text, *self._take_while(" " * indent + ">"))]
            lines = [f"> {line}" for line in _Respacer(quoted).run()]
        self.done += [" " * wanted + line for line in lines]
        if kind == "alone":
            self._blank_line()
        elif kind == "box":
            self.open.append(_Container(indent + 4, wanted + 4))

    def _is_table_head(self, text: str) -> bool:
        follows = self.waiting[-1] if self.waiting and not self.in_table else ""
        return "|" in text and not text.startswith(">") and bool(_UNDER_A_TABLES_HEAD.fullmatch(follows))

    def _take_while(self, prefix: str) -> list[str]:
        taken = []
        while self.waiting and self.waiting[-1].startswith(prefix):
            taken.append(self.waiting.pop())
        return taken

    def _blank_line(self) -> None:
        if self.done and self.done[-1]:
            self.done.append("")
        self.list_depth, self.in_table = None, False
