"""The pages that data/ yields by itself."""

import json

import pytest

from tests.macros.sites import article, built

TOOLS = """\
rulings:
  moon: {label: Moonlight, value: true}
sheets:
  owl:
    fields: {hunger: {type: number}}
  crow:
    gm: true
    fields: {spite: {type: number}}
ready:
  crow:
    - {name: Old Soot, spite: 4}
calculators:
  nest:
    factors:
      lining:
        choices: {moss: {price: 1}, down: {price: 5}}
"""


def test_a_folder_of_data_alone_yields_its_pages(tmp_path):
    site = built(tmp_path, {"data/owls/tools.yaml": TOOLS})
    index = article(site / "owls/index.html")
    assert all(text in index for text in ("a vole", "What is left of dinner", "Old Soot", 'href="owl/"'))
    assert "Old Soot" in article(site / "owls/crow/index.html")
    assert 'name="price"' in article(site / "owls/nest/index.html")
    assert 'name="expression"' in article(site / "dice/index.html")
    for page in ("owls/owl", "owls/gm", "characters"):
        assert "<veneer-widget" in article(site / page / "index.html")
        assert f'href="{page}/"' in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize("path", ["docs/owls/owl.md", "docs/owls/owl/index.md"])
def test_a_gms_own_page_wins(tmp_path, path):
    site = built(tmp_path, {"data/owls/tools.yaml": TOOLS, path: "Mine alone"})
    assert article(site / "owls/owl/index.html") == "<p>Mine alone</p>"


def test_a_games_title_is_text_on_every_page(tmp_path):
    site = built(tmp_path, {"data/owls/game.yaml": 'title: "<blink>{{ 6 * 7 }} *x*"\ntagline: <blink>\n'})
    for page in site.rglob("*.html"):
        assert "<blink>" not in page.read_text("utf-8")
    assert "&lt;blink&gt;{{ 6 * 7 }} *x*</h1>" in (site / "owls/index.html").read_text("utf-8")


def test_search_finds_table_rows_and_terms(tmp_path):
    index = json.loads((built(tmp_path) / "search/search_index.json").read_text())
    found = " ".join(entry["title"] + entry["text"] for entry in index["docs"])
    assert "a shrew" in found
    assert "Pellet" in found
