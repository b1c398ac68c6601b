"""After a dot, the name of a choice stands for its chosen option."""

import pytest

from veneer.macros.problems import ProblemsError

SHEET = """
    fields:
      climb: {default: 40}
      swim: {default: 20}
      ticks: {type: tally, options: [climb, swim]}
      used: {type: set, options: [climb, swim]}
      focus: [swim, climb]
    derived: {practice: ticks.focus}
    moves:
      test:
        asks: {skill: [climb, swim]}
        roll: d100 - 10 * Ticks.Skill
        outcomes:
          roll <= skill: {label: Pass, effects: {used.skill: yes}}
          otherwise: {label: Fail, effects: {ticks.skill: ticks.skill + 1}, text: "Now [[ticks.skill]]."}
      improve:
        asks: {skill: {options: [climb, swim], only: ticks.skill > 0}}
        pay: {ticks.skill: 2}
        effects: {skill: skill + 5}
      race:
        against: true
        asks: {skill: [climb, swim]}
        effects: {other.skill: other.skill - skill, other.ticks.skill: 3}
"""


def test_a_tally_or_a_set_is_marked_for_the_skill_that_was_rolled(player):
    hero = player(SHEET)
    assert hero.play("test", [90], skill="swim").steps[-2:] == ["Ticks, Swim 0 → 1", "Now 1."]
    assert hero.play("test", [40], skill="climb").changes == {"used": {"climb": 1}}
    assert (hero["ticks"], hero["practice"]) == ({"swim": 1}, 1)
    assert hero.hint("test", skill="swim") == "Pass 30% · Fail 70%"
    assert hero.hint("test", skill="climb") == "Pass 40% · Fail 60%"


def test_it_limits_what_is_offered_and_is_paid_from(player):
    assert player(SHEET, ticks={"swim": 3}).play("improve").changes == {"swim": 25, "ticks": {"swim": 1}}
    assert "needs 2" in player(SHEET, ticks={"swim": 1}).hint("improve")


def test_it_reaches_the_same_stat_on_another_sheet(player):
    hero = player(SHEET)
    raced = hero.play("race", other=hero.state | {"swim": 50}, skill="swim")
    assert raced.other == {"swim": 30, "ticks": {"swim": 3}}


@pytest.mark.parametrize("use", ["roll: d6 + ticks.skill", "effects: {ticks.skill: 1}"])
def test_every_option_must_lead_somewhere(player, use):
    text = f"""
        fields: {{ticks: {{type: tally, options: [climb, swim]}}}}
        moves: {{go: {{asks: {{skill: [climb, fly]}}, {use}}}}}
    """
    with pytest.raises(ProblemsError) as caught:
        player(text)
    (problem,) = caught.value.problems
    assert "“ticks.fly”" in problem.cause
