"""A player's sheet: combat actions, bad things, XP and growth."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from veneer.engine.games.names import name_for
from veneer.engine.games.thin_veneer.dice import chance_that, dice_on_offer, twist_stakes, with_twist
from veneer.engine.games.thin_veneer.luck import Hero, Spent, hero_of, spend_luck
from veneer.engine.games.words import figure
from veneer.engine.sheets.game import Game
from veneer.engine.sheets.layout import State
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.sheets.tables import draw
from veneer.engine.sheets.turn import Notice, Outcome, Rules, SheetCode, Turn
from veneer.engine.sheets.words import percent

MOST_REROLLS = 20


def create(turn: Turn) -> Outcome:
    game = turn.rules.game
    rolled = turn.cup.roll(game.dice["starting_luck"], lambda: f"Luck {game.dice['starting_luck']}")
    fresh = {"name": name_for(turn), "die": "", "conditions": ""}
    return Outcome(
        f"A new character, with Luck {rolled.total}",
        Hero(rolled.total, rolled.total)._asdict() | fresh | _options(turn),
        result={"luck": rolled.total},
    )


def _options(turn: Turn) -> dict[str, str]:
    """A row for every blank that has a table, rerolling repeats while the table has more to give."""
    game = turn.rules.game
    options: dict[str, str] = {}
    for name, field in game.sheets["character"].fields.items():
        for _ in range(MOST_REROLLS if field.table else 0):
            text = draw(game, field.table, turn.cup.source).text
            repeat = text in options.values()
            options[name] = text
            if not repeat:
                break
    return options


def attack(turn: Turn) -> Outcome:
    return _combat_action(turn, attacking=True)


def act(turn: Turn) -> Outcome:
    return _combat_action(turn, attacking=False)


def bad_thing_chance(game: Game, hero: Hero, die: str) -> Fraction:
    return chance_that(die, lambda total: spend_luck(game, hero, total).bad_thing)


def _combat_action(turn: Turn, attacking: bool) -> Outcome:
    """The action always happens. It costs the roll in Luck, and an attack deals as much."""
    rules, hero = turn.rules, hero_of(turn.state)
    die = turn.args["die"].strip() or rules.game.dice["action"]
    risk = bad_thing_chance(rules.game, hero, die)
    roll = turn.cup.roll(die, lambda: f"bad thing: {percent(risk)}{twist_stakes(rules, die)}")
    spent = spend_luck(rules.game, hero, roll.total)
    headline = f"Tell the RM: {roll.total} damage" if attacking else f"It happens, for {roll.total} Luck"
    outcome = Outcome(
        f"{headline}, and a bad thing" if spent.bad_thing else headline,
        spent.hero._asdict(),
        list(_account(hero, roll.total, spent)),
        {
            "damage": roll.total if attacking else 0,
            "bad_thing": spent.bad_thing,
            "xp_earned": spent.xp_earned,
            "grew": spent.hero.max_luck > hero.max_luck,
        },
        "bad" if spent.bad_thing else "plain",
    )
    return with_twist(rules, roll, outcome)


def _account(hero: Hero, roll: int, spent: Spent) -> Iterator[str]:
    yield f"Luck {hero.luck} − {roll} = {figure(hero.luck - roll)}."
    if not spent.bad_thing:
        return
    xp = hero.xp + spent.xp_earned
    if spent.xp_earned:
        yield f"The overshoot is XP: {hero.xp} + {spent.xp_earned} = {xp}."
    else:
        yield "Exactly 0 is not negative, so it earns no XP."
    if spent.hero.max_luck > hero.max_luck:
        yield f"{xp} XP beats a score of {hero.max_luck}: it rises to {spent.hero.max_luck}. XP goes to 0."
    yield f"Luck resets to {spent.hero.luck}."


def flush(turn: Turn) -> Outcome:
    xp = turn.state["xp"]
    if not xp:
        raise RefusedError("No XP to flush.")
    return Outcome(
        f"Tell the RM: {xp} damage",
        {"xp": 0},
        [f"{xp} XP flushed, leaving 0. Luck stays at {turn.state['luck']}."],
        {"damage": xp, "bad_thing": False, "twist": False},
        hint=f"for {xp} damage",
    )


def die_options(rules: Rules, sheet: State) -> Mapping[str, str]:
    """The dice on offer, always with the sheet's own among them. An empty one is the game's usual die."""
    options, own = dice_on_offer(rules.game), sheet["die"]
    shown = own or rules.game.dice["action"]
    # The usual die is written 1d6, and offered as d6.
    same = next((die for die in options if shown in (die, f"1{die}")), None)
    return {own if die == same else die: label for die, label in options.items()} | (
        {} if same else {own: shown}
    )


def notices(_: Rules, sheet: State) -> list[Notice]:
    # Luck is not cut down as the score is typed: on the way to 12 the score is 1.
    if sheet["luck"] <= sheet["max_luck"]:
        return []
    text = f"Luck cannot pass its score, so your next action counts down from {sheet['max_luck']}."
    return [Notice(text, "odd", "growth.md", beside="luck")]


def implied(_: Rules, sheet: State, stated: Mapping[str, Any]) -> State:
    """Luck that is left out is full, and a score that is left out is high enough for the Luck."""
    if "luck" not in stated:
        return {"luck": sheet["max_luck"]}
    return {} if "max_luck" in stated else {"max_luck": max(sheet["luck"], sheet["max_luck"])}


SHEET = SheetCode(
    moves={"create": create, "attack": attack, "act": act, "flush": flush},
    notices=notices,
    options={"die": die_options},
)
