"""Folders that were never meant for Veneer."""

import re
from pathlib import Path

import pytest

from tests.macros.serving import serving
from tests.macros.sites import GAME, VENEER, article, contents, veneer, written
from veneer.macros.data import load

VAULT = {
    ".obsidian/templates.json": '{"folder": "Stencils"}',
    "Stencils/Day.md": "# {{date}}",
    ".trash/Old.md": "Old",
    "node_modules/x/README.md": "A package",
    "Marsh.md": "#wet\nWading takes 1d6 hours.\nSee ![[map.png]] and [[Dice]]. %% ![[lair.png]] %%",
    "Dice.md": "Ours are {{bone}}.",
    "data/Tides.md": "# Tides",
    "Plot.md": "---\ndraft: true\n---\n![[plot.png]]",
    **dict.fromkeys(("art/map.png", "art/lair.png", "art/plot.png", "taxes.pdf"), "x"),
}


def published(site):
    ours = re.compile(r"assets/|search/|offline\.|sitemap|404|manifest|\.veneer")
    return {path.as_posix() for path in contents(site) if not ours.match(path.as_posix())}


def test_a_vault_builds_as_it_is_with_only_the_files_that_its_pages_use(tmp_path):
    vault = written(tmp_path / "fen-notes", VAULT)
    for _ in range(2):
        result = veneer("build", vault)
        assert (result.exit_code, result.stderr[:10]) == (0, "Dice.md:1:")
    pages = {f"{name}index.html" for name in ("", "Marsh/", "Dice/", "data/Tides/")}
    assert published(vault / "site") == pages | {"art/map.png"}
    assert article(vault / "site/Marsh/index.html").startswith("<p>#wet<br />")
    assert "{{bone}}" in article(vault / "site/Dice/index.html")
    assert 'href="Marsh/"' in article(vault / "site/index.html")
    assert "<title>Fen notes</title>" in (vault / "site/index.html").read_text("utf-8")


def test_a_jekyll_folder_keeps_its_title_and_what_it_left_out(tmp_path):
    files = {
        "_config.yml": "title: The Fen\nexclude: [gm/]",
        "README.md": "About",
        "index.md": "[Boats](/boats)",
    }
    files |= {"_pages/boats.md": "# Boats", "gm/plot.md": "x", "_drafts/a.md": "x", "_site/index.html": "x"}
    assert veneer("build", written(tmp_path, files)).stderr == ""
    assert published(tmp_path / "site") == {"index.html", "_pages/boats/index.html", "dice/index.html"}
    assert "<title>The Fen</title>" in (tmp_path / "site/index.html").read_text("utf-8")


def test_numbered_chapters_are_listed_in_their_order(tmp_path):
    names = ["Chapter 2", "chapter 10", "Part 2/a", "Part 10/a"]
    veneer("build", written(tmp_path, {f"{name}.md": "x" for name in names}))
    listed = re.findall('href="(.*?)/"', article(tmp_path / "site/index.html"))
    assert listed == [name.replace(" ", "%20") for name in names]


def test_a_link_cannot_publish_what_is_hidden_or_outside(tmp_path):
    files = {"a.md": "[a](.env) [b](../secret.txt) [c](secret.txt)", ".env": "x", "../secret.txt": "x"}
    book = written(tmp_path / "book", files)
    assert veneer("build", book).stderr.count("leads nowhere") == 3
    (book / "secret.txt").symlink_to("../secret.txt")
    assert "leads outside" in veneer("build", book).stderr
    assert published(book / "site") == {"index.html", "a/index.html", "dice/index.html"}


def test_a_folder_is_used_only_when_it_is_named_and_never_deployed(tmp_path, monkeypatch):
    monkeypatch.chdir(written(tmp_path, {"a.md": "# A"}))
    assert (veneer("check").exit_code, veneer("check", ".").exit_code) == (2, 0)
    result = veneer("deploy", ".")
    assert (result.exit_code, "needs a mkdocs.yml" in result.stderr) == (2, True)


def test_serving_a_folder_follows_its_edits(tmp_path):
    with serving(*VENEER, "serve", written(tmp_path, {"README.md": "Old ![](a.png)"})) as served:
        assert served.get("/a.png")[0] == 404
        written(tmp_path, {"a.png": "x"})
        assert served.get("/a.png")[0] == 200


@pytest.mark.parametrize("pages", ["", "docs/"])
def test_new_adds_what_is_missing_and_the_site_stays_the_same(tmp_path, pages):
    files = {f"{pages}index.md": "#wet ![](map.png)", f"{pages}map.png": "x", f"{pages}lair.png": "x"}
    book = written(tmp_path / "book", files)
    veneer("build", book, "--out", tmp_path / "before")
    mine = contents(book)
    assert veneer("new", book).exit_code == 0
    assert contents(book).keys() - mine.keys() == set(
        map(Path, ["mkdocs.yml", "data/site.yaml", "data/schema.json"])
    )
    assert veneer("new", book).exit_code == 1
    assert veneer("build", book).stderr == ""
    assert contents(book / "site") == contents(tmp_path / "before")
    assert veneer("new", book, "--game", "thin-veneer").exit_code == 0
    assert veneer("check", book).output == "No problems.\n"
    assert mine.items() <= contents(book).items()


def test_no_sheet_can_be_saved_before_a_site_has_its_id_and_that_is_the_one_it_ran_under(tmp_path):
    first = load(written(tmp_path, {"docs/index.md": "# Owls"})).id
    result = veneer("build", written(tmp_path, {"data/owls/game.yaml": GAME}))
    assert (result.exit_code, f"`id: {first}`" in result.stderr) == (1, True)
    veneer("new", tmp_path)
    assert (load(tmp_path).id, list(load(tmp_path).games)) == (first, ["owls"])


def test_new_does_not_take_over_a_folder_called_data(tmp_path):
    before = contents(written(tmp_path, {"data/Tides.md": "# Tides"}))
    assert (veneer("new", tmp_path).exit_code, contents(tmp_path)) == (1, before)


def test_a_page_of_five_megabytes_is_taken(tmp_path):
    assert veneer("check", written(tmp_path, {"a.md": f"<pre>\n{'x' * 5_000_000}\n</pre>"})).exit_code == 0
