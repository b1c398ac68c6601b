import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import markdown
from markdown_it import MarkdownIt

from veneer.macros.pages.dialects.github import GitHub
from veneer.macros.site.settings.defaults import EXTENSIONS

COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TABLE = "| a | b |\n|---|---|\n| 1 | 2 |"


def ours(text, *extensions):
    return markdown(text, extensions=[*EXTENSIONS, *extensions], extension_configs=EXTENSIONS)


def outline(html):
    """The blocks and words. Whether an item's text is a paragraph of its own only changes the spacing."""
    html = (
        re.sub(r"</?(p|span|div|code)\b[^>]*>", " ", html).replace("<s>", "<del>").replace("</s>", "</del>")
    )
    return re.findall(r'<\/?\w+(?: start="\d+")?|\w+', re.sub(r' (id|class)="[^"]*"', "", html))


@pytest.mark.parametrize(
    "text",
    [
        "You may:\n- Wade\n- Hide",
        "Steps\n1. Wade\n2. Hide",
        "It was built in\n1984. Nobody knows why.",
        "3. Wade\n4. Hide",
        "1) Wade\n2) Hide",
        "- Boats\n  - Punt\n    - Small\n  - Raft\n- Poles",
        "- Boats\n\t- Punt\n\t\t- Small\n- Poles",
        "1. Boats\n   - Punt\n   - Raft\n2. Poles",
        "- Boats\n\n  They float.\n- Poles",
        "- Boats\n1. Poles",
        "- Boats\nthat float\n- Poles",
        "- Boats\n> Quoted",
        "- Boats\n# Poles",
        "- Boats\n---\nPoles",
        "1. Type\n   ```\n   - this\n   ```\n2. Wait",
        "- Type\n\n      this\n       and\n      - that",
        f"Weather\n{TABLE}",
        f"# Weather\n{TABLE}\n## Tides\nHigh",
        f"{TABLE}\n- Boats",
        f"- Weather\n\n  {TABLE.replace(chr(10), chr(10) + '  ')}",
        "> You may:\n> - Wade\n>   - Slowly\n\n> Or not",
        "A lamp costs ~~3~~ 5 coins, or H~2~O.",
        "One\\\nTwo",
        "<details>\n<summary>More</summary>\n\n- **Wade**\n\n</details>",
        "<pre>\nYou may:\n- Wade\n</pre>",
        "```\nYou may:\n- Wade\n  - Slowly\n```",
    ],
)
def test_a_page_reads_as_on_github(text):
    assert outline(ours(text, GitHub())) == outline(COMMONMARK.render(text))


@st.composite
def lists(draw, depth=0):
    marker, lines = draw(st.sampled_from(["- ", "* ", "1. ", "-   "])), []
    for _ in range(draw(st.integers(1, 3))):
        inner = draw(st.sampled_from([[], ["more"], ["", "more"], ["> quoted"], TABLE.split("\n")]))
        inner = [*inner, *(draw(lists(depth + 1)) if depth < 2 and draw(st.booleans()) else [])]
        lines += [f"{marker}item", *(" " * len(marker) + line for line in inner), *[""] * draw(st.booleans())]
    return lines


@settings(derandomize=True, max_examples=150, deadline=None)
@given(lists())
def test_any_nest_of_lists_reads_as_on_github(lines):
    text = "\n".join(["Before", *lines])
    assert outline(ours(text, GitHub())) == outline(COMMONMARK.render(text))


@pytest.mark.parametrize(
    "text",
    [
        "- Boats\n    - Punt\n        - Small\n\n    They float.\n\n- Poles",
        "- Boats\n\n    !!! note\n        They float.\n\n        - Mostly",
        "- Type\n\n        this\n          and that",
        "Punt\n:   A boat.\n:   A kick.\n\n    More.\n\nRaft[^1]\n\n[^1]: Logs.\n\n    Tied.",
        '<div class="grid cards" markdown>\n\n-   **Boats**\n\n    ---\n\n    They float.\n\n</div>',
        "<div>\n\n    <a href='x'>Raw</a>\n\n</div>",
        "Title\n---\n\n* * *\n\nStyled\n{: .wide }",
    ],
)
def test_a_page_written_for_mkdocs_is_unchanged(text):
    assert ours(text, GitHub()) == ours(text)


def test_addresses_tasks_and_alerts_work():
    html = ours("See https://example.org/a.\n\n- [x] Fed\n\n> [!TIP]\n> Wade.", GitHub())
    assert all(part in html for part in ('href="https://example.org/a"', "checked", 'class="admonition tip"'))
