"""Standing rules that reach from one saved sheet to another."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.engine.widgets.device import Device
from tests.engine.widgets.live import Table
from tests.engine.widgets.test_secrets import leaving
from tests.games.table import game_from
from veneer.macros.problems import ProblemsError

GAME = """
sheets:
  watch:
    fields: { anger: number, raids: number, spies: { secret: true, default: 7771 } }
    whenever:
      anger >= 1: { effects: { anger: 0, raids: raids + 1 } }
  crew:
    fields: { heat: number, coin: number, ball: tick, watch: { link: watch }, boss: { link: character } }
    whenever:
      heat >= 2: { effects: { heat: 0, watch.anger: watch.anger + 1 } }
      coin >= 5: { effects: { coin: 0, boss.xp: boss.xp + 1 } }
      coin < 0: { effects: { watch.spies: watch.spies + 1 } }
      ball: { effects: { ball: no, boss.ball: yes } }
  character:
    fields:
      { crew: { link: crew }, xp: number, level: number, down: tick, ball: tick, pack: { columns: [item] } }
    whenever:
      xp >= 1: { effects: { xp: 0, level: level + 1 } }
      count(pack) = 0: { effects: { crew.heat: 2 } }
      down: { effects: { crew.heat: crew.heat + 1 } }
      ball: { effects: { ball: no, crew.ball: yes } }
    moves:
      riot:
        roll: d6
        effects: { crew.heat: crew.heat + roll }
        offers: { hush: { change: { roll: 1 } } }
      steal: { effects: { crew.coin: 5 } }
      brawl: { against: character, effects: { down: yes, other.down: yes } }
      bribe: { against: crew, effects: { other.coin: other.coin + 1, crew.coin: crew.coin + 2 } }
      settle: { against: crew, effects: { other.coin: 3, crew.coin: 3 } }
      tithe: { against: crew, pay: { other.coin: 1, crew.coin: 2 }, effects: { crew.coin: other.coin * 2 } }
      serve: { effects: { ball: yes } }
"""


@pytest.fixture(scope="module")
def games():
    with TemporaryDirectory() as folder:
        return {"game": game_from(Path(folder), GAME)}


def made(device, kind, name, **links):
    tab = device.sheet(f"game/{kind}", f"#id={name}")
    for key, text in {"name": name, **links}.items():
        tab.type(key, text)
    return tab


@pytest.fixture
def ana(games):
    device = Device(games)
    made(device, "watch", "watch")
    crew = made(device, "crew", "owls", watch="watch")
    tab = made(device, "character", "ana", crew="owls")
    crew.type("boss", "ana")
    return tab


def held(tab, *names):
    store = tab.device.store()
    return [store.linked(id_).state[field] for id_, field in (name.split(".") for name in names)]


def test_rules_act_from_sheet_to_sheet_and_one_undo_takes_it_all_back(ana):
    ana.tap("riot", 3)
    assert held(ana, "owls.heat", "watch.anger", "watch.raids") == [0, 0, 1]
    assert "watch: Raids 0 → 1" in ana.text
    ana.tap("undo")
    assert held(ana, "watch.raids") == [0]
    ana.tap("sheet.redo")
    assert held(ana, "watch.raids") == [1]


def test_an_offer_that_spares_a_far_sheet_takes_its_change_back(ana):
    ana.tap("riot", 3)
    ana.press(next(value for value in ana.form.buttons if value.startswith("sheet.answer")))
    assert held(ana, "owls.heat", "watch.raids") == [1, 0]


def test_a_change_by_hand_reaches_as_far(ana):
    ana.device.sheet("game/crew", "#id=owls").type("heat", 1)
    ana.type("down", "true")
    assert held(ana, "owls.heat", "watch.raids") == [0, 1]
    ana.tap("undo")
    assert held(ana, "ana.down", "owls.heat", "watch.raids") == [False, 1, 0]


def test_removing_a_row_sets_a_rule_off(ana):
    ana.tap("sheet.add-row", field="pack")
    ana.type("pack.0.item", "Torch")
    ana.press(next(value for value in ana.form.buttons if value.startswith("sheet.remove-row")))
    assert held(ana, "ana.pack", "watch.raids") == [[], 1]
    ana.tap("undo")
    assert (ana["pack.0.item"], held(ana, "watch.raids")) == ("Torch", [0])


def test_a_rule_reaches_back_to_the_sheet_that_moved(ana):
    ana.tap("steal")
    assert held(ana, "owls.coin", "ana.xp", "ana.level") == [0, 0, 1]


def test_a_sheet_that_is_reached_two_ways_gets_both_changes(ana):
    made(ana.device, "character", "ben", crew="owls")
    ana.ask()
    ana.tap("brawl", _against="ben")
    assert held(ana, "ben.down", "owls.heat", "watch.raids") == [True, 0, 1]


def test_a_field_that_a_move_reaches_as_its_target_and_through_a_link_gets_both_changes(ana):
    coins = []
    for move in ("bribe", "tithe", "settle"):
        ana.tap(move, _against="owls")
        coins += held(ana, "owls.coin")
    assert coins == [3, 0, 3]


def test_rules_that_set_each_other_off_come_to_an_end(ana):
    ana.tap("serve")
    assert sorted(held(ana, "ana.ball", "owls.ball")) == [False, True]


def test_a_rule_that_lacks_its_link_says_whose_it_is(ana):
    ana.device.sheet("game/crew", "#id=owls").type("watch", "")
    ana.tap("riot", 3)
    assert "owls: Pick a sheet for Watch first." in ana.text
    assert held(ana, "owls.heat") == [0]


def test_a_linked_secret_that_a_hand_sets_off_is_not_copied(ana):
    crew = ana.device.sheet("game/crew", "#id=owls")
    crew.type("coin", -1)
    assert "7772" in crew.text
    assert "777" not in leaving(crew)


def test_at_a_live_table_the_gms_device_changes_the_far_sheet_once(games):
    table = Table("game", games)
    watch = made(table.gm, "watch", "watch")
    made(table.gm, "crew", "owls", watch="watch")
    player = table.join()
    player.type("name", "Ana")
    table.sync()
    player.ask()
    player.tap("riot", 3)
    table.sync()
    assert held(watch, "watch.raids") == held(player, "watch.raids") == [1]
    player.tap("undo")
    table.sync()
    assert held(watch, "watch.raids") == held(player, "watch.raids") == [0]


@pytest.mark.parametrize(
    ("condition", "read"),
    [("crew.heat > 5", "crew.heat"), ("hunted", "crew.heat"), ("has.lair and xp", "has.lair")],
)
def test_a_rule_may_not_wait_for_a_change_to_a_linked_sheet(tmp_path, condition, read):
    text = f"""
    sheets:
      crew: {{ fields: {{ heat: number, assets: {{ type: set, options: {{ lair: {{ text: Dry. }} }} }} }} }}
      character:
        fields: {{ crew: {{ link: crew, gains: assets }}, xp: number }}
        derived: {{ danger: crew.heat + 1, hunted: danger > 5 }}
        whenever: {{ {condition}: {{ effects: {{ xp: 1 }} }}, crew and xp > 1: {{ text: Fine. }} }}
    """
    with pytest.raises(ProblemsError) as caught:
        game_from(tmp_path, text)
    (problem,) = caught.value.problems
    assert (problem.line, f"“{read}”" in problem.cause, "notice" in problem.fix) == (6, True, True)
