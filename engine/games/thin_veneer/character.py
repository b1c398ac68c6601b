"""A player's sheet: combat actions, bad things, XP and growth."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from veneer.engine.games.thin_veneer import party
from veneer.engine.games.thin_veneer.dice import chance_that, dice_on_offer, usual_die
from veneer.engine.games.thin_veneer.foe import wounded
from veneer.engine.games.thin_veneer.luck import Hero, Spent, grown, hero_of, spend_luck
from veneer.engine.games.thin_veneer.risk import risk_of
from veneer.engine.games.thin_veneer.sixes import with_twist
from veneer.engine.rules import (
    Game,
    Notice,
    Offer,
    Outcome,
    RefusedError,
    Rules,
    SheetRules,
    State,
    Tone,
    Turn,
    Working,
    change,
    label_of,
)


def create(turn: Turn) -> Outcome:
    game = turn.rules.game
    rolled = turn.dice.roll(game.dice["starting_luck"], lambda: f"Luck {game.dice['starting_luck']}")
    fresh = {"name": turn.name_or_drawn("names"), "die": usual_die(game), "conditions": ""}
    options, fields = _options(turn), game.sheets["character"].fields
    return Outcome(
        f"A new character, with Luck {rolled.total}",
        Hero(rolled.total, rolled.total)._asdict() | fresh | options,
        [f"{label_of(name, fields[name].label)}: {text}" for name, text in options.items()],
        {"luck": rolled.total},
    )


def _options(turn: Turn) -> dict[str, str]:
    """A row for every blank that has a table, no two alike."""
    options: dict[str, str] = {}
    for name, field in turn.rules.game.sheets["character"].fields.items():
        if field.table:
            options[name] = turn.draw(field.table, options.values())
    return options


def attack(turn: Turn) -> Outcome:
    return _combat_action(turn, attacking=True)


def act(turn: Turn) -> Outcome:
    return _combat_action(turn, attacking=False)


def explore(turn: Turn) -> Outcome:
    """The party pays for this, on the RM's screen. The character's own Luck is not touched."""
    if (sheet := turn.state.linked("party")) is not None:
        paid = party.explore(replace(turn, state=sheet))
        return replace(paid, changes={}, offers=(), linked={"party": paid.changes})
    roll = turn.dice.roll(turn.rules.game.dice["explore"], lambda: "costs Party Luck, not yours")
    outcome = Outcome(f"Tell the RM: {roll.total} Party Luck", result={"cost": roll.total})
    return with_twist(turn.rules, roll, outcome)


def bad_thing_chance(game: Game, hero: Hero, die: str) -> Fraction:
    return chance_that(die, lambda total: spend_luck(game, hero, total).bad_thing)


def _combat_action(turn: Turn, attacking: bool) -> Outcome:
    """The action always happens. It costs the roll in Luck, and an attack deals as much."""
    rules, hero = turn.rules, hero_of(turn.state)
    die = turn.args["die"]
    risk = bad_thing_chance(rules.game, hero, die)
    roll = turn.dice.roll(die, lambda: risk_of("bad thing", risk, rules, die))
    spent = spend_luck(rules.game, hero, roll.total)
    deed = _blow(turn, roll.total) if attacking else Outcome(f"It happens, for {roll.total} Luck")
    who = turn.state["name"].strip() or "you"
    outcome = Outcome(
        f"{deed.headline}. A bad thing for {who}" if spent.bad_thing else deed.headline,
        spent.hero._asdict(),
        [*_account(hero, roll.total, spent), *deed.steps],
        {
            "damage": roll.total if attacking else 0,
            "bad_thing": spent.bad_thing,
            "xp_earned": spent.xp_earned,
            "grew": spent.hero.max_luck > hero.max_luck,
        },
        Tone.BAD if spent.bad_thing else deed.tone,
        linked=deed.linked,
    )
    return with_twist(rules, roll, outcome)


def _blow(turn: Turn, damage: int) -> Outcome:
    """At a live table it lands on the chosen foe. Otherwise the RM is told."""
    if (sheet := turn.state.linked("foe")) is None:
        return Outcome(f"Tell the RM: {damage} damage")
    struck, name = wounded(turn.rules, sheet, damage), sheet["name"].strip() or "The foe"
    return Outcome(
        f"{name} takes {damage} damage" + " and falls" * bool(struck.hint),
        steps=[f"{name}: {step}" for step in struck.steps],
        tone=struck.tone,
        linked={"foe": struck.changes},
    )


def _account(hero: Hero, roll: int, spent: Spent) -> Iterator[str]:
    yield Working(f"Luck {change(hero.luck, hero.luck - roll)}.")
    if not spent.bad_thing:
        return
    xp = hero.xp + spent.xp_earned
    if spent.xp_earned:
        yield Working(f"The overshoot is XP: {change(hero.xp, xp)}.")
    else:
        yield "Exactly 0 is not negative, so it earns no XP."
    if spent.hero.max_luck > hero.max_luck:
        yield f"{xp} XP beats a score of {hero.max_luck}: it rises to {spent.hero.max_luck}. XP goes to 0."
    yield f"Luck resets to {spent.hero.luck}."


def flush(turn: Turn) -> Outcome:
    xp = turn.state["xp"]
    if not xp:
        raise RefusedError("No XP to flush.")
    deed = _blow(turn, xp)
    return Outcome(
        deed.headline,
        {"xp": 0},
        [f"{xp} XP flushed, leaving 0. Luck stays at {turn.state['luck']}.", *deed.steps],
        {"damage": xp, "bad_thing": False, "twist": False},
        hint=f"for {xp} damage",
        linked=deed.linked,
    )


def die_options(rules: Rules, sheet: State) -> Mapping[str, str]:
    """The dice that foes force, with the usual one and the sheet's own always among them."""
    offered = dice_on_offer(rules.game)
    return {die: offered.get(die, die) for die in (usual_die(rules.game), *offered, sheet["die"])}


def grow(turn: Turn) -> Outcome:
    """What follows when XP has been typed above the score."""
    hero = hero_of(turn.state)
    score, xp = grown(turn.rules.game, hero.max_luck, hero.xp)
    if xp == hero.xp:
        raise RefusedError("Your XP does not beat your score.")
    steps = [f"{hero.xp} XP beats a score of {hero.max_luck}. XP goes to 0."]
    return Outcome(
        f"Your score rises to {score}", {"max_luck": score, "xp": 0}, steps, {"grew": True}, Tone.GOOD
    )


def notices(_: Rules, sheet: State) -> Iterator[Notice]:
    # Luck is not cut down as the score is typed: on the way to 12 the score is 1.
    if sheet["luck"] > sheet["max_luck"]:
        text = f"Your Luck is above your score. The next reset takes it to {sheet['max_luck']}."
        yield Notice(text, Tone.ODD, "growth.md", beside="luck")
    if sheet["xp"] > sheet["max_luck"]:
        yield Notice(
            "Your XP beats your score.", Tone.GOOD, "growth.md", [Offer("Raise my score", "grow")], "xp"
        )


def implied(_: Rules, sheet: State) -> State:
    """Luck is full, and the score is high enough for the Luck."""
    return {"luck": sheet["max_luck"], "max_luck": max(sheet["luck"], sheet["max_luck"])}


SHEET = SheetRules(
    moves={"create": create, "attack": attack, "act": act, "explore": explore, "flush": flush, "grow": grow},
    notices=notices,
    options={"die": die_options},
    implied=implied,
)
