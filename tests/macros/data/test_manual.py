"""The manual's commands and YAML run, and its reference is complete."""

import json
import re
import shlex

import pytest

from tests.games.table import Player
from tests.macros.sites import veneer
from veneer.engine.sheets.model import fields, tables
from veneer.engine.sheets.model.blocks import Block
from veneer.engine.sheets.model.fields import FIELD_TYPES
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.moves.from_yaml.stage_odds import MOST_CASES
from veneer.macros.data import files, load, nodes, paths, rows, sizes, spreadsheets
from veneer.macros.data.checks.fields import LONGEST_NAME, PAGE_FIELDS, PAGE_MOVES
from veneer.macros.data.schemas import declarations
from veneer.macros.data.shorthands import yaml_keys
from veneer.macros.data.site import SITE_PAGES
from veneer.macros.folder import PACKAGE_FOLDER

GUIDE = (PACKAGE_FOLDER / "docs/manual/new-game.md").read_text("utf-8")
REFERENCE = (PACKAGE_FOLDER / "docs/manual/data-reference.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^#+ (.+)\n((?:(?!#).*\n)*)", REFERENCE, re.MULTILINE))
DECLARATIONS = {one.__name__.removeprefix("Written"): one for one in declarations()}
HEADINGS = {
    "PricedChoice": "Choice",
    "Layout": "Sheet",
    "Derived": "Derived value",
    "DeclaredOutcome": "Outcome",
    "Ready": "Ready sheet",
    "DeclaredNotice": "Notice",
    "Next": "Next move",
}
HEADINGS |= {"Priced": "Priced example", "Example": "Worked example"}
BLOCK = re.compile(r'```\w+ title="([^",]+)(?:, beneath (\w+):)?"\n(.*?)```', re.DOTALL)


def printed_by(*arguments, lines=None):
    result = veneer(*arguments, input=lines)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The guide's site, written block by block as a reader would, and sound at each save."""
    folder = tmp_path_factory.mktemp("guide") / "my-site"
    for command in re.search(r"```sh\n(.*?)\n```", GUIDE, re.DOTALL)[1].splitlines():
        printed_by(*(str(folder) if word == "my-site" else word for word in shlex.split(command)[1:]))
    for name, under, text in BLOCK.findall(GUIDE):
        # The guide has the reader add this block and the one before it together.
        if under != "pack":
            load(folder)
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(
            path.read_text("utf-8").replace(f" {under}:\n", f" {under}:\n{text}") if under else text, "utf-8"
        )
    return folder


def test_the_guide_makes_a_site_that_passes_its_check(site):
    printed_by("check", str(site))
    assert set(load(site).games) == {"lamplighters", "salt-road", "two-dice", "pools", "one-number"}


def test_the_guides_game_plays_as_it_says(site):
    traveller = Player.of(load(site).games["salt-road"], "traveller")
    traveller.play("create", [4, 4, 4, 3, 3, 3, 5])
    assert [traveller[name] for name in ("name", "brawn", "hp", "max_hp", "free")] == ["Ash", 12, 5, 5, 5]
    assert traveller.hint("save", stat="wits") == "Saved 45% · Failed 55%"
    traveller.state["armour"] = 1
    assert traveller.play("hurt", damage=9).headline == "Wounded"
    assert (traveller["hp"], traveller["brawn"]) == (0, 9)
    assert traveller.play("stand", [10]).headline == "Down"
    assert traveller.play("rest").changes == {"hp": 5}
    assert traveller.play("strike", [6], row=0).headline == "Boathook: 6"
    assert traveller.play("scavenge").steps == ["Pack + 2 copper nails"]


@pytest.mark.parametrize(
    ("game", "state", "move", "args", "dice", "outcome", "after"),
    [
        ("lamplighters", {"oil": 2}, "dare", {"burn": True}, [1, 3], "Dark", {"oil": 1, "dread": 1}),
        ("two-dice", {"sharp": 1}, "risk", {"stat": "sharp", "bonus": -1}, [3, 3], "Miss", {"xp": 1}),
        ("pools", {}, "act", {"push": True}, [6, 2, 6], "Critical", {"stress": 2}),
        ("pools", {"stress": 6}, "resist", {}, [3, 1], "Scarred", {"stress": 0, "scars": 1}),
        ("one-number", {"number": 4}, "try", {"way": "heart", "pool": 2}, [5, 1], "Barely", {}),
    ],
)
def test_the_other_games_play_from_the_command(site, game, state, move, args, dice, outcome, after):
    line = {"sheet": f"{game}/character", "state": state, "move": move, "with": args, "dice": dice}
    reply = json.loads(printed_by("play", str(site), lines=json.dumps(line)))
    assert reply["result"]["outcome"] == outcome
    assert {name: reply["state"][name] for name in after} == after


def first_cells(text):
    return {
        name
        for cell in re.findall(r"^\| (`[^|]*) \|", text, re.MULTILINE)
        for name in re.findall("`(.*?)`", cell)
    }


@pytest.mark.parametrize("name", DECLARATIONS)
def test_the_reference_has_every_key_and_no_other(name):
    keys = SECTIONS[HEADINGS.get(name, name)].split("| Key | Holds |")[1].split("\n\n")[0]
    declaration, listed = DECLARATIONS[name], first_cells(keys)
    shared = (
        yaml_keys(Block).keys() - listed
        if issubclass(declaration, Block) and declaration is not Block
        else ()
    )
    assert listed.union(shared) == set(yaml_keys(declaration))


def test_the_reference_has_every_type_tone_and_kept_name():
    assert first_cells(SECTIONS["Field"]) >= set(FIELD_TYPES)
    assert all(f"`{tone}`" in SECTIONS["Outcome"] for tone in Tone)
    assert all(f"`{name}`" in SECTIONS["Files"] for name in (*PAGE_FIELDS, *PAGE_MOVES, *SITE_PAGES))


def test_the_reference_states_the_limits_in_force():
    limits = [nodes.LONGEST_FILE, nodes.MOST_VALUES, nodes.DEEPEST, files.MOST_FILES, files.MOST_BYTES]
    limits += [
        sizes.MOST_SHEETS,
        sizes.MOST_ENTRIES,
        paths.MOST_PROBLEMS,
        sizes.MOST_PARTS,
        rows.MOST_TABLE_ROWS,
    ]
    limits += [rows.MOST_COLUMNS, spreadsheets.MOST_CELLS]
    limits += [tables.MOST_REFERENCES, tables.LONGEST_DRAW, LONGEST_NAME, fields.numbers.LARGEST_NUMBER]
    limits += [fields.lists.MOST_ROWS, fields.texts.LONGEST_TEXT, fields.texts.LONGEST_NOTES]
    stated = re.findall(r"(?<=[|;] )[\d,]+", SECTIONS["Limits"])
    assert stated == [f"{limit:,}" for limit in limits]
    assert f"{MOST_CASES:,} cases" in SECTIONS["Outcome"]
