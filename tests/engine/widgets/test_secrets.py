"""What is marked secret stays on the device."""

from textwrap import dedent

import pytest

from tests.engine.widgets.agents import AGENT, SECRET, export, imported, leaving, spies
from tests.engine.widgets.device import SURREAL, Device
from tests.games.table import game_from


def agent(*, gm=False, **typed):
    tab = Device(spies()).sheet(AGENT, gm=gm)
    tab.tap("create")
    for name, text in typed.items():
        tab.type(name.replace("_0_", ".0."), text)
    return tab


@pytest.mark.parametrize("edit", [("loyalty", "allegiance"), ("curse", "hex")])
def test_a_secret_stays_when_its_field_is_renamed_or_removed(edit):
    device = agent(loyalty="SECRET", pack_0_curse="SECRET").device
    device.games = spies(*edit)
    tab = device.sheet(AGENT)
    tab.tap("share")
    assert "SECRET" in tab.text
    assert "SECRET" not in leaving(tab)


def test_a_stat_block_and_its_link_hold_no_secret_nor_what_follows_from_one():
    block = Device(spies()).open("ready", sheet=AGENT, index=0, id="mole")
    block.tap("share")
    assert "Ring" in block.text
    assert not SECRET.search(f"{block.reply['html']} {leaving(block)}")


def test_copy_leaves_out_the_working_of_a_move_that_looks_at_a_secret():
    tab = agent(name="Mole", treason=7771, loyalty="SECRET")
    for move, *dice in ("lie", 3), ("brood",), ("spend",):
        tab.tap(move, *dice)
    assert "7771" in tab.text
    assert not SECRET.search(leaving(tab))
    assert "Mole · Lie: Believed." in leaving(tab)
    assert "Gold −1 → −2" in leaving(tab)


def test_copy_leaves_out_a_secret_that_is_two_sheets_away(tmp_path):
    game = """
    sheets:
      cult: { fields: { hoard: { secret: true, default: 7771 } } }
      crew: { fields: { cult: { link: cult } }, derived: { funds: cult.hoard } }
      character:
        fields: { crew: { link: crew } }
        moves: { borrow: { roll: d6 + crew.funds, outcomes: { 4+: Lent, 3-: Refused } } }
    """
    device, linked = Device({"game": game_from(tmp_path, dedent(game))}), {}
    for kind in "cult", "crew", "character":
        tab = device.sheet(f"game/{kind}")
        for name, text in {"name": kind, **linked}.items():
            tab.type(name, text)
        linked = {kind: tab["_id"]}
    tab.tap("borrow", 2)
    assert "7771" in tab.text
    assert "Borrow: Lent." in leaving(tab)
    assert not SECRET.search(leaving(tab))


def test_copy_gives_no_number_of_the_karma_ledger():
    ledger = Device().sheet("larger-than-life/secrets")
    ledger.type("acts.0.number", 7771)
    ledger.type("stake", 5)
    ledger.tap("test", row=0)
    assert "Karma 5 fails" in leaving(ledger)
    npc = Device().sheet(SURREAL, gm=True)
    npc.tap("create")
    npc.type("stake", 17)
    npc.tap("karma", 20)
    assert "7771" not in leaving(ledger)
    assert "number 17" in npc.text
    assert "17" not in leaving(npc)


def test_what_the_gm_writes_on_a_roster_copy_or_in_a_gm_section_is_in_no_link():
    player, gm = agent(), Device(spies())
    gm.sheet(AGENT, player.link()).tap("keep", to="roster")
    copy = gm.sheet(AGENT, f"#id={player.address['id']}-roster")
    copy.type("plot", "SECRET")
    for tab in copy, agent(gm=True, gm_notes="SECRET"):
        tab.tap("share")
        assert "SECRET" not in leaving(tab)


def test_a_link_keeps_the_secret_columns_of_the_copy_that_it_updates():
    tab = agent(pack_0_curse="Itches")
    other = Device(spies()).sheet(AGENT, tab.link())
    other.tap("keep")
    other.type("pack.0.item", "Gold ring")
    tab.visit(other.link())
    tab.tap("keep", how="replace")
    assert (tab["pack.0.item"], tab["pack.0.curse"]) == ("Gold ring", "Itches")


def test_an_export_and_an_address_say_what_becomes_of_secrets_and_a_file_brings_them_back():
    assert "secrets" not in agent().tap("sheet.export")["announce"]
    tab = agent(loyalty="Ruritania")
    assert "holds secrets" in tab.tap("sheet.export")["announce"]
    file = export(tab.device).encode()
    tab.tap("spend")
    back = Device(spies()).sheet(AGENT, tab.url)
    assert "secret fields are not in an address" in back.text
    imported(back.device, file)
    back.ask()
    assert (back["loyalty"], back["gold"]) == ("Ruritania", "-1")
