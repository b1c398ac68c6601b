"""A button's chances against icepool's, and against every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import d6, d8, d10
from icepool import map as mapped

from tests.games.recipes import recipe
from tests.games.table import Player, game_from, lowest
from veneer.engine.rules import DiceSource
from veneer.engine.sheets.moves.play import play, preview


def player(folder, move, fields="{n: {default: 3}}"):
    return Player.of(game_from(folder, f"sheets: {{character: {{fields: {fields}, moves: {{go: {move}}}}}}}"))


def shares(chances):
    return {label: chance for label, chance, _ in chances.shares if chance}


def button(hero, move="go"):
    return shares(preview(hero.sheet_type, hero.state, move, {}).chances)


@pytest.mark.parametrize(
    ("move", "sides"),
    [
        ("{let: {a: (n)d4}, roll: count(a = 4) - count(a = 1), outcomes: {1+: A, 0: B, else: C}}", [4] * 3),
        (
            "{roll: 4d4kh2 + n, outcomes: {count(faces = 4) > 2: A, min(kept) < 3: B, 10+: C, else: D}}",
            [4] * 4,
        ),
        (
            "{roll: 4d4dl1dh1, outcomes: {max(faces) = 4 and roll > 5: A, sum(faces) < 8: B, else: C}}",
            [4] * 4,
        ),
        (
            "{let: {a: d6, b: 2d4}, roll: count(b >= a) + a, outcomes: {a = max(b): A, 5+: B, else: C}}",
            [6, 4, 4],
        ),
        ("{let: {a: 2d4, b: d4 + a}, roll: d6 + b, outcomes: {12+: A, else: B}}", [4, 4, 4, 6]),
        ("{let: {a: d4}, roll: d6 + a - a * a, outcomes: {0+: A, else: B}}", [4, 6]),
        ("{let: {a: 3d4kl2, b: d4}, roll: a - b, outcomes: {count(a = 1) = 2: A, 1+: B, else: C}}", [4] * 4),
    ],
)
def test_chances_are_those_of_playing_every_fall(tmp_path, move, sides):
    hero, falls = player(tmp_path, move), list(product(*(range(1, most + 1) for most in sides)))
    played = Counter(play(hero.sheet_type, hero.state, "go", {}, DiceSource(one)).headline for one in falls)
    assert button(hero) == {label: Fraction(count, len(falls)) for label, count in played.items()}


def test_twelve_dice_in_three_pools_and_their_push_are_exact(tmp_path):
    hero = Player.of(game_from(tmp_path, recipe("Push")), strength=5, force=4, tool=3)
    assert button(hero, "heave")["Success"] == (12 @ (d6 == 6)).probability(">=", 1)
    fell = DiceSource([1, 2, 3, 4, 5, 1, 2, 3, 4, 1, 5, 5], lowest)
    (decision,) = play(hero.sheet_type, hero.state, "heave", {}, fell).decisions
    assert shares(decision.options[0].stakes())["Success"] == (10 @ (d6 == 6)).probability(">=", 1)


def test_sixes_and_ones_of_twelve_dice_together_are_exact(tmp_path):
    move = """{let: {a: 5d6, b: 4d6, c: 3d6, hits: count(a = 6) + count(b = 6) + count(c = 6)},
      roll: hits - count(a = 1) - count(c = 1), outcomes: {1+: Up, else: Down}}"""
    expected = (8 @ d6.map({1: -1, 6: 1, 2: 0, 3: 0, 4: 0, 5: 0}) + 4 @ (d6 == 6)).probability(">=", 1)
    assert button(player(tmp_path, move))["Up"] == expected


def test_the_highest_of_twelve_with_criticals_is_exact(tmp_path):
    hero = player(tmp_path, "{roll: 12d6kh1, outcomes: {count(faces = 6) >= 2: Crit, 6: Hit, else: Less}}")
    sixes = 12 @ (d6 == 6)
    assert button(hero) == {
        "Crit": sixes.probability(">=", 2),
        "Hit": sixes.probability(1),
        "Less": sixes.probability(0),
    }


@pytest.mark.parametrize(
    "move",
    [
        "{let: {theirs: 5d10!!kh3}, roll: (7d10!!kh4) >= theirs, outcomes: {1: Win, 0: Lose}}",
        "{let: {theirs: 5d10!!kh3}, roll: 7d10!!kh4, outcomes: {roll >= theirs: Win, else: Lose}}",
    ],
)
def test_opposed_exploding_pools_have_chances(tmp_path, move):
    die = d10.explode(depth=7)
    expected = mapped(lambda mine, theirs: mine >= theirs, die.highest(7, 4), die.highest(5, 3)).probability(
        True
    )
    assert float(button(player(tmp_path, move))["Win"]) == pytest.approx(float(expected), abs=1e-5)


def test_snake_eyes_on_exploding_dice_have_chances_and_so_has_their_reroll(tmp_path):
    move = """{let: {own: d8!! - 1, wild: d6!! - 1}, roll: "max(own, wild)", offers: {again: {reroll: own}},
      outcomes: {max(own) = 1 and max(wild) = 1: Snake eyes, 8+: Raise, else: Less}}"""
    hero, own, wild = player(tmp_path, move), d8.explode(depth=9), d6.explode(depth=11)
    raised = mapped(lambda one, other: max(one, other), own, wild).probability(">=", 9)
    assert button(hero) == pytest.approx(
        {"Snake eyes": 1 / 48, "Raise": raised, "Less": 47 / 48 - raised}, abs=1e-7
    )
    (decision,) = play(hero.sheet_type, hero.state, "go", {}, DiceSource([8, 1, 1])).decisions
    expected = {"Snake eyes": 1 / 8, "Raise": 1 / 8, "Less": 3 / 4}
    assert shares(decision.options[0].stakes()) == pytest.approx(expected, abs=1e-7)


def test_a_pools_compounded_die_is_one_die(tmp_path):
    move = "{let: {pool: 3d6!!}, roll: count(pool >= 8), outcomes: {1+: Hit, else: Miss}}"
    hero = player(tmp_path, move)
    assert hero.play("go", [6, 6, 1, 6, 1, 5]).result["roll"] == 1
    assert button(hero)["Miss"] == pytest.approx((31 / 36) ** 3, abs=1e-7)


def test_a_roll_with_too_many_cases_has_no_chances_and_still_plays(tmp_path):
    move = "{let: {a: d1000, b: d1000}, roll: d1000, outcomes: {roll > a and a > b and b < roll: A, else: B}}"
    hero = player(tmp_path, move)
    assert (hero.hint("go"), hero.play("go", [2, 1, 3]).headline) == ("", "A")
