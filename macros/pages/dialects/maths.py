"""$Maths$ is not typeset. It is shown as it was typed, with no emphasis or escapes read into it."""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import STX, AtomicString

# Within a line, the signs must touch what they enclose and no digit may follow, so "$5 and $10" is not maths.
MATHS = (
    rf"(?<![\w\\$])(?P<signs>\$\$?)(?![\s).,;:/*])[^$\n{STX}]+(?<![\s\\*_(\[])(?P=signs)(?![\d$])"
    rf"|(?<![^\n])\$\$\s[^${STX}]+\$\$(?![^\n])"
)


class Maths(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # After code spans (190) and arithmatex (189), if a site has that; before wikilinks and backslashes.
        md.inlinePatterns.register(_AsTyped(MATHS, md), "veneer_maths", 186)
        md.ESCAPED_CHARS.append("$")


class _AsTyped(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]  # noqa: N802
        span = Element("span")
        span.text = AtomicString(m[0])
        return span, m.start(), m.end()
