"""A roll shows every die, and what became of it."""

import subprocess
import sys
from collections import Counter

import pytest

from tests.engine.dice.helpers import scripted
from veneer.engine.dice import DiceError, Die, odds, parse_formula, roll, system_source


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("1d4+5", [3], "1d4 (3) + 5 = 8"),
        ("-1d6/2", [3], "-1d6 (3) / 2 = -2"),
        ("4d6kh3", [5, 1, 4, 3], "4d6kh3 (5, 1 dropped, 4, 3) = 12"),
        ("2d6!", [6, 6, 2, 3], "2d6! (6!, 6!, 2, 3) = 17"),
        ("2d6!kh2", [6, 2, 3], "2d6!kh2 (6!, 2 dropped, 3) = 9"),
        ("2d6!!kh1", [6, 2, 3], "2d6!!kh1 (6!, 2, 3 dropped) = 8"),
        ("1d6!p", [6, 6, 1], "1d6!p (6!, 6→5!, 1→0) = 11"),
        ("1d6!o", [6, 6], "1d6!o (6!, 6) = 12"),
        ("1d6ro1", [1, 1], "1d6ro1 (1 rerolled, 1) = 1"),
        ("1d6rr1", [1, 1, 4], "1d6rr1 (1 rerolled, 1 rerolled, 4) = 4"),
        ("1d6!ro1min3", [1, 6, 1, 2], "1d6ro1!min3 (1 rerolled, 6!, 1 rerolled, 2→3) = 9"),
        ("3d10>=8f1", [8, 1, 9], "3d10cs>=8f1 (8✓, 1✗, 9✓) = 1 success"),
        ("1d20+5>=15", [10], "1d20 (10) + 5 >= 15: passed with 15"),
        ("{1d8,1d6+1}kh1", [2, 4], "{1d8 (2 dropped), 1d6 (4) + 1}kh1 = 5"),
        ("(1d4)d6 [fire]", [2, 3, 4], "(1d4 (2)) → (1d4)d6 (3, 4) [fire] = 7"),
        ("d66 + d00 + dF", [35, 0, -1], "1d66 (35) + 1d00 (0) + 1dF (-1) = 34"),
    ],
)
def test_the_working_shows_every_die(text, faces, working):
    result = scripted(text, faces)
    assert result.working == working
    assert [rolled.face for rolled in result.dice] == faces


def test_parts_put_each_handful_in_its_place():
    opening, first, *between, second = scripted("(2d6+1)*1d4", [1, 2, 3]).parts
    assert (opening, "".join(between)) == ("(", " + 1) * ")
    assert [(part.notation, [rolled.face for rolled in part]) for part in (first, second)] == [
        ("2d6", [1, 2]),
        ("1d4", [3]),
    ]


def test_a_thousand_dice_roll():
    result = roll("1000d6")
    assert len(result.dice) == 1000
    assert result.total == sum(rolled.face for rolled in result.dice)


def test_dice_that_will_not_stop_are_refused():
    with pytest.raises(DiceError, match="20,000 dice"):
        roll("1d6!", lambda die: 6)


@pytest.mark.parametrize(
    ("text", "reason"), [("1/(1d2-1)", "zero"), ("1d2*999999999*999999999", "no larger")]
)
def test_arithmetic_that_goes_wrong_in_the_roll_is_our_own_error(text, reason):
    with pytest.raises(DiceError, match=reason):
        scripted(text, [1])


def test_a_draw_that_would_favour_low_faces_is_drawn_again(monkeypatch):
    draws = [(2**32 - 4).to_bytes(4), (2**32 - 5).to_bytes(4)]
    monkeypatch.setattr("os.urandom", lambda size: draws.pop(0))
    assert system_source(Die("d6", range(1, 7))) == 6


def test_the_system_s_dice_follow_the_odds():
    rolls = 6000
    seen = Counter(roll("2d4kh1 + 1d3").total for _ in range(rolls))
    expected = {total: rolls * chance for total, chance in odds("2d4kh1 + 1d3").items()}
    # With five degrees of freedom, fair dice pass 60 about once in 10^11 runs.
    assert sum((seen[total] - mean) ** 2 / mean for total, mean in expected.items()) < 60


def test_a_roll_does_not_load_the_odds():
    script = "import sys; from veneer.engine.dice import roll; roll('1d6'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"fractions", "veneer.engine.dice.chances", "difflib"} & set(loaded.split())


def test_the_working_shows_the_dice_that_names_come_to():
    made = roll(parse_formula("(skill)d(trait)!!", ["skill", "trait"]), lambda _: 3, {"skill": 2, "trait": 8})
    assert made.working == "2d8!! (3, 3) = 6"
