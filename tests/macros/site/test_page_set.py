import pytest

from tests.macros.sites import GAME, SETTINGS, article, built, problems
from veneer.macros.pages import limits, rendering


def test_two_pages_cannot_share_an_address(tmp_path):
    [problem] = problems(tmp_path, {"docs/a.md": "One", "docs/a/index.md": "Two"})
    assert problem.startswith("docs/a/index.md: This page has the same address as docs/a.md.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_what_the_settings_name_must_exist(tmp_path, encoding):
    settings = f"{SETTINGS}extra_css: [own.css]\nnav:\n  - Roll: dcie.md\n"
    found = problems(tmp_path, {"mkdocs.yml": settings.encode(encoding)})
    assert [problem.split(" ")[0] for problem in found] == ["mkdocs.yml:4:", "mkdocs.yml:6:"]
    assert found[1].endswith("Did you mean “dice.md”?")


@pytest.mark.parametrize("broken", [GAME.replace("tables", "tabels"), GAME.replace("  prey", "\tprey")])
def test_problems_in_settings_data_and_pages_come_at_once_without_follow_on_errors(tmp_path, broken):
    files = {
        "mkdocs.yml": f"{SETTINGS}site_naem: x\n",
        "data/owls/game.yaml": broken,
        "docs/owls/a.md": "{{ table('prey') }}\n\n{{ tabel('prey') }}\n\n[x](gone.md)",
    }
    places = [problem.split(":")[:2] for problem in problems(tmp_path, files)]
    assert places[0][0] == "data/owls/game.yaml"
    assert places[1:] == [["docs/owls/a.md", "3"], ["docs/owls/a.md", "5"], ["mkdocs.yml", "4"]]


@pytest.mark.parametrize(
    "text", [">" * 5000, "".join(f"{'    ' * n}!!! note\n" for n in range(400))], ids=range(2)
)
def test_markdown_that_cannot_be_converted_is_a_problem_not_a_traceback(tmp_path, text):
    assert problems(tmp_path, {"docs/a.md": text})[0].startswith("docs/a.md: ")


def test_a_page_that_would_take_hours_runs_out_of_time(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SECONDS", 1)
    found = problems(tmp_path, {"docs/a.md": "[a](" * 200_000})
    assert any(problem.startswith("docs/a.md: This page took more than") for problem in found)


def test_a_rebuild_makes_only_the_pages_that_can_have_changed(tmp_path, monkeypatch):
    files = {
        "docs/owls/a.md": "{{ numbers.wingspan }}",
        "docs/b.md": "Old",
        "docs/c.md": "{{ games.owls.numbers.wingspan }}",
    }
    built(tmp_path, files)
    made, expanded = [], rendering.expanded
    monkeypatch.setattr(
        rendering,
        "expanded",
        lambda source, *more, **how: made.append(source.file) or expanded(source, *more, **how),
    )
    site = built(tmp_path, files | {"docs/b.md": "New"})
    assert (made, article(site / "b/index.html")) == (["docs/b.md"], "<p>New</p>")
    built(tmp_path, files | {"docs/b.md": "New", "data/owls/game.yaml": GAME.replace("12", "13")})
    assert [article(site / page / "index.html") for page in ("owls/a", "c")] == ["<p>13</p>"] * 2
    assert made.count("docs/b.md") == 1


def test_a_games_folder_that_is_still_empty_hides_no_problem(tmp_path):
    (tmp_path / "data/bats").mkdir(parents=True)
    [problem] = problems(tmp_path, {"data/owls/more.yaml": "tabels: {}"})
    assert problem.endswith("Did you mean “tables”?")


def test_a_game_past_the_limits_is_one_problem(tmp_path):
    sheets = "sheets:\n" + "".join(f"  owl{number}:\n" for number in range(51))
    files = {"data/owls/more.yaml": sheets, "docs/owls/a.md": "{{ table('prey') }} [Owl](owl1.md)"}
    [problem] = problems(tmp_path, files)
    assert "up to 50 kinds of sheet" in problem


@pytest.mark.parametrize("name", ["docs/a.md.txt", "docs/A.MD"])
def test_a_page_that_an_editor_has_misnamed_is_pointed_out(tmp_path, name):
    [problem] = problems(tmp_path, {name: "# Hunt"})
    assert problem.startswith(f"{name}: This is left out")


def test_nothing_of_one_page_carries_over_to_the_next(tmp_path):
    settings = f"{SETTINGS}markdown_extensions: [abbr, pymdownx.tabbed]"
    second = 'GM [boat][] 1[^n]\n\n## A\n\n1. One\n\n=== "Day"\n\n    Sleep.'
    first = '*[GM]: Warden\n[boat]: b.md\n\n## A\n\n5. One[^n]\n\n[^n]: Note\n\n=== "N"\n\n    <i>Go</i>'
    files = {"mkdocs.yml": settings, "docs/b.md": second}
    both, alone = built(tmp_path / "both", files | {"docs/a.md": first}), built(tmp_path / "alone", files)
    assert article(both / "b/index.html") == article(alone / "b/index.html")
