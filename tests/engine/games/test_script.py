import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.games.playing import games
from tests.games.table import game_from
from veneer.engine.games.script import answer_line

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()]
MANUAL = Path(__file__).parents[3] / "docs/manual/scripts.md"
PARTY, HERO, CHARACTER = "thin-veneer/party", "thin-veneer/character", "larger-than-life/character"


def ask(**request):
    return json.loads(answer_line(games(), json.dumps(request)))


def like(expected, actual):
    """The part of the answer that a case speaks of."""
    if isinstance(expected, dict):
        return {key: like(value, actual[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [like(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_each_recorded_request_gets_its_expected_answer(case):
    reply = ask(**case)
    if case["expect"].get("refused"):
        assert list(reply) == ["refused"]
    else:
        assert like(case["expect"], reply) == case["expect"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "not JSON"),
        ("{nope", "not JSON"),
        ("[1]", "one JSON object"),
        ("[" * 200_000, "too deeply"),
        ("9" * 5000, "too many digits"),
        ("{}", "thin-veneer/party"),
        ('{"sheet": "thin-veneer/party", "state": {"mood": NaN}}', "NaN"),
        ('{"sheet": "\\ud800"}', "no sheet"),
    ],
    ids=lambda value: value[:16],
)
def test_a_malformed_line_is_refused(line, reason):
    assert reason in json.loads(answer_line(games(), line))["refused"]


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"sheet": 3}, "must be text"),
        ({"sheet": "thin-veneer/cat"}, "no sheet"),
        ({"move": "dance"}, "no move"),
        ({"state": []}, "must be an object"),
        ({"state": {"party_luck": "lots"}}, "not a whole number"),
        ({"with": {"die": "d6"}}, "takes no"),
        ({"dice": 4}, "must be a list"),
        ({"dice": [True]}, "whole numbers"),
        ({"dice": [7]}, "cannot be 7"),
        ({"dice": []}, "another d6"),
        ({"rulings": {"sevens": True}}, "no ruling"),
        ({"rulings": {"sixes": "perhaps"}}, "neither true nor false"),
        ({"sheet": CHARACTER, "rulings": {"resource_multiplier": 0}}, "below the lowest"),
        ({"sheet": CHARACTER, "move": "transfer"}, "second sheet"),
    ],
)
def test_a_mistaken_line_is_refused_with_its_cause(wrong, reason):
    assert reason in ask(**{"sheet": PARTY, "move": "explore"} | wrong)["refused"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_any_values_get_an_answer_or_a_refusal(data):
    game = data.draw(st.sampled_from(sorted(games().values(), key=lambda game: game.id)))
    name, layout = data.draw(st.sampled_from([item for item in game.sheets.items() if item[1].moves]))
    move = data.draw(st.sampled_from(list(layout.moves)))
    values = st.integers(-200, 200) | JSON
    state = data.draw(st.dictionaries(st.sampled_from(list(layout.fields)), values, max_size=2))
    asks = [*layout.moves[move].asks, *layout.moves[move].uses, "row"]
    args = data.draw(st.dictionaries(st.sampled_from(asks), values, max_size=2))
    reply = ask(sheet=f"{game.id}/{name}", move=move, state=state, other=state, **{"with": args})
    assert ("refused" in reply) != ("state" in reply)


def test_omitted_dice_are_rolled_and_reported():
    reply = ask(sheet=PARTY, move="explore")
    assert reply["state"]["party_luck"] == 10 - reply["dice"][0]


def test_leftover_dice_are_reported():
    assert ask(sheet=PARTY, move="explore", dice=[1, 2, 3])["unused_dice"] == [2, 3]


def test_one_set_of_rulings_can_serve_both_games():
    assert ask(sheet=PARTY, move="explore", dice=[6], rulings={"sixes": True, "learn_roll": "under"})[
        "result"
    ]["twist"]


@pytest.mark.parametrize(
    ("sheet", "stated", "implied"),
    [
        (HERO, {"luck": 9}, {"max_luck": 9}),
        (HERO, {"luck": 2}, {"max_luck": 6}),
        (HERO, {"max_luck": 8}, {"luck": 8}),
        ("thin-veneer/foe", {"luck": 15}, {"max_luck": 15}),
        ("thin-veneer/foe", {"max_luck": 15}, {"luck": 15}),
        (CHARACTER, {"surreality": 45, "psi": 7}, {"reality_points": 45, "psi_points": 7, "touched": True}),
        (CHARACTER, {"surreality": -5, "psi": 7}, {"reality_points": 0, "psi_points": 2, "touched": True}),
        (CHARACTER, {"reality_points": 2}, {"reality_points": 2, "touched": False}),
    ],
)
def test_a_partial_state_implies_the_rest(sheet, stated, implied):
    assert like(implied, ask(sheet=sheet, state=stated)["state"]) == implied


def test_a_second_sheet_comes_back_too():
    reply = ask(
        sheet=CHARACTER, state={"surreality": 30}, other={}, move="transfer", **{"with": {"amount": 4}}
    )
    assert (reply["state"]["surreality"], reply["other"]["derived"]["reality"]) == (34, 96)


def test_a_game_written_in_yaml_plays(tmp_path):
    text = """
        title: Climb
        sheets:
          climber:
            fields: {height: {type: number}}
            moves: {climb: {roll: 1d6, effects: {height: height + roll}}}
    """
    line = '{"sheet": "game/climber", "state": {"height": 2}, "move": "climb", "dice": [5]}'
    assert json.loads(answer_line({"game": game_from(tmp_path, text)}, line))["state"]["height"] == 7


def test_the_manual_names_every_field_move_and_argument():
    named = set(re.findall(r"`([^`\n]+)`", MANUAL.read_text()))
    for game in games().values():
        for name, layout in game.sheets.items():
            asks = [ask for move in layout.moves.values() for ask in move.asks]
            names = {f"{game.id}/{name}", *layout.fields, *layout.derived, *layout.asks, *layout.moves, *asks}
            assert names | set(game.rulings) <= named


def test_the_manuals_examples_are_true():
    (lines,) = re.findall(r"```jsonl\n(.*?)\n```", MANUAL.read_text(), re.DOTALL)
    requests, replies = lines.splitlines()[::2], map(json.loads, lines.splitlines()[1::2])
    for request, expected in zip(requests, replies, strict=True):
        assert like(expected, json.loads(answer_line(games(), request))) == expected
