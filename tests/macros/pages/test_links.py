import re

import pytest

from tests.macros.sites import SETTINGS, article, built, make_site, problems, veneer
from veneer.macros.pages.targets import Targets

PAGES = ["index.md", "gear/boats.md", "gear/Long poles.md", "gear/README.md", "a/rules.md", "b/rules.md"]
OUTPUTS = {
    page: re.sub(r"(index|README)?\.md", "/index.html", page).replace("//", "/").lstrip("/") for page in PAGES
}
TARGETS = Targets(OUTPUTS | {"img/map.svg": "img/map.svg"}, {"a/rules.md": ["/law/"]})


@pytest.mark.parametrize(
    ("names", "found"),
    [
        (["Long poles.md", "long-poles", "../Long poles/", "/gear/long_poles.html"], ["gear/Long poles.md"]),
        (["gear/Long poles", "/docs/gear/Long poles.md", "..\\gear\\Long poles.md"], ["gear/Long poles.md"]),
        (["/", "../index.md", "../../", "/README.md"], ["index.md"]),
        (["/gear", "README.md", "index.md", "/repo/gear/"], ["gear/README.md"]),
        (["map.svg", "/img/map.svg", "../img/MAP.svg"], ["img/map.svg"]),
        (["/law/", "a/rules", "../a/rules.md"], ["a/rules.md"]),
        (["rules"], ["a/rules.md", "b/rules.md"]),
        (["oars", "c/rules.md", "map", "../../../../.."], []),
    ],
)
def test_a_link_finds_its_file_however_it_is_spelt(names, found):
    assert {name: TARGETS.find("gear/boats.md", name) for name in names} == dict.fromkeys(names, found)


def test_anchors_keep_their_letters_and_every_spelling_leads_to_them(tmp_path):
    headings = ["Болото", "沼地", "Übersicht", "Ubersicht", "दलदल की", "Mud & Reeds", "Mud & Reeds"]
    links = [
        "болото",
        "%E6%B2%BC%E5%9C%B0",
        "Übersicht",
        "ubersicht_1",
        "दलदल-की",
        "mud--reeds",
        "mud--reeds-1",
    ]
    text = "".join(f"[a](#{link})\n" for link in links) + "".join(f"\n## {one}\n" for one in headings)
    html = article(built(tmp_path, {"docs/index.md": text}) / "index.html")
    ids = ["болото", "沼地", "übersicht", "ubersicht_1", "दलदल-की", "mud-reeds", "mud-reeds_1"]
    assert re.findall('<h2 id="(.*?)"', html) == ids
    assert re.findall('href="#(.*?)"', html) == [ids[0], links[1], *ids[2:]]
    assert re.findall('<span id="(.*?)"', html) == ["_1", "_2", "ubersicht", "_3"]


def test_a_dead_link_is_plain_text_and_stops_only_check_and_a_strict_build(tmp_path):
    text = '[A *raft*](raft.md), ![the map](map.png), [far](b.md#gone), <a href="oars">oars</a>.'
    files = {"docs/index.md": text, "docs/b.md": "# B"}
    result = veneer("build", make_site(tmp_path, files))
    assert (result.exit_code, len(result.stderr.splitlines())) == (0, 4)
    assert (
        article(tmp_path / "site/index.html")
        == '<p>A <em>raft</em>, the map, <a href="b/">far</a>, oars.</p>'
    )
    assert veneer("check", tmp_path).exit_code == 1
    assert veneer("build", make_site(tmp_path, {"mkdocs.yml": f"{SETTINGS}strict: true"})).exit_code == 1


def test_a_name_that_two_pages_have_is_not_guessed(tmp_path):
    [problem] = problems(tmp_path, {"docs/a/x.md": "", "docs/b/x.md": "", "docs/c.md": "\n[[x]]"})
    assert problem == "docs/c.md:2: “x” could be a/x.md or b/x.md. Name its folder too."


def test_html_means_an_address_where_markdown_means_a_file(tmp_path):
    text = '![](../m.png) <img src="../m.png"> <img srcset="m.png 1x, /m.png 2x">'
    html = article(
        built(tmp_path, {"docs/a/b.md": text, "docs/m.png": "", "docs/a/m.png": ""}) / "a/b/index.html"
    )
    assert re.findall(r'src\w*="(.*?)"', html) == ["../../m.png", "../m.png", "../m.png 1x, ../../m.png 2x"]


def test_a_link_to_a_folder_with_no_index_leads_to_its_first_page(tmp_path):
    files = {f"docs/Deep lore/{name}.md": "x" for name in ("Part 10", "Part 2", "A/one")}
    files |= {"docs/art/map.png": "", "docs/index.md": "[a](deep-lore/) [b](/Deep%20lore/A) [c](art/)"}
    assert re.findall('href="(.*?)"', article(built(tmp_path, files) / "index.html")) == [
        "Deep%20lore/Part%202/",
        "Deep%20lore/A/one/",
    ]
