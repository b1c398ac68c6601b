"""A GM and players at a live table, with the messages between them held, repeated and reordered."""

import pytest

from tests.engine.widgets.device import SURREAL, Device
from tests.engine.widgets.live import BROKER, Table, buttons, id_of, press, report_of, seat, sent, tell
from veneer.engine.sheets.store import links


def joined(table, name, luck=30):
    tab = table.join()
    tab.tap("create", 1)
    for key, value in {"name": name, "max_luck": luck, "luck": luck}.items():
        tab.type(key, value)
    table.sync()
    tab.ask()
    return tab


def party_luck(table):
    return table.own("party")[0].state["party_luck"]


def seen(tab):
    tab.ask()
    return tab.text


@pytest.fixture
def table():
    return Table()


def test_a_table_that_is_not_live_stores_no_seat_and_invites_as_before():
    tab = Device().sheet("thin-veneer/table")
    assert "&" not in tab.link()
    assert not seat(tab.device)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "no broker of its own"),
        ("mqtt://example.org", "WebSocket address"),
        ("ws://example.org", "wss://"),
    ],
)
def test_a_broker_that_a_page_cannot_reach_is_refused(typed, said):
    tab = Device().sheet("thin-veneer/table")
    tab.type("broker", typed)
    tab.tap("go_live")
    assert said in tab.text
    assert not seat(tab.device)


def test_an_invitation_names_the_broker_and_stores_nothing_until_it_is_taken(table):
    device = Device()
    tab = device.sheet(address=table.sheet.link())
    assert "connects to broker.example.org" in tab.text
    assert not device.storage
    tab.tap("keep")
    assert seat(device)["broker"] == BROKER
    assert seat(device)["key"] not in tab.url


def test_the_key_is_in_no_link_or_file_but_the_invitation(table):
    ana = joined(table, "Ana")
    exports = [device.open("backup").reply["download"][1] for device in (ana.device, table.gm)]
    for text in (*exports, ana.link(), ana.url):
        assert seat(table.gm)["key"] not in text
        assert "live=" not in text
    assert "-live" not in exports[0] + exports[1]


def test_party_cards_follow_the_players_and_say_who_is_here(table):
    ana, ben = joined(table, "Ana"), joined(table, "Ben")
    ana.tap("act", 4)
    table.sync(ben.device)
    assert "Ana here To act Luck 26 /30" in table.screen.text
    assert "Ben away" in table.screen.text


def test_everyone_sees_one_log_and_the_gm_can_roll_in_secret(table):
    ana, ben = joined(table, "Ana"), joined(table, "Ben")
    ben.device.clock_error = -86_400_000
    for tab, face in (ana, 2), (ben, 3):
        tab.tap("act", face)
        assert f"· Other action [{face}]" in tab.text.partition("The table's rolls")[0]
        table.sync()
    press(table.screen, "live.secret")
    table.screen.tap("recover", 5)
    assert "In secret · Recover" in table.screen.text
    press(table.screen, "live.secret")
    assert "In secret · Recover" in table.screen.text
    table.screen.tap("recover", 1)
    assert "In secret" not in table.screen.text
    table.sync()
    for text in map(seen, (ana, ben, table.screen)):
        log = text.partition("The table's rolls")[2].partition("Live through")[0]
        assert log.index("Recover [1]") < log.index("Other action [3]") < log.index("Other action [2]")
        assert "Recover [5]" not in log


def test_a_roll_that_the_gm_undoes_is_struck_out_in_the_same_reply(table):
    ana = joined(table, "Ana")
    table.screen.tap("recover", 1)
    assert "<s>" not in table.screen.reply["html"]
    press(table.screen, "undo")
    assert "<s>" in table.screen.reply["html"]
    table.sync()
    ana.ask()
    assert "<s>" in ana.reply["html"]


def test_the_screens_log_has_the_players_rolls_among_the_gms_own_and_each_once(table):
    ana, ben = joined(table, "Ana"), joined(table, "Ben")
    ben.device.clock_error = -86_400_000
    for tab, move, face in (ana, "explore", 4), (table.screen, "recover", 1), (ben, "act", 3):
        tab.tap(move, face)
        table.sync()
    log = seen(table.screen).rpartition(" Log ")[2]
    assert log.index("Ben Other action [3]") < log.index("Party Luck 7") < log.index("Ana Explore [4]")
    assert log.count("Party Luck 6") == 1


def test_namesakes_have_the_same_numbers_on_the_screen_under_who_is_here_and_in_logs(table):
    first, second = (joined(table, "Ana", luck) for luck in (20, 30))
    table.sync()
    assert f"Ana (2) here To act Luck {second['luck']}" in seen(table.screen)
    assert "Ana (1) here Ana (2) here" in seen(first)
    assert 'aria-label="Put out: Ana (2)"' in table.screen.reply["html"]
    first.tap("act", 1)
    second.tap("act", 2)
    table.sync()
    for log in seen(table.screen).rpartition(" Log ")[2], seen(first):
        assert "Ana (1) Other action [1]" in log
        assert "Ana (2) Other action [2]" in log


def test_a_roll_on_the_dice_page_is_in_the_log(table):
    ana = joined(table, "Ana")
    dice = ana.device.open("dice")
    dice.type("expression", "1d1 + 6")
    dice.tap("roll")
    table.sync()
    assert "Ana 1d1 + 6: 7" in table.screen.text


def test_explore_spends_party_luck_on_every_phone(table):
    ana, ben = joined(table, "Ana"), joined(table, "Ben")
    ana.tap("explore", 3)
    assert "1 change has not reached Party yet" in ana.text
    table.sync()
    assert party_luck(table) == 7
    assert "Party Luck 7/10" in seen(ben)
    assert "not reached" not in seen(ana)


def test_moves_made_at_once_are_played_by_the_rules_one_after_the_other(table):
    ana, ben = joined(table, "Ana"), joined(table, "Ben")
    ana.tap("explore", 5)
    ben.tap("explore", 5)
    table.sync()
    assert table.own("party")[0].state["torn"]
    assert party_luck(table) == 10
    assert "Party Luck 10/10" in seen(ana)


def test_attack_wounds_the_chosen_foe_and_undo_reverses_both_sides(table):
    ana = joined(table, "Ana")
    rat, ogre = (table.put_in_play("foe", name=name, luck=20) for name in ("Rat", "Ogre"))
    table.put_in_play("foe", name="Lurker", luck=9, shown=False)
    table.sync()
    assert "Lurker" not in seen(ana) + repr(report_of(table.gm))
    press(ana, "live.choose", id=ogre["_id"])
    ana.tap("attack", 4)
    assert "Ogre takes 4 damage" in ana.text
    table.sync()
    assert [foe.state["luck"] for foe in table.own("foe")] == [20, 16, 9]
    ogre.type("luck", 12)
    ana.tap("undo")
    table.sync()
    assert (table.own("foe")[1].state["luck"], ana["luck"]) == (16, "30")
    ana.tap("sheet.redo")
    table.sync()
    assert (table.own("foe")[1].state["luck"], ana["luck"]) == (12, "26")
    ogre.tap("undo")
    table.sync()
    assert "It was undone on Ogre's side" in seen(ana)
    assert (table.own("foe")[1].state["luck"], ana["luck"], rat["luck"]) == (16, "30", "20")


def test_a_move_at_a_foe_that_has_gone_is_undone_and_says_why(table):
    ana, rat = joined(table, "Ana"), table.put_in_play("foe", name="Rat", luck=20)
    table.sync()
    ana.tap("attack", 4)
    rat.tap("sheet.delete")
    table.sync()
    assert "no longer at the table" in seen(ana)
    assert ana["luck"] == "30"
    ana.tap("attack", 4)
    assert "Tell the RM: 4 damage" in ana.text


def test_late_and_repeated_messages_apply_each_move_once(table):
    ana, kept = joined(table, "Ana"), []
    for face in 1, 2, 3:
        ana.tap("explore", face)
        kept.append(sent(ana.device))
    for index in 1, 1, 0, 2, 1, 2:
        tell(table.gm, {id_of(ana.device): kept[index]})
    table.sync()
    assert party_luck(table) == 4


def test_catching_up_sends_state_and_not_history(table):
    ana, ben = joined(table, "Ana"), joined(table, "Ben")
    sizes = []
    for _ in range(60):
        ana.tap("explore", 1)
        table.sync(ben.device)
        sizes.append(len(sent(table.gm)[1]) + len(sent(ana.device)[1]))
    assert sizes[-1] < 1.1 * sizes[10]
    table.deliver(ben.device, table.gm, ana.device)
    assert f"Party Luck {party_luck(table)}/10" in seen(ben)


def test_a_change_of_rulings_arrives_by_itself(table):
    ana = joined(table, "Ana")
    name, ruling = next(iter(table.gm.games["thin-veneer"].rulings.items()))
    other = next(key for key in ruling.as_field().options if key != str(ruling.value).lower())
    table.sheet.type(name, other)
    table.sync()
    rulings = [one.store().rules("thin-veneer").rulings[name] for one in (table.gm, ana.device)]
    assert rulings[0] == rulings[1] != ruling.value


def test_a_change_by_the_gm_is_an_offer_that_its_owner_takes_or_declines(table):
    ana = joined(table, "Ana")
    mirror = table.gm.sheet(address=f"#id={ana['_id']}-live")
    mirror.type("luck", 25)
    ana.tap("act", 2)
    table.sync()
    assert "1 offer waits for Ana" in table.screen.text
    assert "Luck 28 → 23" in seen(ana)
    assert ana["luck"] == "28"
    source, take = buttons(ana, "live.take")[0]
    for _ in range(2):
        ana.press(take, source)
    table.sync()
    assert (ana["luck"], "waits" in table.screen.text) == ("23", False)
    mirror.ask()
    mirror.type("xp", 5)
    table.sync()
    press(ana, "live.decline")
    table.sync()
    assert "Ana did not take it" in seen(mirror)
    assert (ana["xp"], mirror["xp"], mirror["luck"]) == ("0", "0", "23")


def test_only_the_clocks_that_are_shown_leave_the_gms_notes(table):
    ana = joined(table, "Ana")
    table.screen.type("notes", "The butler did it", "the-gm-notes")
    for name in "Alarm", "Betrayal":
        table.screen.tap("sheet.add-row", form="clocks", field="clocks")
        column = [key for key in table.screen.page.forms["clocks"].saved if key.endswith("name")][-1]
        table.screen.type(column, name, "clocks")
    press(table.screen, "live.show", id=table.own("gm-notes")[0].state["clocks"][0]["_id"])
    table.sync()
    assert "Alarm" in seen(ana)
    assert not {"butler", "Betrayal"} & set(str(links.unpacked(sent(table.gm)[1])).replace("'", " ").split())


def test_a_second_device_cannot_take_a_character_until_the_gm_hands_it_over(table):
    ana = joined(table, "Ana")
    laptop = table.join()
    laptop.visit(ana.link())
    laptop.tap("keep")
    laptop.type("luck", 3)
    table.sync()
    assert "Luck 30 /30" in table.screen.text
    assert "Another device plays Ana" in seen(laptop)
    press(table.screen, "live.hand-over")
    table.sync()
    assert "Luck 3 /30" in table.screen.text
    assert "Another device plays Ana" in seen(ana)


def test_a_device_that_is_put_out_is_gone_from_every_other(table):
    ana, ben = joined(table, "Ana"), joined(table, "Ben")
    old = seat(table.gm)["key"]
    press(table.screen, "live.put-out", device=id_of(ben.device))
    key = seat(table.gm)["key"]
    assert key != old
    assert id_of(ben.device) not in seat(table.gm)["trusted"]
    tell(ana.device, new_key=[1, key])
    tell(ben.device, new_key=[1, ""])
    table.sync()
    assert "put out" in seen(ben)
    assert "Party Luck 10" not in ben.text
    assert "Ben" not in seen(ana)


def test_ending_the_table_leaves_a_roster_and_plain_sheets(table):
    ana = joined(table, "Ana")
    ana.tap("act", 4)
    table.sync()
    press(table.sheet, "live.leave")
    table.deliver(ana.device, table.gm)
    for device in table.gm, ana.device:
        tell(device, state="closed")
    assert "ended the live table" in seen(ana)
    press(ana, "live.dismiss")
    assert "Luck 26 /30" in seen(table.screen)
    assert not [
        key
        for one in (table.gm, ana.device)
        for key in one.storage
        if key.startswith(("seat:", "heard:")) or "live" in key
    ]
    ana.tap("explore", 2)
    assert "Tell the RM: 2 Party Luck" in ana.text


def test_a_mirrors_address_opens_the_rosters_copy_once_the_table_has_ended(table):
    ana = joined(table, "Ana")
    mirror = table.gm.sheet(address=f"#id={ana['_id']}-live")
    mirror.tap("sheet.export")
    assert "-live" not in mirror.reply["download"][1]
    press(table.sheet, "live.leave")
    mirror.ask()
    assert (mirror["_id"], mirror["name"]) == (f"{ana['_id']}-roster", "Ana")


def test_deleting_a_table_ends_it(table):
    table.sheet.tap("sheet.delete")
    assert report_of(table.gm).is_last


def test_an_invitation_from_an_earlier_evening_unseats_nobody(table):
    earlier = table.sheet.link()
    press(table.sheet, "live.leave")
    table.sheet.type("broker", BROKER)
    table.sheet.tap("go_live")
    tell(table.gm)
    ana = joined(table, "Ana")
    ana.visit(earlier)
    assert "older than the live table" in ana.text
    ana.tap("keep")
    assert seat(ana.device)["key"] == seat(table.gm)["key"]


def test_a_device_on_another_protocol_is_named(table):
    ana = joined(table, "Ana")
    tell(table.gm, {id_of(ana.device): (99, links.packed({"protocol": 2}))})
    assert "Ana has another version of this site" in seen(table.screen)


def test_one_device_sits_at_two_tables_and_each_hears_only_its_own(table):
    ana, other = joined(table, "Ana"), Table()
    first = dict(seat(ana.device))
    cyd = other.join(device=ana.device)
    cyd.visit("#id=new")
    cyd.tap("create", 1)
    cyd.type("name", "Cyd")
    other.sync()
    cyd.tap("explore", 4)
    other.sync()
    assert (party_luck(table), party_luck(other)) == (10, 6)
    assert "Party Luck 10/10" in seen(ana)
    assert "Ana" not in other.screen.text
    assert "Cyd" not in ana.device.storage[f"seat:{first['table']}"]


def test_a_drain_is_an_offer_and_no_secret_travels():
    table = Table("larger-than-life")
    cyd = table.join()
    cyd.tap("sheet.ready", index=0)
    cyd.type("secret", "A hidden past")
    npc = table.gm.sheet(SURREAL, "#id=new", gm=True)
    npc.tap("sheet.ready", index=1)
    table.sync()
    before = int(cyd["surreality"]), int(npc["surreality"])
    npc.type("amount", 3)
    npc.tap("transfer")
    table.sync()
    assert "Surreality" in seen(cyd).partition("From The GM")[2]
    assert (int(cyd["surreality"]), int(npc["surreality"])) == (before[0], before[1] + 3)
    press(cyd, "live.take")
    table.sync()
    assert int(cyd["surreality"]) == before[0] - 3
    assert "hidden past" not in repr(report_of(cyd.device)) + repr(table.gm.storage)
    assert npc["_id"] not in repr(report_of(table.gm))
    cyd.tap("undo")
    assert not buttons(cyd, "sheet.redo")
    table.sync()
    npc.ask()
    assert (int(cyd["surreality"]), int(npc["surreality"])) == before
