"""A move in Python that reaches one sheet as its target and through a link."""

import pytest

from tests.engine.widgets.device import Device
from tests.games.table import write_site
from veneer.macros.data import load

GAME = """
rules: moves.py
sheets:
  crew:
    fields: { coin: { default: 5 }, heat: number, loot: { columns: [item] } }
    RULE
  character:
    fields: { crew: { link: crew } }
    moves:
      bribe: { against: crew }
"""
MOVES = """
from veneer.engine.rules import Outcome, Rulebook, SheetRules

def gains(sheet, coin, item):
    return {"coin": sheet["coin"] + coin, "loot": [*sheet["loot"], {"item": item}]}

def bribe(turn):
    if not turn.state.linked("crew"):
        return Outcome("No crew")
    crew = gains(turn.state.linked("crew"), 2, "Key")
    return Outcome("Bribed", other=gains(turn.other, 1, "Map"), linked={"crew": crew})

RULES = Rulebook(sheets={"character": SheetRules(moves={"bribe": bribe})})
"""


@pytest.mark.parametrize(
    ("rule", "heat"), [("", 0), ("whenever: { coin >= 8: { effects: { heat: 1 } } }", 1)]
)
def test_both_changes_count(tmp_path, rule, heat):
    files = {"game/game.yaml": GAME.replace("RULE", rule), "game/moves.py": MOVES}
    device = Device(load(write_site(tmp_path, files), trust=True).games)
    device.sheet("game/crew", "#id=owls").type("name", "Owls")
    ana = device.sheet("game/character")
    ana.type("crew", "owls")
    ana.tap("bribe", _against="owls")
    crew = device.store().linked("owls").state
    assert (crew["coin"], crew["heat"], [row["item"] for row in crew["loot"]]) == (8, heat, ["Map", "Key"])
