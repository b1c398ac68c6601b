import re

import pytest

from tests.macros.sites import article, built, contents, problems
from veneer.macros.pages.placeholders import with_true_lines
from veneer.macros.pages.source import read_source

BOATS = "---\nalias: Craft\n---\n# Boats\n\nThey float. ^float\n\n## Hire & sale\nA coin.\n## Poles\nLong."
VAULT = {"docs/Gear/Flat boats.md": BOATS, "docs/Pictures/the map.svg": "<svg/>", "docs/horn.mp3": "toot"}


def shown(folder, text):
    return article(built(folder, VAULT | {"docs/index.md": text}) / "index.html")


def test_wikilinks_and_embedded_files_work(tmp_path):
    written = {
        "[[flat boats]]": '<a href="Gear/Flat%20boats/">flat boats</a>',
        "[[Craft#Hire & sale]]": '<a href="Gear/Flat%20boats/#hire-sale">Craft › Hire &amp; sale</a>',
        "| a |\n|-|\n| [[Gear/Flat boats\\|*punts*]] |": '<a href="Gear/Flat%20boats/"><em>punts</em></a>',
        "[[Flat boats#^float|why]]": '<a href="Gear/Flat%20boats/#%5Efloat">why</a>',
        "## Tides\n\n[[#Tides]]": '<a href="#tides">Tides</a>',
        "![[the map.svg|300]]": '<img alt="" src="Pictures/the%20map.svg" width="300" />',
        "![Marsh|20x10](the%20map.svg)": '<img alt="Marsh" src="Pictures/the%20map.svg" width="20" />',
        "![[horn.mp3]]": '<audio controls="controls" src="horn.mp3">',
        "Or [[Nowhere|a ghost]].": "<p>Or a ghost.</p>",
        "`[[Code]]` \\[[Escaped]]": "<code>[[Code]]</code> [[Escaped]]",
        "> [!faq]- Deep?\n> Very.": '<details class="faq question">\n<summary>Deep?</summary>',
        "==Mud==": "<mark>Mud</mark>",
    }
    html = shown(tmp_path, "\n\n".join(written))
    assert [wanted for wanted in written.values() if wanted not in html] == []


def test_dice_spans_roll(tmp_path):
    html = shown(tmp_path, "`dice: 1d4+1` `dice-mod: 4d6kh3|nodice` [[2d6]] `dice: none`")
    assert re.findall(r">([^<]*)</button>", html) == ["1d4+1", "4d6kh3", "2d6"]
    assert "[[" not in html


@pytest.mark.parametrize(
    ("embed", "words"),
    [
        ("![[Flat boats]]", "Boats They float. Hire &amp; sale A coin. Poles Long."),
        ("![[Flat boats#Hire & sale]]", "Hire &amp; sale A coin."),
        ("> ![[Flat boats#^float]]", "They float."),
        ("![[index]]", "index"),
    ],
)
def test_a_note_or_a_part_of_one_is_embedded(tmp_path, embed, words):
    assert (
        " ".join(re.sub("<[^>]*>", "", shown(tmp_path, f"Before\n{embed}\nAfter")).split())
        == f"Before {words} After"
    )


def test_embeds_that_multiply_are_refused(tmp_path):
    notes = {f"docs/n{n}.md": f"![[n{n + 1}]]\n" * 30 for n in range(3)} | {"docs/n3.md": "x"}
    assert problems(tmp_path, notes)[0].startswith("docs/n0.md: A page may embed at most")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("a %% x %% b", "a  b"),
        ("a\n%%\nx\n\n```\ny\n```\n%%\nb", "a\nb"),
        ("- a\n  %% x %%\n- b", "- a\n- b"),
        ("%% x %% a", "a"),
        ("a `b` %% `x` %% `%% c %%`", "a `b`  `%% c %%`"),
        ("```mermaid\n%% c\n```\na", "```mermaid\n%% c\n```\na"),
        ("{{ '%d%%' | format(1) }} a", "{{ '%d%%' | format(1) }} a"),
        ("a\n%% x\nx", "a\n"),
    ],
)
def test_a_comment_goes_and_code_stays(text, kept):
    assert with_true_lines(read_source("a.md", text.encode()).body) == kept


def test_lines_are_still_the_files_after_comments_and_embeds(tmp_path):
    text = "%%\nx\n%%\n![[Flat boats]]\n\n{{ nothing }}\n\n[[Nowhere]]\n%% open"
    assert [one.split(":")[1] for one in problems(tmp_path, VAULT | {"docs/a.md": text})] == ["6", "8", "9"]


def test_nothing_hidden_reaches_the_site_or_its_search(tmp_path):
    marks = ["publish: false", "published: No", "draft: true", "dg-publish: 'false'", "status: draft"]
    marks += ["title: a: b: [\nprivate: true", "{draft: true}"]
    files = {f"docs/ferryman{n}.md": f"---\n{mark}\n---\n# The ferryman" for n, mark in enumerate(marks)}
    files |= {
        "mkdocs.yml": "site_name: Owls\nsite_url: https://example.org/\nnav: [The ferryman: ferryman0.md]\n"
        "markdown_extensions: [pymdownx.snippets]",
        "docs/a.md": "---\ntitle: A %% ferryman %%\n---\n# A %% ferryman %%\n\n%%\nferryman\n%%",
        "docs/b.md": '![[a]]\n\n![[ferryman1|Him]]\n\n--8<-- "docs/a.md"\n\n--8<-- "docs/ferryman2.md"',
    }
    site = contents(built(tmp_path, files))
    assert [path for path, content in site.items() if b"ferryman" in content] == []


def test_a_footnote_may_be_written_in_its_line(tmp_path):
    kept = "`^[a-z]` $x^[2]$ \\^[b] 2^[c](#d)\n\n    ^[e]\n\n<script>/^[f]/</script>"
    text = f"Mud[^1] and eels.^[*Hire* [[Flat boats]].]\n\n- Fog^[Often]\n\n{kept}\n\n[^1]: Deep."
    body, _, notes = shown(tmp_path, text).partition('<div class="footnote">')
    assert re.findall(r'class="footnote-ref"[^>]*>(\d)', body) == ["1", "2", "3"]
    assert re.findall("<p>(.*?)&#160;", notes) == [
        "Deep.",
        '<em>Hire</em> <a href="Gear/Flat%20boats/">Flat boats</a>.',
        "Often",
    ]


def test_maths_stays_as_it_was_typed_and_prices_are_not_maths(tmp_path):
    maths = [r"$a*b*c$", r"$\{x_1\} - f'(y)$", "$$a*b*c$$", "$$\na*b*c \\\\\n- d\n$$"]
    prices = [
        "$5 and *just* $10",
        "$5/*just*/$10",
        "5$ or *just* 10$",
        "($$), *just* ($$$)",
        r"\$5 *just* a$",
    ]
    prices += ["$5 or *just* ($d)"]
    found = re.findall("<p>(.*?)</p>", shown(tmp_path, "\n\n".join(maths + prices)), re.DOTALL)
    assert found[: len(maths)] == [f"<span>{one}</span>" for one in maths]
    assert found[len(maths) :] == [one.replace("*just*", "<em>just</em>").lstrip("\\") for one in prices]
