"""Imports, changed data, full storage and wrong clocks."""

import json

import pytest

from tests.engine.widgets.agents import AGENT, button, export, imported, spies
from tests.engine.widgets.device import HERO, SURREAL, Device, hero
from veneer.engine.widgets.sharing import files

DAY = 86_400_000


def test_an_import_after_a_bookmark_brings_back_the_log_and_the_dice_history():
    tab = hero()
    tab.tap("attack", 3)
    tab.device.open("dice").tap("roll", expression="3d6")
    back = Device().sheet(HERO, tab.url)
    assert "Already here: Ana." in imported(back.device, export(tab.device).encode()).text
    back.tap("undo")
    assert back["luck"] == "7"
    assert "3d6" in back.device.open("dice").text


@pytest.mark.parametrize(
    ("how", "luck", "said"), [("replace", "4", "Replaced: Ana."), ("mine", "5", "Left as you had it: Ana.")]
)
def test_logs_merge_whichever_copy_is_kept_and_the_import_says_what_it_did(how, luck, said):
    tab = hero()
    other = Device().sheet(HERO, tab.url)
    tab.tap("attack", 3)
    hero(tab.device.sheet(HERO, "#id=new").device, "Ben")
    other.tap("act", 2)
    report = imported(other.device, export(tab.device).encode(), how).text
    other.ask()
    assert said in report
    assert "Added: Ben." in report
    assert other["luck"] == luck
    assert "3 damage" in other.text
    assert "for 2 Luck" in other.text


def test_an_export_too_large_to_import_comes_in_parts(monkeypatch):
    monkeypatch.setattr(files, "LARGEST_PART", 1)
    device = hero(hero().device, "Ben").device
    listing, names = device.open("characters"), []
    for _ in range(2):
        text = listing.press(button(listing, "export-all"))["download"][1]
        names += [sheet["values"]["name"] for sheet in json.loads(text)["sheets"]]
    assert names == ["Ana", "Ben"]


@pytest.mark.parametrize("gm", [True, False])
def test_another_character_never_overwrites_the_first(gm):
    tab = Device().sheet(SURREAL, gm=gm)
    tab.type("name", "Odile")
    tab.tap("create")
    tab.tap("create")
    assert len(tab.device.stored()) == 2


def test_a_full_store_takes_all_of_a_move_or_none_and_catches_up_later():
    tab = hero()
    before, tab.device.is_full = dict(tab.device.storage), True
    tab.tap("attack", 1)
    tab.tap("attack", 2)
    assert (tab["luck"], tab.device.storage) == ("4", before)
    tab.device.is_full = False
    tab.device.sheet().type("notes", "from another tab")
    tab.ask()
    again = tab.device.sheet()
    again.tap("undo")
    assert (again["luck"], again["notes"]) == ("6", "from another tab")


def test_two_tabs_that_tap_at_once_both_count():
    one = hero()
    other = one.device.sheet()
    one.ask(action='attack {"_dice": "1"}', meanwhile=lambda: other.tap("attack", 2))
    assert one["luck"] == "4"


def changed_under(edit, **typed):
    tab = Device(spies()).sheet(AGENT)
    tab.tap("create")
    for name, text in typed.items():
        tab.type(name, text)
    tab.device.games = spies(*edit)
    return tab.device.sheet(AGENT)


def test_the_old_value_outlives_the_first_edit_after_a_change_of_type():
    tab = changed_under(("story: notes", "story: {columns: [line]}"), story="Born in a barn")
    tab.tap("sheet.add-row", field="story")
    tab.type("story.0.line", "Chapter one")
    assert "Born in a barn" in tab.text
    tab = changed_under(("story: notes", "story: number"), story="Born in a barn")
    tab.type("story", 4)
    assert "Born in a barn" in tab.text
    tab.tap("sheet.discard")
    assert "Born in a barn" not in tab.text


def test_a_move_and_undo_under_a_lower_max_leave_the_stored_number():
    tab = changed_under(("max: 99", "max: 9"), gold=50)
    tab.tap("spend")
    tab.tap("undo")
    tab.device.games = spies()
    assert tab.device.sheet(AGENT)["gold"] == "50"


def test_values_links_and_undo_follow_a_renamed_game_sheet_field_column_and_option():
    tab = Device(spies()).sheet(AGENT)
    tab.tap("create")
    tab.type("rank", "officer")
    tab.type("gold", 5)
    tab.tap("spend")
    link = tab.link()
    edits = [
        "gold",
        "coins",
        "coins: {type",
        "coins: {was: gold, type",
        "item: text",
        "thing: {was: item}",
        "{item:",
        "{thing:",
    ]
    edits += [
        "[cadet, officer]",
        "{options: [cadet, chief], options_were: {officer: chief}}",
        "  agent:",
        "  spy:",
    ]
    edits += ["    summary:", "    was: agent\n    summary:", "rulings:", "was: spies\nrulings:"]
    tab.device.games = games = spies(*edits, folder="moles")
    own, linked = tab.device.sheet("moles/spy"), Device(games).sheet("moles/spy", link)
    linked.tap("keep")
    for sheet in own, linked:
        assert (sheet["coins"], sheet["rank"], sheet["pack.1.thing"]) == ("4", "chief", "Rope")
    own.tap("undo")
    assert own["coins"] == "5"
    assert "no place for" not in own.text
    listing = tab.device.open("characters")
    assert listing.text.count("Moles") == 2
    listing.type("find", "moles")
    assert listing.text.count("Moles") == 2


def test_a_favourite_never_replaces_another_of_its_name():
    tab = Device().sheet(SURREAL)
    tab.tap("create")
    for trait in "theme", "none", "none":
        tab.tap("save_miracle", called="Storm", trait=trait)
    assert [text for name, text in tab.form.saved.items() if name.startswith("fav") and "name" in name] == [
        "Storm",
        "Storm 2",
    ]


def test_undoing_a_move_that_added_a_row_keeps_what_was_typed_there():
    tab = changed_under(())
    tab.tap("find")
    tab.type("pack.2.curse", "Sticky")
    tab.tap("undo")
    assert (tab["pack.2.item"], tab["pack.2.curse"]) == ("", "Sticky")


@pytest.mark.parametrize("name", ["name", "weapon"])
def test_a_long_paste_stays_as_pasted_with_the_reason(name):
    tab = hero()
    tab.type(name, "x" * 1_001)
    assert "maxlength" not in tab.reply["html"]
    assert len(tab[name]) == 1_001
    assert "longer than 1,000" in tab.text


def test_a_sheet_with_1100_fields_reopens():
    tab = changed_under(
        (
            "      story: notes\n",
            "      story: notes\n" + "".join(f"      f{n}: {{start: 1}}\n" for n in range(1_100)),
        )
    )
    tab.tap("create")
    assert tab.device.sheet(AGENT)["f1099"] == "1"


def test_a_clock_that_is_a_day_ahead_makes_no_link_newer():
    ben, gm = hero(name="Ben"), Device()
    ben.device.clock_error = DAY
    ben.tap("attack", 1)
    older = ben.link()
    ben.device.clock_error = 0
    ben.tap("attack", 1)
    roster = gm.open("roster", sheet=HERO)
    for link in ben.link(), older:
        roster.journal("pasted", link)
        roster.tap("add")
    assert "Luck 5/7" in roster.text


def test_a_clock_that_is_a_day_ahead_makes_no_invitation_newer():
    table, player = Device().sheet("thin-veneer/table"), Device()
    table.device.clock_error = player.clock_error = DAY
    table.type("sixes", "true")
    older = table.link()
    table.device.clock_error = 0
    table.type("sixes", "false")
    for link in table.link(), older:
        player.sheet(HERO, link).tap("keep")
    assert (
        "A six is just a six"
        in player.open("ruling", game="thin-veneer", name="sixes").text.partition("A GM can")[0]
    )


def test_one_of_two_thousand_sheets_opens_without_reading_the_others():
    tab = hero()
    id_, storage = tab.address["id"], tab.device.storage
    storage |= {
        f"{key}:{n}": storage[f"{key}:{id_}"].replace(id_, str(n))
        for n in range(2_000)
        for key in ("sheet", "log")
    }
    again = tab.device.sheet()
    again.tap("attack", 1)
    assert len(again.mirror.texts) < 10
    listing = tab.device.open("characters")
    listing.tap("show-more")
    assert listing.text.count("Ana") == 80
    assert "1921 older sheets not shown" in listing.text.replace(",", "")
