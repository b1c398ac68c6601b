"""The GM's screen."""

import json
import random
import re

import pytest

from tests.engine.widgets.agents import export, leaving, spies
from tests.engine.widgets.device import Device, hero
from tests.engine.widgets.test_any_taps import GAMES
from tests.games.table import write_site
from veneer.macros.data import load
from veneer.macros.folder import PACKAGE_FOLDER
from veneer.macros.pages.gm_screen import settings_for

FOE = "thin-veneer/foe"


def screen(device=None, game="thin-veneer", address="", **lists):
    device = device or Device()
    return device.open("screen", address, **settings_for(device.games[game], lists))


def add(tab, name, kind=FOE):
    """The name of the new card's form."""
    before = set(tab.page.forms)
    tab.tap("add", form="tools", kind=kind, name=name)
    (new,) = set(tab.page.forms) - before
    return new


def paste(tab, link):
    tab.journal("pasted", link, "roster")
    tab.tap("add", form="roster")


def test_sheets_find_their_columns_and_a_list_overrides_them():
    games = Device().games
    veil, life = settings_for(games["thin-veneer"], {}), games["larger-than-life"]
    assert (veil["party"], veil["play"]) == (["thin-veneer/party"], ["thin-veneer/character", FOE])
    assert settings_for(life, {})["notes"] == ["larger-than-life/secrets"]
    moved = settings_for(life, {"party": "secrets", "tables": ["names"]})
    assert (moved["party"], moved["notes"], moved["tables"]) == (["larger-than-life/secrets"], [], ["names"])


def test_drawing_the_screen_saves_nothing():
    assert screen().device.storage == {}


def test_damage_goes_to_its_own_card_and_undo_takes_it_back():
    tab = screen()
    first, second = add(tab, "Psychic Vampire"), add(tab, "Psychic Vampire")
    tab.tap("wound", form=second, damage=4)
    assert [tab.page.forms[one].saved["luck"] for one in (first, second)] == ["15", "11"]
    assert "Psychic Vampire 2 4 damage: Luck 11 left" in tab.text
    tab.tap("undo", form=second)
    assert tab.page.forms[second].saved["luck"] == "15"


def test_a_crowd_shows_its_head_count_and_when_it_is_beaten():
    tab = screen()
    crowd = add(tab, "Goblin Interns")
    assert tab.page.forms[crowd].saved == {"name": "Goblin Interns", "minions": "12"}
    assert "Beaten" not in tab.text
    tab.tap("wound", form=crowd, damage=99)
    assert tab.page.forms[crowd].saved["minions"] == "0"
    assert "Beaten" in tab.text


def test_a_blank_foe_opens_whole_and_is_not_beaten():
    tab = screen()
    tab.tap("add", form="tools", kind=FOE)
    assert any("max_luck" in form.saved for form in tab.page.forms.values())
    assert "Beaten" not in tab.text
    tab.tap("screen.close")
    assert not any("max_luck" in form.saved for form in tab.page.forms.values())


@pytest.mark.parametrize("is_party", [True, False])
def test_an_opened_party_or_foe_is_shared_alone(is_party):
    tab = screen()
    add(tab, "Loose Teeth")
    form = "the-party" if is_party else add(tab, "Psychic Vampire")
    tab.tap("screen.open", form=form)
    assert "share" in tab.page.forms[form].buttons
    tab.tap("share", form=form)
    theirs = screen(address=tab.page.forms[form].unsaved["link"])
    theirs.tap("keep")
    assert [one["sheet"] for one in theirs.device.stored()] == ["thin-veneer/party" if is_party else FOE]


def test_a_removed_foe_can_be_brought_back():
    tab = screen()
    foe = add(tab, "Psychic Vampire")
    tab.tap("sheet.delete", form=foe)
    assert foe not in tab.page.forms
    tab.tap("restore", ids=foe)
    assert foe in tab.page.forms


def test_search_narrows_the_bestiary():
    tab = screen()
    tab.type("find", "TEETH loose", "tools")
    offered = [json.loads(one[4:]) for one in tab.page.forms["tools"].buttons if one.startswith("add ")]
    assert [one["name"] for one in offered if "name" in one] == ["Loose Teeth"]


def test_two_tabs_explore_with_one_party():
    device = Device()
    one, other = screen(device), screen(device)
    one.tap("explore", 3)
    other.tap("explore", 2)
    assert other.page.forms["the-party"].saved["party_luck"] == "5"
    assert len(device.stored()) == 1


def test_who_has_acted_comes_from_the_roster_and_outlasts_a_newer_link():
    tab, ana = screen(), hero()
    paste(tab, ana.link())
    paste(tab, hero(name="Bo").link())
    tab.press(next(one for one in tab.page.forms["roster"].buttons if "acted" in one), "roster")
    ana.tap("attack", 3)
    paste(tab, ana.link())
    assert (tab.text.count("✓ Acted"), tab.text.count("To act")) == (1, 1)
    assert "Luck 4 /7" in tab.text
    tab.tap("screen.new-round")
    assert tab.text.count("To act") == 2


def test_notes_clocks_and_table_rolls_share_one_sheet_which_only_an_export_holds():
    tab = screen(tables=["twists"])
    tab.tap("sheet.add-row", form="clocks", field="clocks")
    tab.type("clocks.0.name", "SECRET clock", "clocks")
    tab.type("notes", "SECRET plan", "the-gm-notes")
    drawn = tab.tap("screen.draw", table="twists")["announce"].partition(": ")[2]
    again = screen(tab.device)
    assert drawn.rstrip(".") in again.text
    assert again.page.forms["clocks"].saved["clocks.0.name"] == "SECRET clock"
    assert len(tab.device.stored()) == 1
    assert "SECRET" not in leaving(again)
    assert "SECRET plan" in export(tab.device)


def test_a_link_to_a_foe_opens_its_tab():
    tab = screen()
    foe = add(tab, "Psychic Vampire")
    assert screen(tab.device).page.forms["screen"].unsaved["_tab"] == "party"
    assert screen(tab.device, address=f"#id={foe}").page.forms["screen"].unsaved["_tab"] == "play"


def test_a_yaml_game_gets_cards_with_its_first_moves_and_the_log_copies_no_secret():
    tab = screen(Device(spies()), "spies")
    mole = add(tab, "Mole", "spies/agent")
    assert {"lie", "brood", "spend"} <= set(tab.page.forms[mole].buttons)
    tab.tap("brood", form=mole)
    assert "You think of SECRET" in tab.text
    assert "SECRET" not in leaving(tab)


def test_a_quick_npc_has_no_budget_and_is_ready_to_roll():
    tab = screen(game="larger-than-life")
    tab.tap("screen.quick", form="tools", kind="larger-than-life/character", rank="greater")
    (npc,) = (record["values"] for record in tab.device.stored())
    assert (npc["_place"], npc["surreality"], npc["reality_points"], npc["psi_points"]) == ("gm", 60, 60, 10)
    assert [trait["level"] for trait in npc["traits"] if trait["name"]] == [55, 45, 35]
    assert "the GM" not in tab.text.replace("the GM's", "")


def test_npcs_are_offered_to_the_gm_and_not_to_players():
    assert "Lucan Sayle" in screen(game="larger-than-life").text
    assert "Lucan Sayle" not in Device().sheet("larger-than-life/character").text


def test_the_manuals_rival_is_made_in_a_tap_and_strikes_from_its_card(tmp_path):
    manual = (PACKAGE_FOLDER / "docs/manual/gm-screen.md").read_text("utf-8")
    data = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    tab = screen(Device(load(write_site(tmp_path, {"duels/game.yaml": data})).games), "duels")
    tab.tap("screen.quick", form="tools", kind="duels/rival")
    tab.tap("strike", 5)
    (rival,) = (form for form in tab.page.forms.values() if "strike" in form.buttons)
    assert rival.saved["grit"] == "6"
    assert "5" in tab.reply["announce"]


@pytest.mark.parametrize("game", GAMES)
def test_any_taps_on_any_games_screen_leave_it_whole(game):
    chance, tab = random.Random(game), screen(Device(GAMES), game)
    for _ in range(80):
        name, form = chance.choice([pair for pair in tab.page.forms.items() if pair[1].buttons])
        tab.press(chance.choice(form.buttons), name)
        assert len(set(tab.page.ids)) == len(tab.page.ids)
    assert tab.device.stored()
    assert not tab.device.store().records.survey().unreadable


def test_a_quick_npc_is_a_card_with_no_result_that_repeats_it():
    tab = screen(game="larger-than-life")
    tab.press(*next((value, "tools") for value in tab.page.forms["tools"].buttons if "screen.quick" in value))
    assert "Reality combat" in tab.text
    assert "0 →" not in tab.text


def test_a_move_puts_the_qr_code_away():
    tab = hero()
    tab.link()
    tab.tap("act", 1)
    assert "veneer-qr" not in tab.page.tags
