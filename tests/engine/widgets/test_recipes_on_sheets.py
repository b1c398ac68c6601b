"""Decisions, entries, links and targets, on a saved sheet."""

import random
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.engine.widgets.device import Device
from tests.games.recipes import RECIPES, recipe
from tests.games.table import game_from, starter
from veneer.engine.sheets.model.action import Action
from veneer.engine.sheets.store.changes import cells_of
from veneer.engine.sheets.store.log import replayed


@cache
def games(text):
    with TemporaryDirectory() as folder:
        return {"game": game_from(Path(folder), text)}


def sheet(heading, **typed):
    tab = Device(games(recipe(heading))).sheet("game/character")
    for name, text in {"name": "Ana", **typed}.items():
        tab.type(name, text)
    return tab


def answers(tab):
    actions = (Action.parse(value) for value in tab.form.buttons if value.startswith("sheet.answer"))
    return {one.args["key"]: one for one in actions}


def answer(tab, key, *dice):
    tab.tap("sheet.answer", *dice, **answers(tab)[key].args)


def moves(tab):
    return [entry for entry in tab.device.store().records.log(tab["_id"]) if entry.move]


def test_an_offer_survives_a_reload_and_ends_as_one_entry_with_one_undo():
    tab = sheet("Spend a pool", momentum=8)
    tab.tap("clash", 5, 7, 3)
    assert (tab["health"], "Miss" in tab.text) == ("4", True)
    tab = tab.device.sheet("game/character", tab.url)
    stale = answers(tab)["burn"]
    answer(tab, "burn")
    assert (tab["health"], tab["momentum"], answers(tab)) == ("5", "4", {})
    assert [entry.headline for entry in moves(tab)] == ["Strong hit"]
    tab.press(stale)
    assert ("no longer on offer" in tab.text, tab["momentum"]) == (True, "4")
    tab.tap("undo")
    assert (tab["health"], tab["momentum"]) == ("5", "8")


def test_the_next_move_closes_an_offer():
    tab = sheet("Spend a pool", momentum=8)
    tab.tap("clash", 5, 7, 3)
    stale = answers(tab)["burn"]
    tab.tap("clash", 1, 1, 3)
    tab.press(stale)
    assert [entry.headline for entry in moves(tab)] == ["Miss", "Strong hit"]


def test_a_push_asks_for_real_dice_and_shows_its_chances():
    tab = sheet("Push", _real_dice="true")
    tab.tap("heave", 5, 1, 3, 2, 1)
    assert "Success 42% · Failure 58%" in tab.text
    push = answers(tab)["push"]
    tab.press(push)
    tab.ask()
    assert "What did the d6 show?" in tab.text
    tab.tap("sheet.answer", 1, 6, 6, **push.args)
    (entry,) = moves(tab)
    assert [face for _, face, _ in entry.dice] == [1, 1, 6, 6, 1]
    assert ([name for name, _ in entry.pools], tab["strength"]) == (["base", "skill", "gear"], "1")


def test_a_move_that_follows_asks_for_the_rest():
    tab = sheet("Go on")
    tab.tap("leap", 1)
    tab.press(next(value for value in tab.form.buttons if "_asking" in value))
    tab.type("_asked.stat", "heart")
    assert len(moves(tab)) == 1
    tab.tap("suffer", 4, amount="1", **{"_asked.": ""})
    assert (moves(tab)[-1].headline, tab["health"]) == ("Suffer harm: 5", "4")


def test_a_character_is_made_step_by_step_with_the_same_dice():
    tab = sheet("Making")
    tab.tap("create")
    answer(tab, "wizard")
    rolled = tab["hp"], tab["luck"]
    for key in ("wit", "dex", "lore", "lore", "melee"):
        answer(tab, key)
    assert ((tab["hp"], tab["luck"]), tab["wit"], tab["lore"], len(moves(tab))) == (rolled, "15", "2", 1)


def test_picking_an_entry_fills_a_row_and_a_set_keeps_its_limit():
    tab = sheet("Values on")
    assert "Sword" not in tab.text
    tab.tap("sheet.browse", field="pack")
    tab.tap("sheet.take", field="pack", key="halberd")
    assert (tab["pack.0.damage"], "2 of 10" in tab.text) == ("d10", True)
    tab = sheet("Bonuses")
    for key in ("mule", "hardy", "brawler", "ambusher"):
        tab.tap("sheet.take", field="abilities", key=key)
    assert ("choose at most 3" in tab.text, tab["load"]) == (True, "7")


def test_a_tick_that_an_entry_brings_leaves_the_main_roll_one_tap_away():
    text = recipe("Bonuses").replace("fight: { let", "fight: { asks: { stat: [might] }, each: stat, let")
    tab = Device(games(text)).sheet("game/character")
    tab.tap("sheet.take", field="abilities", key="ambusher")
    assert "Ambusher: from hiding" in tab.text
    assert not any(id_.endswith("fight-panel") for id_ in tab.page.ids)


@pytest.mark.parametrize("calling", ["smith", "monk"])
def test_a_random_start_leaves_even_the_first_option_if_it_was_chosen(calling):
    options = ", ".join(["smith", "monk", *(f"trade{number}" for number in range(200))])
    text = f"sheets: {{character: {{fields: {{calling: {{options: [{options}], start: random}}}}}}}}"
    tab = Device(games(text)).sheet("game/character")
    tab.type("calling", "trade0")
    tab.type("name", "Ana")
    tab.type("calling", calling)
    tab.tap("create", again=1)
    assert tab["calling"] == calling


def test_picking_from_a_table_fills_the_row():
    text = """{tables: {gear: ["Plate (3 armor, bulky)"]}, sheets: {character: {fields: {
      pack: {columns: {item: {table: gear}, armor: number, bulky: tick}, rows: 1}}}}}"""
    tab = Device(games(text)).sheet("game/character")
    tab.type("pack.0.item", "Plate (3 armor, bulky)", picked=True)
    assert [tab[f"pack.0.{column}"] for column in ("item", "armor", "bulky")] == ["Plate", "3", "true"]


def test_a_move_that_follows_says_why_it_cannot_be_made():
    text = """sheets: {character: {fields: {n: number}, hidden: [burn], moves: {
      act: {roll: d6, then: burn}, burn: {needs: {n > 9: Too little.}}}}}"""
    tab = Device(games(text)).sheet("game/character")
    tab.tap("act")
    assert "Burn Too little." in tab.text


def test_a_card_has_its_own_track_only_while_it_is_held():
    tab = sheet("Cards")
    assert "hawk_health" not in tab.form.saved
    tab.tap("sheet.take", field="assets", key="hawk")
    tab.type("hawk_health", 1)
    tab.tap("sheet.drop", path="assets.hawk")
    assert "hawk_health" not in tab.form.saved
    tab.tap("undo")
    assert tab["hawk_health"] == "1"


def test_a_thousand_spells_are_not_drawn_until_they_are_sought():
    spells = "".join(f"    Spell {number}: {{level: 1}}\n" for number in range(1000))
    book = "{book: {columns: {spell: {from: spells}}}}"
    text = f"entries:\n  spells:\n{spells}sheets:\n  character:\n    fields: {book}"
    tab = Device(games(text)).sheet("game/character")
    tab.tap("sheet.take", field="book", key="spell_7")
    assert "Spell 8" not in tab.reply["html"]
    tab.tap("sheet.browse", field="book")
    assert "And 980 more" in tab.text
    tab.type("_sought", "ell 999")
    assert [value for value in tab.form.buttons if "sheet.take" in value] == [
        'sheet.take {"field": "book", "key": "spell_999"}'
    ]


def test_a_rule_that_a_hand_sets_off_is_shown_and_undone_with_it():
    tab = sheet("Whenever", stress=9)
    assert (tab["stress"], tab["trauma"], "You break." in tab.text) == ("0", "1", True)
    tab.tap("undo")
    assert (tab["stress"], tab["trauma"]) == ("0", "0")


def test_a_link_pays_from_the_other_sheet_and_one_undo_reverses_both():
    tab = sheet("A link")
    crew = tab.device.sheet("game/crew")
    crew.type("coin", 3)
    tab.type("crew", crew["_id"])
    tab.tap("bribe")
    crew.ask()
    assert crew["coin"] == "1"
    assert "this needs 2, and the sheet has" in tab.text
    tab.tap("undo")
    crew.ask()
    assert crew["coin"] == "3"


def test_a_hero_strikes_a_monster_and_hands_a_thing_to_a_friend():
    tab = sheet("A target")
    monster, friend = tab.device.sheet("game/monster"), tab.device.sheet("game/character", "#id=new")
    monster.type("name", "Wolf")
    friend.type("name", "Bo")
    tab.tap("sheet.add-row", field="pack")
    tab.type("pack.0.item", "Key")
    tab.tap("strike", 8)
    tab.press(next(value for value in tab.form.buttons if value.startswith("hand_over")))
    tab.press(next(value for value in tab.form.buttons if "_asked." in value))
    monster.ask(), friend.ask()
    assert (monster["down"], friend["pack.0.item"], "pack.0.item" in tab.form.saved) == ("true", "Key", False)


def test_a_worksheet_takes_an_offer_too():
    tab = Device(games(recipe("Spend a pool"))).open("worksheet", sheet="game/character")
    tab.type("momentum", 8)
    tab.tap("clash", 5, 7, 3)
    tab.press(next(value for value in tab.form.buttons if "_answers" in value))
    assert (tab["health"], tab["momentum"], "Strong hit" in tab.text) == ("5", "4", True)


@pytest.mark.parametrize("heading", RECIPES)
def test_whatever_is_tapped_a_sheet_is_the_replay_of_its_log(heading):
    chance, tab = random.Random(heading), sheet(heading)
    aside = ("sheet.new", "sheet.delete", "sheet.duplicate", "sheet.export", "share")
    for _ in range(25):
        tab.type(chance.choice([name for name in tab.form.saved if name[0] != "_"]), chance.choice("1239"))
        if 'class="v-fault"' in tab.reply["html"]:
            tab.tap("undo")
        buttons = [value for value in tab.form.buttons if not value.startswith(aside)]
        tab.press(chance.choice([*buttons, *map(str, answers(tab).values())]))
        assert "failed at" not in tab.text
        assert len(tab.page.ids) == len(set(tab.page.ids))
    records = tab.device.store().records
    assert all(replayed(records.log(one.id)) == cells_of(one.values) for one in records.all())


def test_no_other_move_is_made_while_one_awaits_an_answer():
    tab = Device({"last-post": starter("last-post")}).sheet("last-post/character")
    tab.tap("create")
    answer(tab, "rider")
    tab.tap("knock", 1, 1)
    assert ([one.move for one in moves(tab)], "Finish this first" in tab.text) == (["create"], True)
    answer(tab, "kind")
    assert "Finish this first" not in tab.text
    answer(tab, "express")
    assert not [one for one in tab.form.buttons if one.startswith("create")], "it would replace the carrier"
    tab.tap("knock", 1, 1)
    assert [one.move for one in moves(tab)] == ["create", "knock"]


INVOKING = """
sheets:
  character:
    fields:
      fate: { min: 0, default: 3 }
      aspects: { columns: [aspect] }
    moves:
      act:
        roll: d6
        offers:
          invoke: { asks: { aspect: { row: aspects } }, pay: { fate: 1 }, change: { roll: roll + 2 } }
"""


@pytest.mark.parametrize(("count", "is_folded"), [(2, False), (12, True)])
def test_an_offer_with_many_ways_to_take_it_is_folded(count, is_folded):
    tab = Device(games(INVOKING)).sheet("game/character")
    for index in range(count):
        tab.tap("sheet.add-row", field="aspects")
        tab.type(f"aspects.{index}.aspect", f"Scar {index}")
    tab.tap("act", 1)
    assert ("<summary>Invoke</summary>" in tab.ask()["html"]) == is_folded
    assert (len(answers(tab)), "Invoke: Scar 1" in tab.text) == (count, not is_folded)
