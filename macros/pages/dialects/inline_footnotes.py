"""Obsidian's ^[footnote in the line], handed to the footnotes extension as if it had been written apart."""

import re
from typing import cast
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.footnotes import FootnoteInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from veneer.macros.data.hidden import CODE
from veneer.macros.pages.dialects.maths import MATHS

_WORDS_OR_LINK = r"[^\[\]]|\[\[[^\[\]]*\]\]|\[[^\[\]]*\]"
_OTHER_SYNTAX_OR_NOTE = re.compile(
    rf"{CODE}|{MATHS}|<\w[^<>]*>|(?<![\\\[])\^\[(?![\[^])(?P<note>(?:{_WORDS_OR_LINK})++)\](?!\()"
)


class InlineFootnotes(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # Before the list of footnotes is written (50).
        md.treeprocessors.register(_Collecting(md), "veneer_inline_footnotes", 51)


class _Collecting(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            element.text, element.tail = self._with_marks(element.text), self._with_marks(element.tail)

    def _with_marks(self, text: str | None) -> str | None:
        if not text or "^[" not in text or isinstance(text, AtomicString):
            return text
        return _OTHER_SYNTAX_OR_NOTE.sub(self._mark, text)

    def _mark(self, found: re.Match[str]) -> str:
        if not found["note"]:
            return found[0]
        extension = cast(FootnoteInlineProcessor, self.md.inlinePatterns["footnote"]).footnotes
        name = f"inline-{len(extension.footnotes) + 1}"
        extension.setFootnote(name, found["note"])
        return f"[^{name}]"
