import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.games.table import STARTER_IDS
from tests.macros.sites import contents, run, veneer
from veneer.macros.command.new import shell_quoted
from veneer.macros.data import load
from veneer.site_build import main


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ([], {"thin-veneer", "larger-than-life"}),
        (["--game", "thin-veneer"], {"thin-veneer"}),
        (["--game", "larger-than-life"], {"larger-than-life"}),
        (["--blank"], set()),
        *((["--game", name], set()) for name in STARTER_IDS),
    ],
)
def test_every_kind_of_new_site_is_sound_and_holds_only_what_is_the_gms(tmp_path, options, games):
    site = tmp_path / "Mo's: #1 café"
    assert veneer("new", site, *options).exit_code == 0
    assert sorted(path.name for path in site.iterdir()) == ["data", "docs", "mkdocs.yml"]
    assert veneer("check", site).output == "No problems.\n"
    found = load(site).games
    assert found.keys() & {"thin-veneer", "larger-than-life"} == games
    assert len(found) == max(len(games), 1)
    assert found.keys() >= set(options[1:])
    assert all(game.sheets for game in found.values())
    assert not (site / "docs/manual").exists()
    assert not any((site / "data" / game / "sheets.yaml").exists() for game in games)


def test_each_site_has_its_own_id_and_a_schema_for_editors(tmp_path):
    for name in "ab":
        veneer("new", tmp_path / name, "--blank")
    assert load(tmp_path / "a").id != load(tmp_path / "b").id
    file = next((tmp_path / "a/data").glob("*/*.yaml"))
    schema = file.parent / file.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert json.loads(schema.read_text()) == json.loads(veneer("schema").stdout)


@pytest.mark.parametrize("taken", ["mkdocs.yml", "mkdocs.yaml", "docs/mine.md", "data/site.yaml"])
def test_new_never_overwrites(tmp_path, taken):
    (tmp_path / taken).parent.mkdir(exist_ok=True)
    (tmp_path / taken).write_text("mine")
    before = contents(tmp_path)
    veneer("new", tmp_path, "--blank")
    assert before.items() <= contents(tmp_path).items()


@pytest.mark.parametrize("options", [["--game", "chess"], ["--game", "thin-veneer", "--blank"]])
def test_a_mistaken_choice_makes_nothing(tmp_path, options):
    assert veneer("new", tmp_path / "a", *options).exit_code == 2
    assert not (tmp_path / "a").exists()


def test_a_name_that_the_output_cannot_spell_is_no_failure(tmp_path):
    result = CliRunner(charset="cp1252").invoke(main, ["new", str(tmp_path / "龍"), "--blank"])
    assert (result.exit_code, result.stdout[:11]) == (0, "Made a site")


@pytest.mark.parametrize("name", ["table", "Mo's café (2)", "a&b", "$HOME", "-x"])
def test_a_printed_path_can_be_shell_quoted(name):
    assert Path(run("sh", "-c", f"printf %s {shell_quoted(Path(name))}")) == Path(name)
    assert "$" in name or not shell_quoted(Path(name)).startswith("'")
