"""`veneer roll` and `veneer odds`."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.macros.sites import run, veneer
from veneer.site_build import main

MANUAL = (Path(__file__).parents[3] / "docs" / "manual" / "dice.md").read_text("utf-8")


def answer(*words):
    return json.loads(veneer(*words, "--json").stdout)


@pytest.mark.parametrize("line", re.findall(r"^veneer (.*)", MANUAL, re.M))
def test_the_manuals_commands_run(line):
    result = veneer(*shlex.split(line))
    assert (result.exit_code, result.stderr) == (0, "")


def test_a_roll_shows_its_label_and_working():
    assert veneer("roll", "2d1", "+", "3", "for", "luck").stdout == "for luck: 2d1 (1, 1) + 3 = 5\n"


def test_a_leading_minus_is_not_an_option():
    rolled = answer("roll", "-2d1kh1", "-", "1")
    assert (rolled["expression"], rolled["total"]) == ("-2d1kh1 - 1", -2)
    assert sorted(die["kept"] for die in rolled["dice"]) == [False, True]


def test_odds_as_json_are_exact_fractions():
    table = answer("odds", "2d6")
    assert (table["min"], table["mean"], table["odds"]["2"], len(table["odds"])) == (2, 7.0, "1/36", 11)


def test_exploding_odds_state_their_tail():
    table = answer("odds", "1d6!")
    assert (table["max"], table["mean"]) == (None, 4.2)
    assert 0 < table["tail"] < 1e-18


def test_odds_are_drawn_as_bars_and_compared():
    lines = veneer("odds", "2d2", "--against", "3").stdout.splitlines()
    assert [line.count("█") for line in lines[4:7]] == [18, 36, 18]
    assert lines[-1] == "Against 3: lower 25%, equal 50%, higher 25%"


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_a_mistake_is_pointed_at_with_both_spellings(command):
    result = veneer(command, "２d6x10", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines()[1:] == [
        "  ２d6x10",
        "      ^",
        "  Try ２d6*10  (multiply)",
        "  Try ２d6!10  (explode on that number)",
    ]


def test_a_mistyped_option_is_not_taken_for_dice():
    result = veneer("roll", "1d6", "--jsno")
    assert result.exit_code == 2
    assert "--json" in result.stderr


def test_a_label_cannot_steer_the_terminal():
    assert veneer("roll", "1d1 # a\x1b]0;b\x07").stdout == "a ]0;b : 1d1 (1) = 1\n"


def test_an_output_with_a_legacy_encoding_still_gets_the_figures():
    result = CliRunner(charset="cp1252").invoke(main, ["odds", "1d2"], catch_exceptions=False)
    assert "50%" in result.stdout


def test_repeated_rolls_each_have_a_line():
    assert veneer("roll", "!rr 2 1d1+2").stdout == "1d1 (1) + 2 = 3\n1d1 (1) + 2 = 3\n6 in all\n"
    assert answer("roll", "!rr 2 1d1+2")["totals"] == [3, 3]


def modules_loaded_by(*words):
    script = f"import sys, veneer.site_build as command; command.main({list(words)}, standalone_mode=False)"
    return set(run(sys.executable, "-c", f"{script}; print(*sys.modules)").split())


def test_odds_load_nothing_that_builds_sites():
    loaded = modules_loaded_by("odds", "2d6")
    assert "fractions" in loaded
    assert not {"mkdocs", "rich", "pydantic", "yaml", "jinja2"} & loaded


def test_a_plain_count_of_successes_is_rolled_without_loading_the_odds():
    loaded = modules_loaded_by("roll", "5d10>=8")
    assert "veneer.engine.dice.rolling" in loaded
    assert not {"veneer.engine.dice.chances", "veneer.engine.dice.prose"} & loaded
