"""Loads games written in YAML, and plays them with scripted dice."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from veneer.engine.sheets.cup import Cup
from veneer.engine.sheets.kind import Kind, kind_of, rules_of
from veneer.engine.sheets.play import play, preview
from veneer.engine.sheets.turn import GameCode
from veneer.macros.data import load

GAMES = Path(__file__).parent


def write_site(folder, files):
    """`files` maps paths under data/ to text or bytes."""
    for name, content in ({"site.yaml": "version: 1\nid: test\n"} | files).items():
        path = folder / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def game_from(folder, text):
    return load(write_site(folder, {"game/game.yaml": text})).games["game"]


def small_game(folder, game_id):
    shutil.copytree(GAMES / game_id, folder / "data" / game_id)
    return load(write_site(folder, {})).games[game_id]


def lowest(die):
    return die.faces[0]


@dataclass
class Player:
    kind: Kind
    state: dict

    @classmethod
    def of(cls, game, sheet="character", rulings=None, /, **state):
        kind = kind_of(rules_of(game, rulings), sheet, GameCode())
        return cls(kind, kind.complete(state))

    def play(self, move, dice=(), /, *, source=lowest, other=None, **args):
        """`dice` are the move's own, and must all be used. Tables are rolled with `source`."""
        cup = Cup(dice, source)
        outcome = play(self.kind, self.state, move, args, cup, other)
        assert cup.unused == []
        self.state = self.state | outcome.changes
        return outcome

    def hint(self, move, /, **args):
        seen = preview(self.kind, self.state, move, args)
        return seen.refusal or seen.hint

    def __getitem__(self, name):
        return (self.state | self.kind.derive(self.state))[name]
