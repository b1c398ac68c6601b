"""A small game full of secrets, whose data can be changed under its sheets."""

import base64
import html
import json
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.games.table import write_site
from veneer.engine.sheets.store import links
from veneer.macros.data import load

AGENT = "spies/agent"
SECRET = re.compile(r"SECRET|\b777\d\b")
"""Finds what the tests put in secret fields, but not the same digits within a random id."""
GAME = """
rulings: {harsh: false}
sheets:
  agent:
    summary: [hp, plot, guilt, pack]
    fields:
      hp: {type: track, start: 6}
      gold: {type: number, max: 99}
      story: notes
      rank: [cadet, officer]
      loyalty: {secret: true}
      treason: {type: number, secret: true}
      gm_notes: notes
      plot: {gm_secret: true}
      pack:
        moves: [drop]
        columns:
          item: text
          curse: {secret: true}
        start: [Ring, Rope]
    derived: {guilt: treason + 1}
    moves:
      lie: {roll: d6 + treason, outcomes: {4+: Believed, otherwise: Caught}}
      brood: {text: "You think of [[loyalty]].", effects: {gold: gold - 1}}
      spend: {effects: {gold: gold - 1}}
      find: {add: {pack: Coin}}
      drop: {remove: true}
      rob: {against: true, effects: {gold: gold + 1, other.gold: other.gold - 1}}
    sections:
      - [name, hp, gold, story, rank, loyalty, treason, plot, pack, lie, brood, spend, find, rob]
      - {title: GM only, gm: true, show: [gm_notes]}
ready:
  agent:
    - {name: Mole, treason: 7771, loyalty: SECRET, plot: SECRET, gm_notes: SECRET,
       pack: [{item: Ring, curse: SECRET}]}
"""


@cache
def spies(*edits, folder="spies"):
    """The game, with each pair of texts replaced."""
    text = GAME
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    with TemporaryDirectory() as site:
        return load(write_site(Path(site), {f"{folder}/game.yaml": text})).games


def leaving(tab):
    """All that a tab offers to let out of the device, with links unpacked."""
    found = [
        tab.url,
        *map(html.unescape, re.findall(r'data-(?:copy|share|title)="([^"]*)"', tab.reply["html"] or "")),
    ]
    packed = re.findall(r"(?:link|sheet)=([\w-]+)", " ".join(found))
    return " ".join(
        [
            *(text for text in found if "=" not in text[:60] or "#" not in text),
            *(json.dumps(one.values) for text in packed for one in links.unpack(text)),
        ]
    )


def imported(device, content, how=None):
    tab = device.open("characters")
    tab.journal("file", base64.b64encode(content).decode())
    tab.tap("import", **{"from": "file"})
    if "keep" in tab.form.buttons:
        tab.journal("file", base64.b64encode(content).decode())
        tab.tap("keep", **({"how": how} if how else {}))
    return tab


def export(device):
    return device.open("characters").tap("export-all")["download"][1]


def button(tab, start, index=0):
    return [value for value in tab.form.buttons if value.startswith(start)][index]
