"""What Obsidian's Fantasy Statblocks and Dice Roller write."""

import html
import json
import re
from dataclasses import replace

from tests.macros.data.test_from_pages import HOUND
from tests.macros.sites import article, contents, problems, written
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.store.storage_mirror import StorageMirror
from veneer.engine.widgets.entry import first_html
from veneer.engine.widgets.request import Request
from veneer.macros.site.building import build_site

TABLES = """\
| dice: 1d4 | Sky | Wind |
|-|-|-|
| 1-3 | *Fog* | None |
| 4 | Rain of `dice: [[#^things]]`! | Gale |
^sky

## Things

- frogs
- eels

^things

| Name | Trade |
|-|-|
| Ann | Cook |

^folk

| d2 | Echo |
|-|-|
| 1 | `dice: [[#^echo]]` |
| 2 | `dice: 2[[#^echo]]` |
^echo
"""


def vault(folder, files):
    build_site(written(folder, files), folder / "site")
    return folder / "site"


def words(markup):
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


def test_a_stat_block_reads_as_one_with_no_game(tmp_path):
    files = {"Hound.md": HOUND + "^block", "hound.png": "", "Fear.md": "# Fear"}
    files["index.md"] = (
        "> [!note]\n> ```statblock\n> monster: Eel\n> ac: 12\n> ```\n\n![[Hound#^block]]\n\nEnd"
    )
    files["Eel.md"] = "---\nstatblock: true\nname: Eel\nhp: 3\nhit_dice: 1d6\nsaves: [dex: 2]\ntags: [x]\n---"
    site = vault(tmp_path, files)
    hound = "Bog hound Large Wet, and loud . HP 7 STR DEX CON INT WIS CHA 9 14 10 3 12 6"
    hound += " Traits Nose. Smells fear . Actions Bite. Hit: 1d6"
    page = article(site / "index.html")
    assert words(page).endswith(f"Eel HP 3 ( 1d6 ) Saves dex 2 AC 12 {hound} End")
    assert re.findall(r'(?:href|src)="(.*?)"|>(\w+)</button>', page) == [
        ("", "1d6"),
        ("hound.png", ""),
        ("Fear/", ""),
        ("", "1d6"),
    ]
    assert not any(b"ferryman" in content for content in contents(site).values())


def test_a_stat_block_that_cannot_be_shown_says_why_and_keeps_the_lines_beneath(tmp_path):
    page = "```statblock\nmonster: Dragon\n```\n\n```statblock\nhp: [\n```\n\n[[Nowhere]]"
    hidden = "---\ndraft: true\n---\n```statblock\nname: Dragon\n```"
    found = problems(tmp_path, {"docs/a.md": page, "docs/b.md": hidden})
    assert [one[:30] for one in found] == [
        "docs/a.md:2: No published stat",
        "docs/a.md:6: This is not valid",
        "docs/a.md:9: The link to “Nowh",
    ]


def test_a_dice_span_rolls_on_the_table_or_list_that_it_names(tmp_path):
    spans = {
        "[[Travel#^sky]]": {"Fog, None", "Rain of frogs!, Gale", "Rain of eels!, Gale"},
        "[[Travel^sky]]|Wind": {"None", "Gale"},
        "[[Travel#Things]]": {"frogs", "eels"},
        "2[[Travel#^folk]]|Trade": {"Cook; Cook"},
    }
    text = " ".join(f"`dice: {span}`" for span in (*spans, "[[Travel#^echo]]", "[[Travel]]"))
    page = article(vault(tmp_path, {"index.md": text, "Travel.md": TABLES}) / "index.html")
    assert words(page).endswith("Sky Sky Things Folk Echo Travel")
    assert 'href="Travel/">Travel</a>' in page

    def rolled(setup):
        asked = json.loads(html.unescape(setup))["asked"]
        request = Request(StorageMirror(), {}, asked["settings"], asked["key"], asked["root"])
        reply = first_html(asked["widget"], replace(request, action=action("roll")))
        return re.search("<output[^>]*>(.*)</output>", reply)[1]

    *setups, endless = re.findall('data-setup="(.*?)"', page)
    assert [{rolled(setup) for _ in range(250)} for setup in setups] == list(spans.values())
    assert set(rolled(endless)) <= set("…; ")
