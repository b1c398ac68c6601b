import re

import pytest
from markupsafe import Markup

from tests.macros.sites import SETTINGS, article, built, make_site, problems, veneer
from veneer.macros.pages import rendering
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


def test_paths_may_have_accents_and_spaces(tmp_path):
    files = {"docs/index.md": "[Go](<hiboux/forêt noire.md#nuit>)", "docs/hiboux/forêt noire.md": "## Nuit"}
    site = built(tmp_path / "Les règles 龍", files)
    assert 'href="hiboux/for%C3%AAt%20noire/#nuit"' in article(site / "index.html")
    assert (site / "hiboux/forêt noire/index.html").exists()


def test_dead_links_anchors_and_pictures_are_reported_with_their_lines(tmp_path):
    page = """---
title: Flight
---
[fine](hunt.md#the-dive), [fine](../dice.md), [fine](https://example.org/x.md), `[code](nowhere.md)`
[typo](hutn.md)
[anchor](hunt.md#the-dvie)
![picture](owl.png)
<a href="../nowhere/">raw</a> [own](#nothing)
[from the root](/owls/hunt/)
[elsewhere](dice.md)
"""
    found = problems(tmp_path, {"docs/owls/flight.md": page, "docs/owls/hunt.md": "## The dive"})
    assert [problem.split(":")[1] for problem in found] == ["5", "6", "7", "8", "8"]
    assert found[0] == "docs/owls/flight.md:5: The link to “hutn.md” leads nowhere. Did you mean “hunt.md”?"
    assert found[1].endswith("Did you mean “#the-dive”?")


def test_a_widgets_own_ids_are_not_offered_as_anchors(tmp_path):
    [problem] = problems(tmp_path, {"docs/a.md": "# Luck\n\n[go](#zzz)\n\n{{ dice_roller() }}"})
    assert problem.endswith("Use one of: #luck.")


def test_a_dead_rule_is_reported_once_where_data_wrote_it(tmp_path):
    rulings = "rulings:\n  moon:\n    value: true\n    rule: hutn.md\n"
    [problem] = problems(tmp_path, {"data/owls/rulings.yaml": rulings, "docs/owls/hunt.md": "# Hunt"})
    assert problem.startswith("data/owls/rulings.yaml:4: ")
    assert problem.endswith("Did you mean “hunt.md”?")


def test_a_dead_link_in_a_widget_is_reported_at_its_macro(tmp_path, monkeypatch):
    monkeypatch.setattr(
        rendering, "macro_names", lambda *_: {"odd": lambda: Markup('<a href="../gone/">x</a>')}
    )
    assert "docs/a.md:3: The link to “../gone/” leads nowhere." in " ".join(
        problems(tmp_path, {"docs/a.md": "One\n\n{{ odd() }}"})
    )


def test_a_terms_anchor_is_spelt_as_a_headings_would_be(tmp_path):
    files = {
        "data/owls/terms.yaml": "glossary:\n  Owl's épée: A talon.\n",
        "docs/a.md": "[x](owls/index.md#owls-epee)",
    }
    assert 'id="owls-epee"' in article(built(tmp_path, files) / "owls/index.html")
