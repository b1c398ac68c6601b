"""A site's copy of a built-in game must keep what the game's Python needs."""

import shutil

import pytest

from tests.games.table import write_site
from veneer.macros.data import load, surveyed
from veneer.macros.folder import PACKAGE_FOLDER
from veneer.macros.problems import ProblemsError

VEIL, LIFE = "thin-veneer", "larger-than-life"


def copy_of(folder, game, file=None, old="", new=""):
    ignored = None if file == "sheets.yaml" else shutil.ignore_patterns("sheets.yaml")
    shutil.copytree(PACKAGE_FOLDER / "data" / game, folder / "data" / game, ignore=ignored)
    if file:
        path = folder / "data" / game / file
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    return write_site(folder, {})


@pytest.mark.parametrize("game", [VEIL, LIFE])
def test_sheets_that_a_site_leaves_out_come_from_the_package(tmp_path, game):
    site = write_site(
        copy_of(tmp_path, game), {f"{game}/mine.yaml": "sheets: {ship: {fields: {hull: number}}}"}
    )
    own, bundled = load(site).games[game].sheets, load(PACKAGE_FOLDER).games[game].sheets
    assert list(own) == [*bundled, "ship"]
    assert [part.show for part in own["character"].sections] == [
        part.show for part in bundled["character"].sections
    ]


def test_a_field_added_to_a_built_in_sheet_is_shown(tmp_path):
    site = copy_of(tmp_path, VEIL, "sheets.yaml", "      torn:", "      snacks: number\n      torn:")
    shown = [name for part in load(site).games[VEIL].sheets["party"].sections for name in part.show]
    assert "snacks" in shown
    assert "torn" not in shown


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "words"),
    [
        (VEIL, "game.yaml", "luck_gain:", "luck_gains:", "need “luck_gain” in “numbers”"),
        (VEIL, "game.yaml", "explore:", "search:", "need “explore” in “dice”"),
        (VEIL, "game.yaml", "explore: 1d6", "explore: 1d6-1", "to roll at least 1"),
        (VEIL, "game.yaml", "starting_luck: 1d4+5", "starting_luck: 1d4!+5", "never to roll over 40"),
        (VEIL, "game.yaml", "starting_luck: 1d4+5", "starting_luck: 1d100", "never to roll over 40"),
        (VEIL, "game.yaml", "party_luck: 10", "party_luck: -1", "from 0 to 100"),
        (VEIL, "rulings.yaml", "sixes:", "sevens:", "need “sixes” in “rulings”"),
        (VEIL, "tables.yaml", "twists:", "turns:", "need “twists” in “tables”"),
        (VEIL, "tables.yaml", "bodies:", "shapes:", "no table “bodies”"),
        (VEIL, "sheets.yaml", "      torn:", "      ripped:", "need “torn” in “fields”"),
        (VEIL, "sheets.yaml", "moves: [inflict]", "", "need “inflict” in “moves”"),
        (VEIL, "sheets.yaml", "intrusions: Intrusion", "omens: Omen", "called “omens”"),
        (LIFE, "game.yaml", "critical_step: 10", "critical_step: 0", "cannot work with “critical_step” at 0"),
        (LIFE, "game.yaml", "pool_divisor: 3", "pool_divisor: 0", "cannot work with “pool_divisor” at 0"),
    ],
)
def test_what_the_rules_need_cannot_be_taken_away(tmp_path, game, file, old, new, words):
    with pytest.raises(ProblemsError, match=words):
        load(copy_of(tmp_path, game, file, old, new))


def test_pages_are_not_checked_with_figures_that_were_refused(tmp_path):
    site = copy_of(tmp_path, VEIL, "game.yaml", "starting_luck: 1d4+5", "starting_luck: 1d4!+5")
    assert surveyed(site).data.games[VEIL].dice["starting_luck"] == "1d4+5"


def test_a_zero_that_the_rules_can_bear_is_a_house_rule(tmp_path):
    site = copy_of(tmp_path, LIFE, "game.yaml", "heal_cost: 1", "heal_cost: 0")
    assert load(site).games[LIFE].numbers["heal_cost"] == 0
