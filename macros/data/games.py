"""One folder of data/ as a complete, checked game."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from veneer.engine.sheets.fields import blank, label_of, quoted
from veneer.engine.sheets.game import Game, Ruling
from veneer.engine.sheets.kind import ruling_field
from veneer.engine.sheets.layout import Layout
from veneer.macros.data.building import built
from veneer.macros.data.checks import check_examples, check_game
from veneer.macros.data.checks.built_in import check_needs
from veneer.macros.data.defaults import complete_layout
from veneer.macros.data.files import Files
from veneer.macros.data.filled import with_filled_in
from veneer.macros.data.links import Link, links_of
from veneer.macros.data.named import with_named_defaults
from veneer.macros.data.nodes import place_of
from veneer.macros.data.reading import read
from veneer.macros.data.rows import rolled_table
from veneer.macros.data.shorthands import with_defaults
from veneer.macros.data.sizes import fits
from veneer.macros.data.spots import Spot, spot_in
from veneer.macros.data.values import typed, with_typed_defaults
from veneer.macros.problems import Problem

PACKAGE = "(Veneer's own) "
"""Goes before the name of a file that is not the site's."""


@dataclass(frozen=True)
class Loaded:
    game: Game
    links: list[Link]
    problems: list[Problem]


@lru_cache(maxsize=32)
def loaded_game(game_id: str, files: Files, packaged: Files) -> Loaded:
    """`packaged` is Veneer's own copy of a built-in game, and is empty for any other."""
    spot = spot_in(f"data/{game_id}")
    tree = merged(files, spot)
    # What is missing altogether has no line of its own.
    spot.mark((next((file for file, _ in files if "/game.y" in file), files[0][0]), 1))
    if not tree and not spot.report.problems:
        spot.problem("This game's files are empty.", "Start with `title:` and its name.")
    original = loaded_game(game_id, packaged, packaged).game if packaged and files != packaged else None
    if original and isinstance(own := tree.get("sheets") or {}, dict):
        theirs = merged(tuple((PACKAGE + file, content) for file, content in packaged), spot)["sheets"]
        tree["sheets"] = {name: sheet for name, sheet in theirs.items() if name not in own} | own
    if "id" in tree:
        (spot / "id").mark(place_of(tree.pop("id"))).problem(
            "A game's id is its folder's name.", "Remove `id`."
        )
    game: Game = built(Game, with_defaults(tree, id=game_id, title=""), spot)
    if not fits(game, spot):
        return Loaded(Game(game_id, label_of(game_id)), [], spot.report.problems)
    game = replace(
        game,
        title=game.title or label_of(game_id),
        rulings={name: _ruling(ruling, spot / "rulings" / name) for name, ruling in game.rulings.items()},
        tables={
            name: rolled_table(name, table, spot / "tables" / name) for name, table in game.tables.items()
        },
        sheets={name: with_named_defaults(layout, game) for name, layout in game.sheets.items()},
        calculators={
            name: replace(
                calculator,
                title=calculator.title or label_of(name),
                page=calculator.page or f"{name}.md",
                asks=with_typed_defaults(calculator.asks, spot / "calculators" / name / "asks"),
            )
            for name, calculator in game.calculators.items()
        },
    )
    coded = (original or game).sheets if packaged else {}
    sheets = {
        name: complete_layout(name, layout, game.numbers, _unseen(coded.get(name)), spot / "sheets" / name)
        for name, layout in game.sheets.items()
    }
    game = with_filled_in(replace(game, sheets=sheets), spot)
    check_game(game, spot)
    if original:
        check_needs(game, original, spot)
    if not spot.report.problems:
        check_examples(game, spot / "examples")
    elif original:
        # Its pages are still checked, and their odds would take as long as the refused figures make them.
        game = replace(game, numbers=game.numbers | original.numbers, dice=game.dice | original.dice)
    return Loaded(game, list(links_of(game, spot)), spot.report.problems)


def merged(files: Files, spot: Spot) -> dict[str, Any]:
    """The files as one mapping. Several may add to `tables`, say, or to a bestiary, but not to one table."""
    tree: dict[str, Any] = {}
    for file, content in files:
        reading = read(file, content)
        spot.report.problems += reading.problems
        spot.report.partial |= reading.documents is None
        for document in reading.documents or []:
            if isinstance(document, dict):
                _merge(tree, document, spot, "")
            elif document:
                spot.report.partial = True
                fix = "Start it with a key such as `tables:`, and indent the rest beneath."
                spot.report.problems.append(Problem(file, 1, "The file must hold keys with values.", fix))
    return tree


def _merge(tree: dict[str, Any], more: dict[str, Any], spot: Spot, within: str) -> None:
    nested, joins = bool(within), within in ("ready", "priced")
    firsts = {key: key for key in tree} if not tree.keys().isdisjoint(more.keys()) else {}
    for key, value in more.items():
        if key not in tree or (tree[key] == "" and not nested):
            tree[key] = dict(value) if isinstance(value, dict) else value
        elif not nested and isinstance(tree[key], dict) and isinstance(value, dict):
            _merge(tree[key], value, spot, key)
        elif joins and isinstance(tree[key], list) and isinstance(value, list):
            tree[key] = [*tree[key], *value]
        elif value or nested:
            file, line = place_of(firsts[key]) or spot.place
            cause = f"{quoted(key)} is given twice, here and at {file}:{line}."
            spot.report.problems.append(Problem(*place_of(key) or spot.place, cause, "Remove one of them."))


def _ruling(ruling: Ruling, spot: Spot) -> Ruling:
    """A value that is missing or wrong has been reported, and a blank one lets the checks go on."""
    field = replace(ruling_field(ruling), default=None)
    value = None if ruling.value is None else typed(field, ruling.value, spot / "value")
    return replace(ruling, value=blank(field) if value is None else value)


def _unseen(coded: Layout | None) -> set[str]:
    """A built-in sheet's Python offers some moves only as follow-ups, and keeps some fields out of sight."""
    if coded is None or not coded.sections:
        return set()
    shown = {name for section in coded.sections for name in section.show}
    return {*coded.fields, *coded.derived, *coded.asks, *coded.moves} - shown
