"""Links, addresses, invitations and files."""

import json
from dataclasses import replace

import pytest

from tests.engine.widgets.agents import export, imported
from tests.engine.widgets.device import HERO, SURREAL, Device, hero
from veneer.engine.sheets.store import links
from veneer.engine.sheets.store.storage_mirror import StorageMirror

TABLE = "thin-veneer/table"


def test_the_address_brings_a_character_back_after_storage_is_erased():
    tab = hero()
    tab.tap("attack", 3)
    back = Device().sheet(HERO, tab.url)
    assert (back["name"], back["luck"]) == ("Ana", "4")
    assert "Brought back" in back.text


def test_an_open_tab_loses_nothing_when_both_storage_and_its_engine_are_gone():
    tab = hero()
    tab.device.storage.clear()
    tab.mirror = StorageMirror()
    tab.type("notes", "still here")
    assert (tab["name"], tab["luck"], tab["notes"]) == ("Ana", "7", "still here")


def test_an_older_address_never_rolls_a_sheet_back():
    tab = hero()
    older = tab.url
    tab.tap("attack", 3)
    assert tab.device.sheet(HERO, older)["luck"] == "4"


def test_a_newer_address_is_offered_not_forced():
    tab = hero()
    elsewhere = Device().sheet(HERO, tab.url)
    elsewhere.tap("attack", 3)
    tab.visit(elsewhere.url)
    assert "Luck Mine 7 This copy 4" in tab.text
    tab.tap("keep", how="replace")
    assert tab["luck"] == "4"


def test_a_gms_sheet_has_only_an_id_in_its_address_and_no_secrets_in_its_link():
    npc = Device().sheet(SURREAL, gm=True)
    npc.tap("create")
    npc.type("secret", "is three raccoons")
    assert list(npc.address) == ["id"]
    player = Device().sheet(SURREAL, npc.link())
    player.tap("keep")
    assert player["surreality"] == "30"
    assert "raccoons" not in json.dumps(player.device.storage)


def test_replacing_an_npc_from_its_link_keeps_its_secrets():
    npc = Device().sheet(SURREAL, gm=True)
    npc.tap("create")
    npc.type("secret", "is three raccoons")
    link = npc.link()
    npc.type("effort", 3)
    npc.visit(link)
    npc.tap("keep", how="replace")
    assert (npc["effort"], npc["secret"]) == ("10", "is three raccoons")


def test_a_link_stores_nothing_until_it_is_kept_and_twice_is_harmless():
    link, device = hero().link(), Device()
    tab = device.sheet(HERO, link)
    assert "Ana" in tab.text
    assert not device.storage
    tab.tap("keep")
    tab.visit(link)
    tab.tap("keep")
    assert (len(device.stored()), tab["luck"]) == (1, "7")


@pytest.mark.parametrize(
    ("how", "shown", "stored"), [("mine", "4", [4]), ("replace", "7", [7]), ("both", "7", [4, 7])]
)
def test_last_weeks_link_offers_three_ways(how, shown, stored):
    tab = hero()
    link = tab.link()
    tab.tap("attack", 3)
    tab.visit(link)
    assert "Luck Mine 4 This copy 7" in tab.text
    tab.tap("keep", how=how)
    assert tab["luck"] == shown
    assert sorted(sheet["values"]["luck"] for sheet in tab.device.stored()) == stored


def test_replacing_can_be_undone():
    tab = hero()
    link = tab.link()
    tab.type("notes", "tonight's notes")
    tab.tap("attack", 3)
    tab.visit(link)
    tab.tap("keep", how="replace")
    assert tab["notes"] == ""
    tab.tap("undo")
    assert (tab["luck"], tab["notes"]) == ("4", "tonight's notes")


@pytest.mark.parametrize("stuck", [".", ").", "!", "%22", "…", "_", "**", ">", ",thanks"])
def test_punctuation_stuck_to_a_link_does_no_harm(stuck):
    assert "keep" in Device().sheet(HERO, hero().link() + stuck).form.buttons


def test_a_link_cut_anywhere_says_so():
    link = hero().link()
    for end in range(link.index("=") + 1, len(link) - 2, 7):
        assert "cut short" in Device().sheet(HERO, link[:end]).text


def test_every_ready_character_fits_a_qr_code():
    device = Device()
    for game in device.games.values():
        for index in range(len(game.ready["character"])):
            tab = device.open("ready", sheet=f"{game.id}/character", index=index, id="x")
            assert len(tab.link()) < 800


def test_two_players_who_take_one_ready_character_get_one_each():
    link, ids = Device().open("ready", sheet=HERO, index=0, id="first").link(), set()
    for device in (Device(), Device()):
        for _ in range(2):
            device.sheet(HERO, link).tap("keep")
        (only,) = device.stored()
        ids.add(only["id"])
    assert len(ids) == 2


def test_a_link_too_long_for_chat_offers_the_file():
    tab = hero()
    tab.type("notes", " ".join(str(number**5) for number in range(900)))
    tab.tap("share")
    assert "too long for chat" in tab.text
    assert json.loads(tab.tap("sheet.share-file")["download"][1])["sheets"][0]["values"]["name"] == "Ana"


def test_an_invitation_carries_only_what_the_gm_changed():
    table = Device().sheet(TABLE)
    table.type("name", "Tuesdays")
    for name, value in (("sixes", "true"), ("minions_spill", "false"), ("minions_spill", "true")):
        table.type(name, value)
    player = Device().sheet(HERO, table.link())
    player.tap("keep")
    assert [name for name in player.device.stored()[0]["values"] if name[0] != "_"] == ["name", "sixes"]
    player.tap("create", 4)
    player.tap("attack", 6)
    assert player["twist"] == "true"
    assert "Tuesdays" in player.device.open("ruling", game="thin-veneer", name="sixes").text

    restored = Device().sheet(HERO, player.url)
    restored.tap("attack", 6)
    assert restored["twist"] == "true"
    restored.type("_table", "site")
    restored.tap("attack", 6)
    assert restored["twist"] == "false"


def test_a_players_link_does_not_roll_back_the_gms_rulings():
    table = Device().sheet(TABLE)
    table.type("sixes", "true")
    player = Device().sheet(HERO, table.link())
    player.tap("keep")
    player.tap("create")
    table.type("sixes", "false")
    table.device.sheet(HERO, player.link()).tap("keep", how="replace")
    table.ask()
    assert table["sixes"] == "false"


def test_the_roster_feeds_the_encounter_odds_and_keeps_the_newer_snapshot():
    gm, players = (
        Device(),
        [hero(name=name, luck_die=die) for name, die in (("Ana", 1), ("Ben", 2), ("Cy", 4))],
    )
    roster, older = gm.open("roster", sheet=HERO), players[0].link()
    players[0].type("notes", "newer")
    for link in [*(player.link() for player in players), older]:
        roster.journal("pasted", f"here you go: {link}.")
        roster.tap("add")
    assert "copy of Ana is already up to date" in roster.text
    encounter = gm.open("encounter", sheet="thin-veneer/foe")
    encounter.tap("add")
    assert "expect 1.04 bad things" in encounter.text


def test_an_encounter_travels_by_link():
    encounter = Device().open("encounter", sheet="thin-veneer/foe")
    encounter.tap("add")
    encounter.tap("add")
    other = Device().open("encounter", encounter.link(), sheet="thin-veneer/foe")
    other.tap("keep")
    names = [form.saved["name"] for form in other.page.forms.values() if form.saved]
    assert names == ["Psychic Vampire", "Psychic Vampire 2"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t").encode(),
        lambda text: f"```json\n{text}```\n".encode(),
    ],
)
def test_everything_comes_back_from_an_export_however_it_was_resaved(resave):
    tab = hero(name="Zoë 🎲")
    tab.tap("attack", 3)
    tab.device.sheet("thin-veneer/party").tap("explore", 4)
    device = Device()
    imported(device, resave(export(tab.device)))
    assert device.sheet("thin-veneer/party")["party_luck"] == "6"
    back = device.sheet()
    back.tap("undo")
    assert (back["name"], back["luck"]) == ("Zoë 🎲", "7")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2].encode(), "cut short"),
        (lambda text: text.encode("cp1252"), "not UTF-8"),
        (lambda text: text.replace('"veneer": 2', '"veneer": 3').encode(), "newer release"),
        (lambda text: text.replace('"sheets":', '"sheets"').encode(), "line 3"),
        (lambda _: b'{"name": "Bob", "class": "wizard"}', "not from Veneer"),
        (lambda _: b"%PDF-1.7", "neither"),
        (lambda _: b"", "nothing in this"),
        (lambda _: b'{"veneer": 1, "sheets": ' + b"[" * 100_000, "nested"),
    ],
)
def test_a_bad_file_names_the_cause_and_changes_nothing(damage, cause):
    device = Device()
    assert cause in imported(device, damage(export(hero(name="Zoë").device))).text
    assert not device.storage


def test_a_damaged_record_hides_no_other_and_can_be_downloaded():
    device = hero().device
    device.storage["sheet:broken"] = '{"veneer": 1, "id": "bro'
    listing = device.open("characters")
    assert "Ana" in listing.text
    assert listing.tap("download", key="sheet:broken")["download"][1] == device.storage["sheet:broken"]


def test_a_damaged_record_is_set_aside_when_its_address_brings_it_back():
    tab = hero()
    key = f"sheet:{tab.address['id']}"
    tab.device.storage[key] = "\0\0\0"
    assert tab.device.sheet(HERO, tab.url)["name"] == "Ana"
    assert "\0\0\0" in tab.device.storage.values()


def test_a_record_from_a_newer_release_is_left_untouched():
    tab = hero()
    key = f"sheet:{tab.address['id']}"
    newer = tab.device.storage[key] = '{"veneer": 3, "shape": "unknown"}'
    tab.type("notes", "typed into the old tab")
    tab.tap("attack", 1)
    assert "newer release" in tab.device.sheet(HERO, tab.url).text
    assert tab.device.storage[key] == newer


def test_a_sheet_keeps_values_that_the_data_no_longer_mentions():
    tab = hero()
    tab.type("conditions", "on fire")
    game, device = tab.device.games["thin-veneer"], tab.device
    layout = game.sheets["character"]
    fields = {name: field for name, field in layout.fields.items() if name != "conditions"}
    without = Device(
        {
            game.id: replace(
                game, sheets=game.sheets | {"character": replace(layout, fields=fields, pinned=[])}
            )
        }
    )
    without.storage = device.storage
    changed = without.sheet()
    changed.tap("attack", 1)
    assert "Conditions: on fire" in changed.text
    assert device.sheet()["conditions"] == "on fire"


def test_the_file_that_share_offers_holds_no_secrets_and_goes_on_a_roster():
    npc = Device().sheet(SURREAL, gm=True)
    npc.type("secret", "is three raccoons")
    npc.tap("create")
    text = npc.tap("sheet.share-file")["download"][1]
    assert "raccoons" not in text
    roster = Device().open("roster", sheet=SURREAL)
    roster.journal("pasted", text)
    assert "is on your roster" in roster.tap("add")["announce"]


def test_each_later_invitation_is_taken_however_late_it_is_opened():
    table, invitations = Device().sheet("larger-than-life/table"), []
    for multiplier in (2, 4, 5):
        table.type("resource_multiplier", multiplier)
        invitations.append(table.link())
    device = Device()
    for invitation in [*invitations, invitations[0]]:
        device.sheet(SURREAL, invitation).tap("keep")
    assert device.store().rules("larger-than-life").rulings["resource_multiplier"] == 5


def test_playing_from_an_old_bookmark_does_not_silence_a_later_one():
    tab = hero()
    old = tab.url
    tab.type("xp", 5)
    restored = Device().sheet(HERO, old)
    own = restored.url
    restored.tap("attack", 1)
    restored.visit(own)
    assert restored["luck"] == "6"
    restored.visit(tab.url)
    assert "XP Mine 0 This copy 5" in restored.text


def test_a_new_invitation_offers_to_move_a_character_from_its_old_table():
    player = Device().sheet()
    for name in ("Old", "Friday"):
        table = Device().sheet(TABLE)
        table.type("name", name)
        player.visit(table.link())
        player.tap("keep")
        player.tap("attack", 1)
    assert "still plays at “Old”" in player.text
    player.press(next(button for button in player.form.buttons if button.startswith("sheet.seat")))
    assert "still plays" not in player.text
    assert player["_table"] == table.address["id"]


def test_an_open_tab_puts_back_all_that_the_browser_erases():
    table = Device().sheet(TABLE)
    table.type("sixes", "true")
    hero(table.device)
    listing = table.device.open("characters")
    listing.tap("export-all")
    before = [(sheet["id"], sheet["values"]) for sheet in table.device.stored()], set(table.device.storage)
    table.device.storage.clear()
    listing.ask()
    assert (
        [(sheet["id"], sheet["values"]) for sheet in table.device.stored()],
        set(table.device.storage),
    ) == before


def test_an_export_restores_the_table_that_was_in_use():
    table = Device().sheet(TABLE)
    table.type("name", "Old")
    table.tap("sheet.new")
    table.type("name", "Friday")
    device = Device()
    imported(device, export(table.device).encode())
    assert device.sheet(TABLE)["name"] == "Friday"


def test_a_character_that_the_gm_hands_back_is_the_players_own():
    ben, gm = hero(name="Ben"), Device()
    gm.sheet(HERO, ben.link()).tap("keep", to="roster")
    played = gm.sheet(HERO, f"#id={ben.address['id']}-roster")
    played.tap("attack", 3)
    ben.visit(played.link())
    ben.tap("keep", how="replace")
    assert (ben["luck"], len(ben.device.stored())) == ("4", 1)


def test_keeping_both_twice_makes_one_copy():
    tab = hero()
    link = tab.link()
    tab.tap("attack", 3)
    for _ in range(2):
        tab.visit(link)
        tab.tap("keep", how="both")
    assert len(tab.device.stored()) == 2


@pytest.mark.parametrize(("name", "spoken"), [("", "your GM's table"), ("Friday", "“Friday”")])
def test_a_player_who_joins_a_table_is_told_so_until_they_play(name, spoken):
    table = Device().sheet(TABLE)
    table.type("name", name)
    table.type("sixes", "true")
    player = Device().sheet(HERO, table.link())
    assert f"A seat at {spoken}" in player.text
    player.tap("keep")
    assert f"You are playing at {spoken}. Sixes bring twists" in player.text
    player.tap("create")
    assert "You are playing" not in player.text


def test_an_invitation_that_puts_every_ruling_back_is_taken():
    table, player = Device().sheet(TABLE), Device()
    for sixes in ("true", "false"):
        table.type("sixes", sixes)
        tab = player.sheet(HERO, table.link())
        assert "Join this table" in tab.text
        tab.tap("keep")
        assert player.store().rules("thin-veneer").rulings["sixes"] == (sixes == "true")


def test_a_players_link_dates_its_table_as_the_gm_did():
    table = Device().sheet(TABLE)
    table.type("sixes", "true")
    invitation = table.link()
    table.type("minions_spill", "false")
    player = Device().sheet(HERO, invitation)
    player.tap("keep")
    player.tap("create")
    sent, carried = (links.unpack(link.partition("=")[2])[-1] for link in (invitation, player.link()))
    assert (carried.version, carried.time) == (sent.version, sent.time)


def test_the_roster_asks_before_an_older_link_replaces_the_gms_play():
    ben, gm = hero(name="Ben"), Device()
    gm.sheet(HERO, ben.link()).tap("keep", to="roster")
    ben.tap("attack", 1)
    second = ben.link()
    played = gm.sheet(HERO, f"#id={ben.address['id']}-roster")
    played.type("xp", 5)

    assert "You have changed Ben" in gm.sheet(HERO, second).tap("keep", to="roster")["announce"]
    importer = gm.open("characters")
    importer.journal("pasted", second)
    importer.tap("import", **{"from": "pasted"})
    importer.tap("keep", to="roster")
    assert "You have changed Ben" in importer.text
    assert "Kept." not in importer.text
    roster = gm.open("roster", sheet=HERO)
    roster.journal("pasted", second)
    roster.tap("add")
    assert "It differs in: Luck, XP" in roster.text
    assert "Luck 7/7 · XP 5" in roster.text
    assert "changed here since" in roster.text
    roster.tap("add", how="replace")
    assert "Luck 6/7 · XP 0" in roster.text
    assert "changed here since" not in roster.text


@pytest.mark.parametrize("gm", [True, False])
def test_pending_karma_travels_in_a_players_link_but_not_an_npcs(gm):
    tab = Device().sheet(SURREAL, gm=gm)
    tab.tap("create")
    tab.type("decree", "Doom")
    tab.tap("karma", 20)
    link = tab.link()
    assert ("Doom" in Device().sheet(SURREAL, link).text) != gm
    tab.type("notes", "later")
    tab.visit(link)
    tab.tap("keep", how="replace")
    assert tab.device.stored()[0]["values"]["ledger"][0]["text"] == "Doom"


def test_keeping_both_names_the_second_a_copy():
    tab = hero()
    link = tab.link()
    tab.tap("attack", 3)
    tab.visit(link)
    tab.tap("keep", how="both")
    assert sorted(sheet["values"]["name"] for sheet in tab.device.stored()) == ["Ana", "Ana (copy)"]
