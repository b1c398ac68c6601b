import pytest

from tests.engine.games.playing import foe, hero, party
from veneer.engine.sheets.model.refusal import RefusedError

SIXES = {"sixes": True}


def test_an_evening():
    ana, ben, cy, gm = hero(6, SIXES), hero(7, SIXES), hero(9, SIXES), party(SIXES)
    gm.play("explore", 4)
    gm.play("explore", 3)
    assert gm.play("recover", 8).steps == ["Party Luck 3 + 8, capped at 10."]
    vault = [gm.play("toil", roll) for roll in (5, 5, 2)]
    assert [roll.result["intrusion"] for roll in vault] == [False, True, False]
    assert gm["party_luck", "task_done"] == (8, 3)
    (banner,) = gm.notices()
    gm.take(banner.offers[-1])
    assert not gm.notices()

    vampire = foe(luck=15, minions=4, bad_things=[{"text": "Raise the dead"}])

    def blow(outcome):
        vampire.play("wound", damage=outcome.result["damage"])
        return vampire["minions", "luck"]

    assert blow(ana.play("attack", 3)) == (1, 15)
    assert blow(ben.play("attack", 5)) == (0, 11)
    assert blow(cy.play("act", 4)) == (0, 11)
    assert ana.button("attack") == "d6 · bad thing: 67%, twist: 17%"
    sixth = ana.play("attack", 6)
    assert (blow(sixth), sixth.result["twist"], ana["luck", "xp"]) == ((0, 5), True, (6, 3))
    assert vampire.play("inflict", row=0).headline == "A bad thing: Raise the dead"
    vampire.play("raise", count=3)
    exact = ben.play("attack", 2)
    assert (blow(exact), ben["luck", "xp"]) == ((1, 5), (7, 0))
    assert "earns no XP" in exact.steps[1]
    assert blow(cy.play("attack", 1)) == (0, 5)
    assert ana.button("flush") == "for 3 damage"
    assert blow(ana.play("flush")) == (0, 2)
    assert (blow(cy.play("attack", 5)), cy["luck", "xp"]) == ((0, 0), (9, 1))
    assert vampire.says("Defeated")

    ana.edit(die="d6!")
    assert (
        ana.play("attack", 6, 6, 1).headline
        == f"Tell the RM: 13 damage. A bad thing for {ana['name'] or 'you'}"
    )
    assert ana["luck", "max_luck", "xp", "die"] == (7, 7, 0, "d6!")


def test_one_move_makes_a_whole_character_with_no_repeats():
    for _ in range(40):
        new = hero(6, xp=4)
        new.play("create", 3)
        blanks = new["name", "identity", "weapon", "other_weapon", "body", "motive", "other_motive"]
        assert new["luck", "max_luck", "xp"] == (8, 8, 0)
        assert len(set(filter(None, blanks))) == len(blanks)


def test_a_typed_name_survives_creation():
    new = hero(6, name="Ana")
    new.play("create", 1)
    assert new["name"] == "Ana"


@pytest.mark.parametrize(
    ("die", "faces"),
    [("D8", [8]), ("1d8", [8]), ("d20", [8]), ("2d6", [3, 5]), ("d4!", [4, 3]), ("d100", [8])],
)
def test_any_dice_can_be_forced(die, faces):
    assert hero(9).play("attack", *faces, die=die).result["damage"] == sum(faces)


@pytest.mark.parametrize("die", ["d6-1", "d00", "4dF", "banana", "d1!", "d6*9999"])
def test_dice_that_cannot_cost_luck_are_refused(die):
    with pytest.raises(RefusedError):
        hero(9).play("attack", 1, die=die)


@pytest.mark.parametrize("die", ["d6", "d8!", "2d6"])
def test_the_sheets_own_die_is_always_on_offer(die):
    ana = hero(6, die=die)
    assert ana.sheet_type.options("die", ana.sheet_type.fields["die"], ana.state)[die] == die


def test_a_new_character_rolls_the_usual_die_by_its_name():
    new = hero(6, die="d20!")
    new.play("create", 1)
    assert new["die"] == hero(6)["die"] == new.sheet_type.complete({})["die"] == "d6"


def test_a_six_in_an_explosion_is_a_twist():
    ana = hero(9, SIXES, die="d8!")
    assert ana.button("act").endswith("twist: 14%")
    assert ana.play("act", 8, 6).result["twist"]


def test_a_total_of_six_is_no_twist():
    assert not hero(9, SIXES).play("act", 2, 4, die="2d6").result["twist"]


def test_retyping_the_score_leaves_luck_alone():
    ana = hero(9, luck=8)
    ana.edit(max_luck=1)
    assert ana.says("above your score")
    ana.edit(max_luck=12)
    assert (ana["luck"], ana.notices()) == (8, [])


def test_luck_typed_above_the_score_lasts_until_the_next_reset():
    ana = hero(6, luck=9)
    ana.play("act", 2)
    assert ana["luck"] == 7
    ana.play("act", 8, die="d8")
    assert ana["luck", "xp"] == (6, 1)


def test_the_cap_takes_nothing_away():
    gm = party(party_luck=12)
    gm.play("recover", 3)
    assert gm["party_luck"] == 12


def test_the_banner_keeps_its_idea():
    gm = party(party_luck=1)
    gm.play("explore", 1)
    idea = gm.take(gm.notices()[0].offers[0]).headline
    gm.play("explore", 1)
    assert gm.says(idea)


def test_a_finished_task_starts_afresh():
    gm = party(task_rolls=2)
    assert [gm.play("toil", 1).result["finished"] for _ in range(4)] == [False, True, False, True]


def test_a_new_round_clears_the_ticks():
    gm = party(turns=[{"name": "Ana", "acted": True}])
    gm.play("new_round")
    assert gm["turns"] == [{"name": "Ana", "acted": False}]


def test_a_bypass_reaches_the_boss():
    boss = foe(luck=4, minions=3)
    assert boss.play("wound", damage=9, bypass=True).result["defeated"]
    assert boss["minions", "luck"] == (3, 0)


def test_a_solo_is_hurt_whatever_the_spill_ruling():
    solo = foe({"minions_spill": False}, luck=9)
    solo.play("wound", damage=4)
    assert solo["luck"] == 5


def test_a_crowd_is_defeated_with_its_last_member():
    assert foe(minions=2).play("wound", damage=5).result == {"killed": 2, "luck_lost": 0, "defeated": True}


def test_a_new_foe_needs_only_one_number_typed():
    by_luck, by_full = foe(), foe()
    by_luck.edit(luck=12)
    by_full.edit(max_luck=12)
    assert by_luck["luck", "max_luck"] == by_full["luck", "max_luck"] == (12, 12)
    by_luck.edit(luck=11)
    assert by_luck["max_luck"] == 12


def test_exploring_costs_a_character_no_luck_of_their_own():
    sheet = hero(7)
    assert (sheet.play("explore", 4).result["cost"], sheet["luck"]) == (4, 7)
