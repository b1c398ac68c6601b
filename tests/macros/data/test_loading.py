"""YAML as people type and save it gives complete, typed values."""

from contextlib import suppress
from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.table import STARTER_IDS, STARTERS, Player, game_from, write_site
from veneer.engine.sheets import transport
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.moves.dice_source import DiceSource
from veneer.engine.sheets.moves.play import play, preview
from veneer.macros.data import Link, load
from veneer.macros.problems import ProblemsError


def rows_of(folder, rows):
    table = game_from(folder, f"tables:\n  loot: {rows}").tables["loot"]
    return table.roll, [(row.low, row.high) for row in table.rows]


def test_text_stays_as_it_was_typed(tmp_path):
    game = game_from(
        tmp_path, "title: No\ntables:\n  odd: [No, 010, 1:30, 1-3, null, ~, 1.50, 2001-01-01, C#]"
    )
    assert game.title == "No"
    assert (
        " ".join(row.text for row in game.tables["odd"].rows) == "No 010 1:30 1-3 null ~ 1.50 2001-01-01 C#"
    )


def test_numbers_may_be_quoted_signed_or_padded(tmp_path):
    game = game_from(tmp_path, "numbers:\n  a: '7'\n  b: 010\n  c: +2\n  d: −3\n  e: 4 #four")
    assert game.numbers == {"a": 7, "b": 10, "c": 2, "d": -3, "e": 4}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_unicode_encoding_and_line_ending_reads_the_same(tmp_path, encoding, newline):
    text = "title: Épée 剣\nsheets:\n  héros:\n    fields: {сила: number}\n    moves: {удар: d6 + сила}\n"
    site = load(write_site(tmp_path, {"jeu d’été/règles.yml": text.replace("\n", newline).encode(encoding)}))
    game = site.games["jeu d’été"]
    assert game.title == "Épée 剣"
    assert Player.of(game, "héros", сила=2).play("удар", [3]).result["roll"] == 5


@pytest.mark.parametrize(
    ("rows", "roll", "ranges"),
    [
        ("[A]", "d1", [(1, 1)]),
        ("{4: B, 1–3: A}", "d4", [(1, 3), (4, 4)]),
        ("[1 - 3: A, 4—6: B]", "d6", [(1, 3), (4, 6)]),
        ("{roll: 2d6, rows: {6-: A, 7-9: B, 10+: C}}", "2d6", [(2, 6), (7, 9), (10, 12)]),
        ("{2-6: A, 7-12: B}", "2d6", [(2, 6), (7, 12)]),
        ("{01-95: A, 96-00: B}", "d100", [(1, 95), (96, 100)]),
        ("{01-99: A, 00: B}", "d100", [(1, 99), (100, 100)]),
        ("{00: A, 01-99: B}", "d00", [(0, 0), (1, 99)]),
        ("{11-36: A, 41-66: B}", "d66", [(11, 36), (41, 66)]),
        ("{-1: A, 0-1: B}", "d3-2", [(-1, -1), (0, 1)]),
        ("{roll: 2d2, rows: [A, B, C]}", "2d2", [(2, 2), (3, 3), (4, 4)]),
    ],
)
def test_rows_get_their_ranges_and_dice(tmp_path, rows, roll, ranges):
    assert rows_of(tmp_path, rows) == (roll, ranges)


def test_files_share_out_a_game_in_any_way(tmp_path):
    files = {"game/a.yaml": "tables: {one: [A]}", "game/b.YML": "tables: {two: [B]}\n---\ntagline: C"}
    files |= {"game/empty.yaml": "# nothing yet", "game/._a.yaml": b"\0\5", "game/notes.md": "x: ["}
    game = load(write_site(tmp_path, files)).games["game"]
    assert (game.title, game.tagline, list(game.tables)) == ("Game", "C", ["one", "two"])


def test_merge_keys_copy_a_declaration(tmp_path):
    game = game_from(
        tmp_path,
        "sheets: {a: {gm: true, fields: {b: &stat {min: 1, max: 5}, c: {<<: *stat, max: 9}}}}",
    )
    assert [(field.type, field.min, field.max) for field in game.sheets["a"].fields.values()] == [
        ("number", 1, 5),
        ("number", 1, 9),
    ]


def test_values_take_the_type_of_their_field(tmp_path):
    text = """
        rulings: {learn_from_misses: yes}
        calculators:
          crossing: {factors: {distance: {choices: {far: 3}}, cargo: {choices: {souls: {per: passengers}}}}}
        priced:
          crossing: [{name: Wedding, distance: far, cargo: souls, passengers: 4}]
        sheets:
          character:
            fields: {keel: number, level: {default: 1}}
            moves:
              brave: {asks: {water: {options: {0: Calm, -1: Choppy}}}, roll: d6 + keel + water}
        examples:
          costly: {sheet: character, move: brave, state: {keel: 1}, with: {water: -1}, dice: [4]}
    """
    game = game_from(tmp_path, text)
    assert game.rulings["learn_from_misses"].value is True
    assert game.sheets["character"].fields["level"].default == 1
    assert (game.examples["costly"].state, game.examples["costly"].args["water"]) == ({"keel": 1}, "-1")
    assert game.priced["crossing"][0].choices == {"distance": "far", "cargo": "souls", "passengers": "4"}


def test_nothing_on_a_sheet_is_out_of_reach(tmp_path):
    text = """
        sheets:
          hero:
            fields: {hp: track, job: text, bag: {columns: {item: text}, moves: [drop]}}
            derived: {half: hp / 2}
            moves: {hit: d6, drop: {remove: true}}
            sections: [[job]]
    """
    hero = game_from(tmp_path, text).sheets["hero"]
    shown = [section.show for section in hero.sections]
    assert shown == [["job"], ["hp", "half"], ["hit"], ["bag"], ["description"], ["max_hp"], ["create"]]
    assert (hero.title, hero.page, hero.summary) == ("Hero", "hero.md", ["hp", "job"])


def test_links_know_where_they_were_written(tmp_path):
    text = "sheets:\n  hero:\n    moves:\n      hit:\n        rule: combat.md#hits"
    assert load(write_site(tmp_path, {"game/a.yaml": text})).links == [
        Link("game", "hero.md", "data/game/a.yaml", 2),
        Link("game", "combat.md#hits", "data/game/a.yaml", 5),
    ]


def test_only_a_game_that_has_changed_is_loaded_again(tmp_path):
    first = load(write_site(tmp_path, {"a/game.yaml": "title: A", "b/game.yaml": "title: B"})).games
    second = load(write_site(tmp_path, {"b/game.yaml": "title: C"})).games
    assert second["a"] is first["a"]
    assert second["b"].title == "C"


def paths_in(node):
    for key in range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ():
        yield (key,)
        yield from ((key, *path) for path in paths_in(node[key]))


def tree_of(game_id):
    paths = sorted((STARTERS / "data" / game_id).iterdir())
    return yaml.load("".join(path.read_text("utf-8") for path in paths), yaml.BaseLoader)


TREES = [tree_of(game_id) for game_id in STARTER_IDS]
ODD_VALUES = [
    "",
    "x",
    "0",
    "-1",
    "d6",
    "hp",
    "roll",
    "[[x]]",
    "list",
    "track",
    "tally",
    "1/0",
    [],
    {},
    ["x"],
    [[]],
]
ODD_VALUES += [{"x": "y"}, [{"x": []}], {"1": {}}, "true", "choice", "gear", "stat", "name"]


@given(data=st.data())
@settings(derandomize=True, max_examples=200, deadline=None)
def test_a_damaged_game_is_either_reported_or_playable(tmp_path_factory, data):
    tree = node = deepcopy(data.draw(st.sampled_from(TREES)))
    *parents, last = data.draw(st.sampled_from(list(paths_in(tree))))
    for key in parents:
        node = node[key]
    if data.draw(st.integers(0, 4)):
        node[last] = data.draw(st.sampled_from(ODD_VALUES))
    else:
        del node[last]
    try:
        game = game_from(tmp_path_factory.getbasetemp() / "damaged", yaml.safe_dump(tree, sort_keys=False))
    except ProblemsError as error:
        problems = error.problems
    else:
        problems = []
        play_everything(transport.loads(transport.dumps(game)))
    assert all(problem.line and problem.fix for problem in problems)


def play_everything(game):
    for sheet, layout in game.sheets.items():
        player = Player.of(game, sheet)
        for move in sorted(layout.moves, key=lambda name: name != "create"):
            preview(player.sheet_type, player.state, move, {}, player.state)
            with suppress(RefusedError):
                dice = DiceSource(source=lambda die: die.faces[0])
                player.state |= play(player.sheet_type, player.state, move, {}, dice, player.state).changes


def test_a_bestiary_may_be_kept_in_several_files(tmp_path):
    files = {
        "game/a.yaml": "sheets: {foe: {fields: {hp: number}}}\nready: {foe: [{name: Rat, hp: 1}]}",
        "game/mine.yaml": "ready: {foe: [{name: Bat, hp: 2}]}",
    }
    foes = load(write_site(tmp_path, files)).games["game"].ready["foe"]
    assert [foe.values["name"] for foe in foes] == ["Rat", "Bat"]


def test_an_example_that_the_rules_refuse_is_no_mistake(tmp_path):
    sheet = "sheets: {hero: {fields: {gold: number}, moves: {buy: {needs: {gold > 5: Too dear.}}}}}"
    assert game_from(tmp_path, sheet + "\nexamples: {poor: {sheet: hero, move: buy}}").examples["poor"]
