"""A game in YAML at a live table, with no key of its own for that; and a device that does not play fair."""

import json
import random
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.engine.widgets.live import Table, buttons, id_of, press, report_of, seat, sent, tell
from tests.games.table import game_from
from veneer.engine.sheets.live.report import RemoteCommand
from veneer.engine.sheets.store import links
from veneer.engine.sheets.store.changes import Change

GAME = """
sheets:
  crew:
    fields:
      coin: { min: 0, default: 500 }
  monster:
    gm: true
    fields:
      hp: { type: track, of: 900, default: 900 }
      armour: { gm_secret: true, min: 0 }
  character:
    fields:
      crew: { link: crew }
      gold: { min: 0, default: 100 }
      grit: { min: 0, default: 500 }
      plot: { secret: true, default: 1 }
      pack: { columns: { item: text, mark: { secret: true } }, moves: [hand_over] }
      bag: { columns: { thing: text }, moves: [pass_on] }
    moves:
      bribe: { roll: d6, effects: { crew.coin: crew.coin - roll, gold: gold + roll } }
      strike:
        against: monster
        roll: d6
        effects: { other.hp: other.hp - roll, grit: grit - roll }
        offers:
          push: { label: Push, change: { roll: roll + 2 } }
      pierce:
        against: monster
        roll: d6
        effects: { other.hp: other.hp - roll + other.armour, gold: gold + other.armour }
      strip:
        against: monster
        needs: { other.armour > 0: It wears none. }
        effects: { other.hp: other.hp - 1 }
      betray: { against: monster, effects: { other.hp: other.hp - plot } }
      pay: { against: character, effects: { gold: gold - 2, other.gold: other.gold + 2 } }
      hand_over: { against: character, give: other.pack }
      pass_on: { against: character, give: other.bag }
"""


@pytest.fixture(scope="module")
def games():
    with TemporaryDirectory() as folder:
        return {"game": game_from(Path(folder), GAME)}


class Group:
    def __init__(self, games):
        self.table = table = Table("game", games)
        self.crew = table.gm.sheet("game/crew")
        self.crew.type("name", "The Owls")
        self.troll = table.put_in_play("monster", name="Troll", armour=1)
        self.ana, self.ben = self.tabs = table.join(), table.join()
        for tab, name in zip(self.tabs, ("Ana", "Ben"), strict=True):
            tab.type("name", name)
        self.sync()

    def sync(self):
        self.table.sync()
        for tab in (*self.tabs, self.crew, self.troll):
            tab.ask()


@pytest.fixture
def group(games):
    return Group(games)


def add_row(tab, field, **cells):
    tab.tap("sheet.add-row", field=field)
    for column, text in cells.items():
        tab.type([name for name in tab.form.saved if name.endswith(f".{column}")][-1], text)


def give(tab, move):
    """The row's button first asks who is to have it."""
    tab.press(buttons(tab, move)[0][1])
    tab.press(next(value for _, value in buttons(tab, move) if "_asked" in value))
    assert "offer waits" in tab.text


def held(tab, field):
    return tab.device.store().linked(tab["_id"]).state[field]


def test_a_crew_that_is_only_at_the_live_table_can_be_opened(group):
    group.ana.type("crew", group.crew["_id"])
    assert f"#id={group.ana.device.store().linked(group.crew['_id']).id}" in group.ana.ask()["html"]
    assert "New crew" not in group.ana.text


def test_a_link_finds_the_gms_crew_and_moves_reach_it(group):
    group.ana.tap("bribe", 3)
    group.ben.tap("bribe", 2)
    group.sync()
    assert (group.crew["coin"], group.ana["gold"]) == ("495", "103")
    assert "The Owls" in group.ben.text


def test_an_answer_replaces_its_move_on_the_target(group):
    group.ana.tap("strike", 3)
    group.sync()
    group.ben.tap("strike", 1)
    group.sync()
    press(group.ana, "sheet.answer")
    group.sync()
    assert (group.troll["hp"], group.ana["grit"]) == ("894", "495")


def test_a_secret_roll_stays_secret_when_it_is_answered_after_the_switch_is_off(group):
    rival = group.table.put_in_play("character", name="Rival", shown=False)
    press(group.table.screen, "live.secret")
    rival.tap("strike", 3)
    press(group.table.screen, "live.secret")
    press(rival, "sheet.answer")
    group.sync()
    assert group.troll["hp"] == "895"
    assert not report_of(group.table.gm).rolls
    rival.tap("strike", 1)
    assert [roll.faces for roll in report_of(group.table.gm).rolls] == ["1"]


def test_a_move_that_needs_the_gms_secret_is_made_on_the_gms_device(group):
    group.ana.tap("pierce", 5)
    assert "The GM will say" in group.ana.text
    group.sync()
    assert (group.troll["hp"], group.ana["gold"]) == ("896", "100")
    assert "armour" not in repr(report_of(group.table.gm).sheets)
    press(group.ana, "live.take")
    assert group.ana["gold"] == "101"
    group.troll.tap("undo")
    group.sync()
    assert (group.troll["hp"], group.ana["gold"]) == ("900", "100")


def test_a_blank_in_place_of_the_gms_secret_refuses_nothing(group):
    assert "It wears none" not in group.ana.text
    group.ana.tap("strip")
    group.sync()
    assert group.troll["hp"] == "899"
    group.troll.type("armour", 0)
    group.ana.tap("strip")
    group.sync()
    assert "Your move is undone. It wears none." in group.ana.text


def test_a_move_that_needs_the_players_secret_is_an_offer_to_the_gm(group):
    group.ana.type("plot", 7)
    group.ana.tap("betray")
    group.sync()
    assert "plot" not in repr(report_of(group.ana.device))
    assert group.troll["hp"] == "900"
    press(group.table.screen, "live.take")
    assert group.table.own("monster")[0].state["hp"] == 893


def test_a_gift_keeps_both_players_rows_and_leaves_its_secrets_behind(group):
    ana, ben = group.tabs
    add_row(ana, "pack", item="Rope", mark="Stolen")
    give(ana, "hand_over")
    add_row(ben, "pack", item="Lamp")
    group.sync()
    assert "Stolen" not in repr(report_of(ana.device))
    press(ben, "live.take")
    group.sync()
    assert ([row["item"] for row in held(ben, "pack")], held(ana, "pack")) == (["Lamp", "Rope"], [])
    ana.tap("undo")
    group.sync()
    assert [[row["item"] for row in held(tab, "pack")] for tab in (ana, ben)] == [["Rope"], ["Lamp"]]


@pytest.mark.parametrize("ending", ["declined", "table ends", "player leaves"])
def test_a_gift_that_is_not_taken_goes_back(group, ending):
    ana, ben = group.tabs
    add_row(ana, "bag", thing="Rope")
    give(ana, "pass_on")
    add_row(ana, "bag", thing="Nail")
    group.sync()
    press(
        *{
            "declined": (ben, "live.decline"),
            "table ends": (group.table.sheet, "live.leave"),
            "player leaves": (ben, "live.leave"),
        }[ending]
    )
    group.sync()
    assert sorted(row["thing"] for row in held(ana, "bag")) == ["Nail", "Rope"]


@pytest.mark.parametrize("seed", [0, 6, 21, 23])
def test_any_order_of_taps_and_messages_ends_in_agreement_with_nothing_made_or_lost(group, seed):
    chance, table, history = random.Random(seed), group.table, []
    devices = [table.gm, *table.players]
    for _ in range(70):
        tab, deed = chance.choice(group.tabs), chance.random()
        tab.ask()
        if deed < 0.3:
            move = chance.choice(["bribe", "strike", "pay"])
            tab.tap(move, *[chance.randint(1, 6)] * (move != "pay"))
        elif deed < 0.55:
            tab = chance.choice([tab, tab, group.troll, group.crew])
            tab.ask()
            taps = [
                one
                for move in ("live.take", "live.decline", "sheet.answer", "sheet.redo")
                for one in buttons(tab, move)
            ]
            log = tab.device.store().records.log(tab["_id"])
            can_undo = any(one.title for one in log) and len([one for one in log if one.undoes]) < len(
                [one for one in log if one.title]
            )
            if taps := taps + [("", "undo")] * can_undo:
                tab.press(*reversed(chance.choice(taps)))
        else:
            history += [(one, sent(one)) for one in devices]
            sender, message = chance.choice(history[-9:])
            tell(chance.choice([one for one in devices if one is not sender]), {id_of(sender): message})
    group.sync()
    for tab in group.tabs:
        while buttons(tab, "live.take"):
            press(tab, "live.take")
            group.sync()
    assert sum(int(tab["gold"]) for tab in group.tabs) + int(group.crew["coin"]) == 700
    assert sum(500 - int(tab["grit"]) for tab in group.tabs) == 900 - int(group.troll["hp"])
    for tab in (*group.tabs, group.crew):
        assert len({repr({**one.store().linked(tab["_id"]).state}) for one in devices}) == 1
        assert "not reached" not in tab.text


def forge(group, to, **parts):
    """Ben's device sends a report of its own making."""
    ben = group.ben.device
    tell(to, {id_of(ben): (sent(ben)[0] + 100, replace(report_of(ben), **parts).packed())})
    group.sync()


def test_a_player_cannot_set_a_number_that_is_not_theirs(group):
    gm, ana = group.table.gm, group.ana
    for to, tab, field in (gm, group.troll, "hp"), (ana.device, ana, "gold"):
        before, changes = tab[field], {tab["_id"]: [Change(field, "", int(tab[field]), 0)]}
        forge(group, to, commands=[RemoteCommand("x", "1", id_of(to), "Free gold", "", changes, "")])
        assert tab[field] == before
    assert "Gold 100 → 0" in ana.text


def test_a_player_cannot_report_the_sheets_or_the_table_of_another(group):
    theirs = [*report_of(group.table.gm).sheets, *report_of(group.ana.device).sheets]
    forged = [replace(one, values={"name": "Forged"}) for one in theirs]
    for device in group.table.gm, group.ana.device:
        forge(group, device, sheets=forged, devices={}, is_last=device is not group.table.gm)
        assert not any("Forged" in text for key, text in device.storage.items() if key.startswith("sheet:"))
    assert not seat(group.ana.device)["closing"]


def test_a_player_cannot_reach_a_hidden_sheet_or_move_as_another(group):
    lurker = group.table.put_in_play("monster", name="Lurker", shown=False)
    group.ben.tap("strike", 3)
    (command,) = report_of(group.ben.device).commands
    as_ana = command.move.replace(group.ben["_id"], group.ana["_id"])
    at_lurker = command.move.replace(group.troll["_id"], lurker["_id"])
    forge(
        group,
        group.table.gm,
        commands=[command._replace(id=str(n), move=one) for n, one in enumerate((as_ana, at_lurker))],
    )
    assert [one.state["hp"] for one in group.table.own("monster")] == [900, 900]


ODD = [
    None,
    True,
    -1,
    10**20,
    "",
    "x" * 300,
    [],
    [[]],
    {},
    {"rows": ["a", "a"]},
    {"rows": 1},
    [{"_id": 1}],
    "-live",
]


def mangled(value, chance):
    """The same JSON with one part replaced, which may be within a move's own JSON."""
    if isinstance(value, str) and value.startswith("{") and chance.random() < 0.9:
        return json.dumps(mangled(json.loads(value), chance))
    if not value or not isinstance(value, list | dict) or chance.random() < 0.08:
        return chance.choice(ODD)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy = value.copy()
    copy[key] = mangled(value[key], chance)
    return copy


def test_no_damaged_report_stops_play(group):
    ana, ben, gm = group.ana, group.ben, group.table.gm
    add_row(ben, "bag", thing="Rope")
    give(ben, "pass_on")
    for move in "strike", "pierce", "bribe":
        ben.tap(move, 2)
    chance = random.Random(0)
    for number in range(100, 260):
        sender, to, tab = chance.choice(
            [(ben.device, gm, group.table.screen), (ben.device, ana.device, ana), (gm, ana.device, ana)]
        )
        found = links.unpacked(sent(sender)[1])
        for command in found["commands"]:
            command[0] = str(number)
        part = chance.choice(["sheets", "commands", "commands", "rolls", "devices"])
        tell(to, {id_of(sender): (number, links.packed(found | {part: mangled(found[part], chance)}))})
        tab.ask()
        for source, value in buttons(tab, "live.take")[:1]:
            tab.press(value, source)
    ana.tap("undo")
    ana.type("grit", 7)
    assert ana["grit"] == "7"
