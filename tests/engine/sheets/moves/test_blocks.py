"""Blocks within blocks: their working values, their rows, and what they share out."""

import pytest

from veneer.engine.sheets.moves.dice_source import DiceSource, DieWantedError
from veneer.engine.sheets.moves.play import play

NESTED = """
    fields: {hp: number, foes: {columns: {foe: text, harm: number}}}
    moves:
      go:
        roll: d6
        offers: {push: {change: {roll: roll + d4}, let: {cost: d8}, effects: {hp: hp - cost}}}
        outcomes:
          6+:
            label: Hit
            let: {blow: 2d10}
            every: {foes: {let: {extra: d12}, effects: {harm: max(blow) + extra}}}
            choose: 1
            choices: {heal: {let: {gain: d20}, steps: [{let: {all: gain + blow}, effects: {hp: hp + all}}]}}
          5-: Miss
"""
FOES = [{"foe": "Rat"}, {"foe": "Bat"}]


def test_working_values_of_inner_blocks_leave_the_chances_alone(player):
    hero = player(NESTED, foes=FOES)
    assert hero.hint("go") == "Hit 17% · Miss 83%"
    assert hero.offers("go", [3]) == {"push": "Hit 50% · Miss 50%"}


def test_real_dice_are_asked_for_block_by_block(player):
    hero, faces, asked = player(NESTED, foes=FOES), [3, 4, 5, 2, 9, 1, 12, 20], []
    for given in range(len(faces)):
        with pytest.raises(DieWantedError) as wanted:
            play(hero.sheet_type, hero.state, "go", {}, DiceSource(faces[:given]), None, ["push", "heal"])
        asked.append(wanted.value.die.name)
    assert asked == ["d6", "d4", "d8", "d10", "d10", "d12", "d12", "d20"]
    hero.play("go", faces, answers=["push", "heal"])
    assert (hero["hp"], [row["harm"] for row in hero["foes"]]) == (-5 + 20 + 11, [10, 21])


def test_an_inner_working_value_shows_only_dice_that_it_threw_and_in_their_colour(player):
    text = """
        fields: {hp: number}
        moves: {go: {steps: [{let: {none: "if(hp, d6, 0)", dread: d8}}]}}
    """
    hero, dice = player(text, 'pools: {dread: "#aa0000"}'), DiceSource([7])
    play(hero.sheet_type, hero.state, "go", {}, dice)
    assert ([one.total for one in dice.rolls], dice.pools) == ([7], ["dread"])


def test_a_waiting_step_keeps_its_working_values_out_of_the_result(player):
    hero = player("moves: {go: {steps: [{let: {one: 1}, choose: one, choices: [left, right]}]}}")
    assert hero.play("go").result == {}


@pytest.mark.parametrize("use", ["effects: {hp: ROLL}", "place: [roll], among: [hp]"])
def test_an_offer_is_shown_if_the_move_goes_on_to_use_the_roll(player, use):
    text = f"""
        fields: {{hp: number}}
        moves: {{go: {{roll: d6, offers: {{push: {{change: {{roll: roll + 1}}}}}}, outcomes: [Done], {use}}}}}
    """
    assert list(player(text).offers("go", [2])) == ["push"]


def test_every_keeps_the_tapped_row_in_reach(player):
    text = """
        fields:
          spells: {columns: {spell: text, power: number, hits: number}, moves: [cast]}
          foes: {columns: {foe: text, harm: number}}
        moves: {cast: {every: {foes: {effects: {harm: harm + power, hits: hits + 1}, text: "[[spell]]"}}}}
    """
    hero = player(text, spells=[{"spell": "Fire", "power": 3}], foes=FOES)
    assert "Fire" in hero.play("cast", row=0).steps
    assert ([row["harm"] for row in hero["foes"]], hero["spells"][0]["hits"]) == ([3, 3], 2)


def test_an_entry_changes_the_sheet_and_not_the_row_of_the_move_that_brought_it(player):
    text = """
        fields:
          level: number
          boons: {type: set, from: boons}
          books: {columns: {book: text, level: number}, moves: [study]}
        moves: {study: {pick: boons}}
    """
    hero = player(text, "entries: {boons: {wise: {effects: {level: level + 1}}}}", books=[{"level": 5}])
    hero.play("study", row=0, answers=["wise"])
    assert (hero["level"], hero["books"][0]["level"]) == (1, 5)


def test_an_effect_does_not_make_a_bonus_permanent(player):
    text = """
        fields: {speed: {default: 1.5}, blade: {type: dice, default: d6}, boons: {type: set, from: boons}}
        moves: {go: {effects: {speed: speed + 1, blade: "if(speed, blade, d4)"}}}
    """
    hero = player(text, "entries: {boons: {quick: {bonus: {speed: 2, blade: 1}}}}", boons=["quick"])
    assert hero.play("go").changes == {"speed": "2.5"}


def test_points_are_not_spent_on_a_full_track(player):
    text = "{fields: {hp: track, mp: track}, moves: {rest: {share: 2, among: [hp, mp]}}}"
    assert list(player(text, hp=4, max_hp=4, max_mp=4).offers("rest")) == ["mp"]


def test_an_empty_number_can_be_swapped(player):
    hero = player("{fields: {a: {optional: yes}, b: {optional: yes}}, moves: {go: {swap: [a, b]}}}", a=3)
    assert hero.play("go", answers=["swap a b"]).steps == ["A 3 → none", "B 0 → 3"]
    assert (hero["a"], hero["b"]) == (None, 3)


def test_an_entry_that_is_changed_empties_the_optional_number_that_it_set(player):
    text = "fields: {mana: {optional: yes}, job: {from: jobs}}"
    hero = player(text, "entries: {jobs: {mage: {effects: {mana: 3}}, cook: A cook}}")
    hero.by_hand(job="mage")
    hero.by_hand(job="cook")
    assert hero["mana"] is None


def test_an_empty_choice_does_not_step_back_to_its_first_option(player):
    text = "{fields: {rank: {from: ranks}}, moves: {fall: {effects: {rank: previous}}}}"
    assert player(text, "entries: {ranks: [squire, knight]}").play("fall").changes == {}


def test_a_set_with_a_dash_in_its_name_is_filled_to_its_limit(player):
    hero = player("{fields: {my-arts: {options: [a, b, c], limit: 2}}, moves: {go: {pick: my-arts}}}")
    assert not hero.play("go", answers=["a", "c"]).decisions


def test_a_targets_rule_changes_the_sheet_that_it_links_to(player):
    text = """
        fields: {hp: {default: 1}, heat: number, boss: {link: character}}
        whenever: {hp = 0: {effects: {boss.heat: boss.heat + 1}}}
        moves: {hit: {against: true, effects: {other.hp: 0}}}
    """
    hero = player(text)
    boss = hero.state
    guard = (boss | {"name": "Guard", "boss": "id"}).finding(lambda _: boss)
    assert hero.play("hit", other=guard).linked == {"other.boss": {"heat": 1}}


def test_a_row_is_not_given_to_a_list_that_cannot_hold_its_values(player):
    text = """
        fields: {pack: {columns: [item, uses], moves: [stow]}, mule: {columns: {item: text, uses: number}}}
        moves: {stow: {give: mule}}
    """
    hero = player(text, pack=[{"item": "Oil", "uses": "plenty"}, {"item": "Rope"}])
    assert hero.hint("stow", row=0) == "Uses: “plenty” is not a whole number."
    assert hero.play("stow", row=1).changes["mule"] == [{"item": "Rope", "uses": 0}]
