"""What passes the check does what it plainly says."""

import pytest

from tests.games.table import Player, game_from
from veneer.macros.problems import ProblemsError

FIELDS = """
tables:
  gear: ["Helm (1 armor, dim, 6 uses)"]
sheets:
  character:
    fields:
      str: { type: track, start: 3d6 }
      dex: { type: track, start: 3d6 }
      wound: text
      attack: dice
      wounded: tick
      momentum: { type: track, of: 10 - wounded, default: 10 }
      calling: { options: [smith, thief, monk], start: random }
      pack: { columns: { item: { table: gear }, armor: number, uses: number } }
    moves:
      go: """


@pytest.fixture
def player(tmp_path):
    return lambda move, **state: Player.of(game_from(tmp_path, FIELDS + move), **state)


def test_a_working_value_keeps_its_dice(player):
    assert player("{let: {base: 3d6, hits: count(base = 6)}}").play("go", [6, 6, 1]).result["hits"] == 2


def test_an_effect_that_is_cut_says_so(player):
    hero = player("{effects: {str: dex, dex: str}}", str=5, max_str=5, dex=16, max_dex=16)
    assert hero.play("go").steps == ["Dex 16 → 5", "Str stays 5, its maximum"]


def test_a_text_can_be_set_by_a_condition(player):
    hero = player("""{asks: {what: text}, effects: {wound: 'if(wound = "", what, wound)'}}""")
    assert [hero.play("go", what=what).changes for what in ("Cut", "Burn")] == [{"wound": "Cut"}, {}]


@pytest.mark.parametrize(
    ("formula", "attack", "dice", "total"),
    [
        ("max(attack)", "2d8", [3, 7], 7),
        ("min(attack)", "d8 + d6 + 1", [3, 2], 3),
        ("count(attack >= 5)", "2d8 + d6", [5, 7, 1], 2),
        ("sum(attack)", "2d8", [3, 7], 10),
        ("max(attack)", "", [], 0),
    ],
)
def test_the_dice_of_a_field_can_be_looked_at(player, formula, attack, dice, total):
    assert player(formula, attack=attack).play("go", dice).result["roll"] == total


def test_a_maximum_that_falls_by_hand_cuts_its_track(player):
    assert player("d6").by_hand(wounded=True).changes == {"wounded": True, "momentum": 9}


def test_a_part_that_fits_no_column_stays_and_the_others_are_filled(player):
    assert player('{add: {pack: "[[gear]]"}}').play("go").changes == {
        "pack": [{"item": "Helm (dim)", "armor": 1, "uses": 6}]
    }


def test_a_random_start_leaves_a_choice_that_was_made(player):
    hero = player("d6", calling="monk")
    hero.play("create", [1] * 6)
    assert hero["calling"] == "monk"


def test_offers_that_change_the_outcome_only_together_are_both_made(player):
    offers = "{aid: {change: {roll: roll + 1}}, luck: {change: {roll: roll + 1}}}"
    hero = player(f"{{roll: d6, offers: {offers}, outcomes: {{5+: Hit, 4-: Miss}}}}")
    assert hero.offers("go", [3]) == {"aid": "Miss", "luck": "Miss"}
    assert hero.offers("go", [3], answers=["aid"]) == {"luck": "Hit"}


def test_a_list_of_stats_holds_the_chosen_one_and_not_another_with_its_score(tmp_path):
    text = """
    sheets:
      character:
        fields: {str: number, dex: number, trained: {type: set, options: [str, dex]}}
        moves:
          go: {asks: {stat: [str, dex]}, roll: d6 + 3 * count(trained = stat), outcomes: {4+: Hit, 3-: Miss}}
    """
    hero = Player.of(game_from(tmp_path, text), trained=["dex"])
    assert [hero.play("go", [1], stat=stat).headline for stat in ("str", "dex")] == ["Miss", "Hit"]
    assert hero.hint("go", stat="str") == "Hit 50% · Miss 50%"
    assert hero.hint("go", stat="dex").startswith("Hit 100%")


def test_a_ready_sheets_stress_starts_empty_and_its_hit_points_full(tmp_path):
    text = """
    sheets: {character: {fields: {hp: track, stress: {type: track, default: 0}}}}
    ready: {character: [{name: Thug, max_hp: 4, max_stress: 2}]}
    """
    thug = Player.ready(game_from(tmp_path, text), "Thug")
    assert (thug["hp"], thug["stress"], thug["max_stress"]) == (4, 0, 2)


def test_a_shared_roll_can_use_the_working_values_of_the_move(tmp_path):
    text = """
    rolls: {test: {roll: d100, let: {level: target / 10 - roll / 10}}}
    sheets: {character: {moves: {go: {like: test, let: {base: 40, target: base + 5, hurt: level + 1}}}}}
    """
    assert Player.of(game_from(tmp_path, text)).play("go", [23]).result["hurt"] == 3


def test_an_option_that_names_a_field_has_its_label_in_sets_and_columns_too(tmp_path):
    text = """
    sheets:
      character:
        fields:
          ws: {label: Weapon skill, min: 0}
          used: {type: set, options: [ws]}
          skills: {columns: {stat: [ws]}}
        moves: {go: {asks: {stat: [ws]}, add: {used: "[[stat]]", skills: "[[stat]]"}}}
    """
    changes = Player.of(game_from(tmp_path, text)).play("go").changes
    assert (changes["used"], changes["skills"][0]["stat"]) == ({"ws": 1}, "ws")


def test_a_title_in_capitals_keeps_them_in_a_sentence(tmp_path):
    game = game_from(tmp_path, "sheets: {character: {title: Minor NPC, fields: {hp: {start: d6}}}}")
    assert game.sheets["character"].moves["create"].label == "Roll a new minor NPC"


def test_a_bonus_can_be_for_one_move_with_one_stat(tmp_path):
    text = """
    entries: {stunts: {Brawler: {bonus: {roll: 2, to: attack, when: skill.fight}}}}
    sheets:
      character:
        fields: {fight: number, shoot: number, stunts: {type: set, from: stunts}}
        moves:
          attack: {asks: {skill: [fight, shoot]}, roll: d6 + skill}
          overcome: {asks: {skill: [fight, shoot]}, roll: d6 + skill}
    """
    hero = Player.of(game_from(tmp_path, text), stunts=["Brawler"])
    tried = [("attack", "fight"), ("attack", "shoot"), ("overcome", "fight")]
    assert [hero.play(move, [1], skill=skill).result["roll"] for move, skill in tried] == [3, 1, 1]


def test_a_sum_may_start_with_dice_below_nothing(player):
    assert player("4dF + str", str=4, max_str=4).play("go", [-1, -1, 0, 0]).sum == "−2 + Str 4 = 2"


@pytest.mark.parametrize(
    ("move", "face", "said"),
    [
        ("d20 <= str", 15, "15 against Str 12"),
        (
            "{roll: d20, outcomes: {roll <= str / 2: Hard, roll <= str: Pass, else: Fail}}",
            3,
            "3 against Str 12",
        ),
        ("{roll: d20, outcomes: {20: Fumble, str - 2 < roll: Fail, else: Pass}}", 20, "20 against 10"),
        ("{roll: d20, let: {aim: str + 1}, outcomes: {roll < aim and roll > 1: Pass}}", 4, "4 against 13"),
        ("{asks: {stat: [str, dex]}, roll: d20 <= stat}", 4, "4 against Str 12"),
        ("{roll: d20 + dex, outcomes: {roll >= str: Hit}}", 4, "4 + Dex 2 = 6 against Str 12"),
        ("{roll: d20, outcomes: {roll <= 10: Pass, else: Fail}}", 4, ""),
    ],
)
def test_a_result_says_what_the_roll_was_held_against(player, move, face, said):
    assert player(move, str=12, max_str=12, dex=2, max_dex=2).play("go", [face]).sum == said


def test_a_price_cannot_take_a_plain_number_below_nothing(tmp_path):
    text = "sheets: {character: {fields: {coin: {default: 1}}, moves: {buy: {pay: {coin: 2}}}}}"
    assert Player.of(game_from(tmp_path, text)).hint("buy") == "Coin: this needs 2, and the sheet has 1."


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("""{needs: 'attack != ""', roll: attack}""", "attack.written"),
        ('{text: "[[gear([[d6]])]]"}', "cannot stand inside another"),
        ("{roll: (0.5)d6}", "not whole"),
        ("{roll: {dice: d6, plus: 1}}", "has keys"),
        ("{asks: {what: text}, effects: {wound: what}}", "[[what]]"),
        ("{roll: 'if(str > 99, wound, 1)'}", "is text"),
        ("{roll: d6, offers: {more: {change: {rol: 1}}}}", "Did you mean “roll”"),
        ("{roll: d6, outcomes: {else: {label: A, choose: 1}}}", "nothing to choose"),
        ("{roll: d6, offers: {more: {choose: 1, choices: [a]}}}", "An offer cannot wait"),
        ("{roll: attack!! + 1}", "as in d8!!"),
        ("{roll: d100 % 10}", "mod(17, 5)"),
        ("{steps: [{let: {die: d6}, when: die > 3}]}", "before `let` works it out"),
        ("{roll: d6, offers: {box: {asks: {box: [1, 2]}, change: {roll: box}}}}", "taken by an offer"),
        ("{like: go}", "like itself"),
        ("{give: pack}", "Only a move on a row"),
    ],
)
def test_what_could_not_work_is_refused_with_its_fix(player, move, words):
    with pytest.raises(ProblemsError) as caught:
        player(move)
    (problem,) = caught.value.problems
    assert (problem.line, words in f"{problem.cause} {problem.fix}") == (15, True), problem
