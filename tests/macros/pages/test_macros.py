import re
from pathlib import Path

import pytest
from jinja2 import Environment, StrictUndefined

from tests.engine.games.playing import games
from veneer.macros.data.games import loaded_game
from veneer.macros.pages.macros import macro_names
from veneer.macros.pages.widget_tags import PageAddress
from veneer.macros.problems import UnknownNameError

MANUAL = Path(__file__).parents[3] / "docs/manual"
CALLS = re.findall(r"(?m)^\| `(\{\{ .*? \}\})`", (MANUAL / "macros.md").read_text("utf-8"))
BARROW = loaded_game("barrow", (("data/barrow/game.yaml", b"entries: {spells: {Spark: It burns.}}"),)).game


def names():
    return macro_names({**games(), "barrow": BARROW}, PageAddress("larger-than-life/mine.md"))


def test_the_manual_shows_every_macro():
    assert {re.match(r"\{\{ (\w+)", call)[1] for call in CALLS} == names().keys()


@pytest.mark.parametrize("call", CALLS)
def test_the_manuals_macros_run(call):
    assert Environment(undefined=StrictUndefined).from_string(call).render(names())


def test_a_mistyped_name_gets_the_nearest():
    with pytest.raises(UnknownNameError, match="“traits”"):
        names()["table"]("triats")
