"""Each of the manual's recipes gives the answers that its rules call for."""

import pytest

from tests.games.recipes import RECIPES, recipe
from tests.games.table import Player, game_from
from veneer.engine.rules import RefusedError
from veneer.engine.sheets import transport


@pytest.fixture
def player(tmp_path):
    def make(heading, sheet="character", /, **state):
        game = transport.loads(transport.dumps(game_from(tmp_path, recipe(heading))))
        return Player.of(game, sheet, **state)

    return make


@pytest.mark.parametrize("heading", RECIPES)
def test_every_button_of_a_recipe_can_be_looked_at(player, heading):
    blank = player(heading)
    assert not any("failed at" in blank.hint(move) for move in blank.sheet_type.layout.moves)


def test_burning_replaces_a_miss_with_the_strong_hit(player):
    hero = player("Spend a pool", momentum=8)
    assert hero.offers("clash", [5, 7, 3]) == {"burn": "Strong hit"}
    assert hero.play("clash", [5, 7, 3], answers=["burn"]).headline == "Strong hit"
    assert (hero["momentum"], hero["health"]) == (4, 5)


def test_a_chip_keeps_the_better_of_two_throws(player):
    hero = player("The better of two")
    assert hero.play("try", [3, 2, 1, 2], answers=["again"]).result["roll"] == 3
    assert hero.play("try", [3, 2, 1, 6, 3], answers=["again"]).result["raises"] == 1
    assert hero.offers("try", [1, 1]) == {}


def test_a_failed_skill_is_ticked_and_its_ticks_buy_a_raise(player):
    hero = player("Tick the skill", ticks={"swim": 1})
    assert hero.play("check", [45], skill="swim").sum == "45 against Swim 20"
    assert hero.play("improve").changes == {"swim": 25, "ticks": {}}


def test_an_offer_that_would_change_nothing_is_not_made(player):
    assert player("Spend a pool", momentum=4).offers("clash", [2, 9, 3]) == {}
    with pytest.raises(RefusedError, match="not on offer"):
        player("Spend a pool", momentum=4).play("clash", [2, 9, 3], answers=["burn"])


def test_a_push_keeps_sixes_and_some_ones_and_happens_once(player):
    hero = player("Push")
    assert hero.offers("heave", [5, 1, 3, 2, 1]) == {"push": "Success 42% · Failure 58%"}
    assert hero.offers("heave", [6, 1, 3, 2, 1, 2, 2], answers=["push"]) == {}
    outcome = hero.play("heave", [6, 1, 3, 2, 1, 1, 6], answers=["push"])
    assert (outcome.result["roll"], hero["strength"], hero["tool"]) == (2, 1, 0)


def test_each_aspect_is_used_once_for_a_free_use_or_a_point(player):
    aspects = [{"phrase": "Bold", "free": 1}, {"phrase": "Lost"}, {"phrase": "Poor"}]
    hero, tie = player("Pay for +2", aspects=aspects), [-1, 0, 0, 0]
    assert list(hero.offers("overcome", tie, answers=["invoke 1"])) == ["invoke 0", "rethink 0"]
    assert hero.play("overcome", tie, answers=["invoke 0"]).result["roll"] == 4
    assert (hero["aspects"][0]["free"], hero["points"]) == (0, 1)


def test_what_was_added_stays_through_a_reroll(player):
    hero = player("Pay for +2", points=2, aspects=[{"phrase": "Bold"}, {"phrase": "Lost"}])
    outcome = hero.play("overcome", [-1, -1, -1, -1, 1, 0, 0, 0], answers=["invoke 0", "rethink 1"])
    assert (outcome.result["roll"], hero["points"]) == (6, 0)


def test_one_box_and_a_consequence_absorb_a_hit(player):
    hero = player("Stress boxes", stress=["3"])
    assert list(hero.offers("take_a_hit", harm=4)) == ["tick 1", "tick 2", "consequence"]
    assert hero.play("take_a_hit", harm=4, answers=["tick 2", "consequence"]).headline == "Still standing"
    assert (set(hero["stress"]), hero["mild"]) == ({"2", "3"}, "Hurt")


def test_a_career_limits_advances_and_coins_give_change(player):
    hero = player("Careers", career="soldier", xp=50, shillings=2, pence=1)
    with pytest.raises(RefusedError):
        hero.play("advance", stat="wits")
    assert hero.play("advance", stat="grit").changes == {"xp": 20, "grit": 31}
    assert hero.play("spend", cost=5).changes == {"shillings": 1, "pence": 8}


def test_reversed_digits_say_where_a_blow_lands(player):
    assert player("Roll under").play("strike", [27]).result["text"] == "6 damage to the body."


def test_only_the_least_amount_that_passes_is_offered(player):
    hero = player("Pay any")
    assert hero.offers("look", [58]) == {"spend 8": "Pass"}
    assert hero.offers("look", [91]) == hero.offers("look", [12]) == {}
    assert (hero.play("look", [58], answers=["spend 8"]).headline, hero["luck"]) == ("Pass", 32)


def test_the_dice_that_are_tapped_are_thrown_again(player):
    hero, taps = player("Reroll dice"), ["again", "roll 2", "roll 3", "roll 4", "roll 3"]
    assert hero.offers("strive", [6, 1, 2, 3], answers=taps)["throw"] == "Success 56% · Failure 44%"
    outcome = hero.play("strive", [6, 1, 2, 3, 5, 4], answers=[*taps, "throw"])
    assert (outcome.result["faces"], hero["will"]) == ([2, 4, 5, 6], 2)


def test_an_outcome_says_how_many_different_choices_are_taken(player):
    hero = player("Choose from")
    assert list(hero.offers("seize", [5, 5], answers=["hold"])) == ["guard", "scare"]
    assert hero.offers("seize", [3, 4], answers=["hold"]) == {}
    hero.play("seize", [3, 4], answers=["guard"])
    assert "They back away." in hero.play("seize", [5, 5], answers=["scare", "hold"]).steps
    assert (hero["harm"], hero["loot"]) == (1, 1)


def test_a_move_that_follows_has_its_arguments_and_asks_for_the_rest(player):
    (offer,) = player("Go on").play("leap", [1]).offers
    assert (offer.move, offer.args, offer.asks) == ("suffer", {"amount": "1"}, True)


def test_an_entry_has_values_and_fills_its_row(player):
    hero = player("Values on", rank="dangerous", pack=[{"item": "arrow", "number": 19}, {"item": "Conch"}])
    assert hero.play("mark").changes == {"progress": 8}
    hero.play("buy")
    assert hero["pack"][2] == {"item": "Halberd", "damage": "d10", "slots": 2, "number": 1}
    assert hero["weight"] == "0.95"
    assert player("Values on", pack=[{"item": "Arrow", "number": 20}])["weight"] == 1


def test_bonuses_add_up_and_are_named(player):
    kit = [{"item": name, "worn": True} for name in ("Mail", "Shield", "Helm")]
    hero = player("Bonuses", abilities=["brawler", "hardy", "mule"], kit=kit)
    assert (hero["armour"], hero["load"], hero["max_stress"]) == (3, 7, 10)
    assert player("Bonuses", kit=[{"item": "Mail"}, kit[1]])["armour"] == 1
    assert hero.play("wreck", [2, 5]).steps[0] == "Brawler: +1 Pool"
    assert hero.play("climb", [2]).result["roll"] == 2


def test_a_bonus_that_may_apply_is_a_tick_while_its_entry_is_held(player):
    hero = player("Bonuses", abilities=["ambusher"])
    assert hero.play("fight", [2]).result["pool"] == 1
    assert hero.play("fight", [2, 3], with_ambusher=True).result["pool"] == 2
    assert player("Bonuses").play("fight", [2], with_ambusher=True).result["pool"] == 1


def test_a_playbook_brings_its_things_and_the_next_takes_them_back(player):
    hero = player("Grants")
    assert not hero.sheet_type.shows("renown", hero.state)
    hero.by_hand(playbook="duellist")
    assert (hero["blade"], hero["gear"][0], len(hero["gear"])) == (2, {"item": "Rapier"}, 2)
    assert hero.play("boast").changes == {"renown": 1}
    hero.by_hand(playbook="scholar")
    assert (hero["blade"], hero["lore"], hero["renown"], hero["gear"][1]) == (0, 2, 1, {"item": "Almanac"})
    assert "not open" in hero.hint("boast")


def test_a_cards_abilities_unlock_in_turn_and_count_only_while_it_is_held(player):
    hero = player("Cards", assets=["hawk"], hawk_tricks=["scout"])
    tricks = hero.sheet_type.fields["hawk_tricks"]
    assert list(hero.sheet_type.options("hawk_tricks", tricks, hero.state)) == ["scout", "strike"]
    assert hero.play("search", [3]).result["roll"] == 4
    assert player("Cards", hawk_tricks=["scout"]).play("search", [3]).result["roll"] == 3


def test_only_spells_of_the_class_and_level_are_offered(player):
    assert list(player("Limits").offers("learn")) == ["spark", "mend"]
    assert list(player("Limits", level=3, spells=[{"spell": "Mend"}]).offers("learn")) == ["spark", "storm"]
    priest = player("Limits", **{"class": "priest"})
    assert priest.play("learn", answers=["mend"]).changes == {"spells": [{"spell": "Mend"}]}


def test_a_hidden_move_is_refused(player):
    assert "not open" in player("Shown only").hint("recruit")
    assert player("Shown only", level=3).play("recruit").changes == {"followers": 1}


def test_a_standing_rule_acts_after_a_move_and_after_a_hand(player):
    hero = player("Whenever", stress=8, load=11)
    assert hero.play("push").changes == {"stress": 0, "trauma": 1}
    assert "You break." in hero.by_hand(stress=9).steps
    assert (hero["stress"], hero["trauma"]) == (0, 2)
    assert [notice.text for notice in hero.sheet_type.notices(hero.state)] == ["Encumbered: 0 HP"]


def test_derived_values_give_dice_words_and_look_ups(player):
    hero = player("Derived text", level=3, hp=4, **{"class": "thief"})
    assert [hero[name] for name in ("damage", "sneak", "slots", "state")] == ["d6", "2d6 + 3", 3, "Bloodied"]
    assert hero.hint("strike") == "Average 3.5"


def test_a_die_steps_down_until_it_is_gone(player):
    hero = player("Stepping", torches="d6", skill="d12")
    assert [hero.play("burn", [face]).changes for face in (1, 3, 2)] == [
        {"torches": "d4"},
        {},
        {"torches": "gone"},
    ]
    assert (hero.hint("burn"), hero.play("train").changes) == ("You have none.", {})
    assert hero.hint("train") == "Skill stays d12"


def test_the_better_of_two_exploding_dice(player):
    hero = player("The better", grit=8)
    assert hero.hint("try") == "Snake eyes 2% · Success 81% · Failure 17%"
    assert hero.play("try", [3, 6, 6, 1]).result["raises"] == 2


def test_points_raise_dice_from_the_lowest_each_time_a_character_is_made(player):
    hero = player("The better", grit=12, guile=12)
    assert hero.play("create", answers=["grit", "guile", "grit"]).steps == [
        "Grit: d6",
        "Guile: d6",
        "Grit: d8",
    ]
    assert (hero["grit"], hero["guile"], hero["toughness"]) == ("8", "6", 6)


def test_dice_are_placed_and_the_one_left_out_is_the_effect(player):
    hero = player("Keep two")
    assert hero.play("create").decisions[0].title == "Place d10 (then d8, d6)"
    hero.play("create", answers=["craft", "body"])
    assert (hero["body"], hero["duty"], hero["craft"]) == ("8", "6", "10")
    assert [hero.play("act", dice).result.get("effect") for dice in ([5, 2, 7], [3, 6, 3], [1, 1, 1])] == [
        6,
        10,
        None,
    ]


def test_points_are_shared_among_rows_in_steps(player):
    hero = player("Skills in rows")
    search = ["skills.value 1"] * 4
    assert list(hero.offers("create", answers=search)) == ["skills.value 0"]
    assert not hero.play("create", answers=[*search, "skills.value 0"]).decisions
    assert [row["value"] for row in hero["skills"]] == [30, 60]


def test_working_values_are_rolled_for_each_row(player):
    hero = player(
        "Skills in rows", skills=[{"skill": name, "value": 40, "used": name != "B"} for name in "ABC"]
    )
    assert "test" not in hero.play("improve", [40, 41, 7]).result
    assert [(row["value"], row["used"]) for row in hero["skills"]] == [(40, False), (40, False), (47, False)]


def test_added_dice_can_mean_the_higher(player):
    assert player("A game's own").play("attack", [3, 7]).result["roll"] == 7


def test_every_row_that_fits_is_changed_or_removed(player):
    pack = [{"item": "Fatigue"}, {"item": "Rope", "carried": True}, {"item": "fatigue"}]
    hero = player("Every row", pack=pack)
    hero.play("sleep")
    hero.play("new_job")
    assert hero["pack"] == [{"item": "Rope", "carried": False}]


def test_a_picked_rows_track_stops_at_its_own_size(player):
    hero = player("Every row", foes=[{"foe": "Wolf", "marked": 4}, {"foe": "Bear", "size": 6, "marked": 4}])
    assert hero.play("strike", target=1).steps == ["Bear: Marked 4 → 6, its maximum"]
    assert "nothing to pick" in hero.hint("strike")


def test_a_container_takes_only_what_it_has_room_for(player):
    hero = player(
        "Containers", has_mule=True, pack=[{"item": "Tent", "slots": 4}, {"item": "Anvil", "slots": 3}]
    )
    hero.play("stow", row=0)
    assert (hero["mule"], hero.hint("stow", row=0)) == (
        [{"item": "Tent", "slots": 4}],
        "Mule has no room for it.",
    )


def test_a_linked_sheet_lends_its_values_and_abilities_and_pays(player):
    crew, hero = player("A link", "crew", tier=2, coin=3, upgrades=["training"]), player("A link")
    assert hero.hint("bribe") == "Pick a sheet for Crew first."
    hero.state = (hero.state | {"crew": "id"}).with_linked("crew", crew.state)
    assert hero.play("scheme", [3]).result["roll"] == 6
    assert hero.play("bribe").linked == {"crew": {"coin": 1}}


def test_a_target_of_another_kind_follows_its_own_rules(player):
    hero = player("A target", pack=[{"item": "Key"}])
    assert hero.play("strike", [8], other=player("A target", "monster").state).other == {
        "hp": 0,
        "down": True,
    }
    outcome = hero.play("hand_over", row=0, other=player("A target").state)
    assert (outcome.changes, outcome.other) == ({"pack": []}, {"pack": [{"item": "Key"}]})


def test_a_move_adds_to_the_outcomes_of_its_shared_roll(player):
    hero = player("One roll")
    assert hero.play("flee", [5, 4], stat="edge").result["text"] == "You are away."
    assert hero.play("forage", [1, 1]).changes == {"xp": 1, "supply": -1}


def test_a_character_is_made_and_raised_in_steps(player):
    hero = player("Making")
    assert list(hero.offers("create")) == ["fighter", "wizard"]
    placed = ["fighter", "dex", "str"]
    assert list(hero.offers("create", [9, 2], answers=[*placed, "melee"])) == ["lore"]
    hero.play("create", [9, 2], answers=[*placed, "melee", "lore", "lore", "swap hp luck"])
    names = ("dex", "str", "wit", "melee", "lore", "hp", "max_hp", "luck", "max_luck")
    assert [hero[name] for name in names] == [15, 12, 8, 2, 2, 2, 2, 9, 9]
    assert hero.play("level_up", [7], answers=["toughen"]).changes == {"level": 2, "max_hp": 9}


def test_a_choice_already_made_is_not_asked_for(player):
    assert list(player("Making", **{"class": "wizard"}).offers("create", [3, 2])) == ["str", "dex", "wit"]
