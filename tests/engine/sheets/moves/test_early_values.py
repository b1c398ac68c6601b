"""A working value that `needs`, `pay` or `change` uses is worked out before them."""

import pytest

from veneer.macros.problems import ProblemsError

SHEET = """
    fields:
      mana: {default: 10}
      gifts: {type: set, options: {thrifty: {bonus: {cost: -2, to: cast}}}}
    moves:
      cast:
        asks: {level: {default: 1}}
        let: {base: 2 * level, cost: base + 1, die: d6}
        needs: {cost < 15: "[[cost]] is too much."}
        pay: {mana: cost}
        roll: die + cost
      sneak:
        roll: d20
        offers:
          fudge: {let: {gap: roll - 5}, pay: {mana: gap}, change: {roll: roll - gap}, text: "By [[gap]]."}
        outcomes: {5-: Unseen, 6+: Seen}
      tithe:
        choose: 1
        choices:
          half: {let: {due: mana / 2}, pay: {mana: due}, text: "You give [[due]]."}
          double: {let: {due: mana * 2}, pay: {mana: due}}
"""


def test_a_move_pays_a_working_value_or_is_refused_before_its_dice(player):
    hero = player(SHEET)
    assert (hero.play("cast", [3], level=2).result["roll"], hero["mana"]) == (8, 5)
    assert hero.hint("cast", level=3) == "Mana: this needs 7, and the sheet has 5."
    assert hero.hint("cast", level=7) == "15 is too much."


def test_a_bonus_to_it_counts_in_needs_and_pay(player):
    hero = player(SHEET, mana=13, gifts=["thrifty"])
    hero.play("cast", [3], level=7)
    assert hero["mana"] == 0


def test_an_offer_keeps_the_value_that_it_was_priced_by(player):
    hero = player(SHEET)
    assert hero.offers("sneak", [16]) == {}
    assert hero.offers("sneak", [12]) == {"fudge": "Unseen"}
    assert "By 7." in hero.play("sneak", [12], answers=["fudge"]).steps
    assert hero["mana"] == 3


def test_a_choice_is_priced_by_its_own(player):
    hero = player(SHEET)
    assert [(one.key, one.text) for one in hero.play("tithe").decisions[0].options] == [("half", "Mana −5")]
    assert "You give 5." in hero.play("tithe", answers=["half"]).steps


@pytest.mark.parametrize(
    "move",
    [
        "{let: {die: d6, cost: die + 1}, pay: {mana: cost}}",
        "{let: {cost: roll}, roll: d6, pay: {mana: cost}}",
        "{steps: [{let: {cost: d6}, pay: {mana: cost}}]}",
    ],
)
def test_a_price_cannot_wait_for_dice(player, move):
    with pytest.raises(ProblemsError) as caught:
        player(f"{{fields: {{mana: number}}, moves: {{go: {move}}}}}")
    (problem,) = caught.value.problems
    assert "cannot depend on dice" in problem.cause
