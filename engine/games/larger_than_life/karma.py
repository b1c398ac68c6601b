"""Karma: decrees with a number on them, the ledger of those pending, and the GM's secret ones."""

from dataclasses import replace

from veneer.engine.games.larger_than_life import pools
from veneer.engine.games.larger_than_life.rolling import attempt_at
from veneer.engine.rules import Outcome, SheetRules, State, Tone, Turn, changed, percent


def overcomes(number: int, against: int | None) -> bool:
    """It takes a greater number. With no opposition even 0 will do."""
    return against is None or number > against


def karma(turn: Turn) -> Outcome:
    """The stake is spent only on Karma that stands."""
    stake, against = turn.args["stake"], turn.args["against"]
    trying = attempt_at(turn, "karma")
    bill = pools.psi_first(trying.sheet, stake)
    enough = overcomes(stake, against)
    stakes = f"{percent(trying.chance)}, {pools.briefly(bill)}" if enough else f"cannot beat {against}"
    rolled = trying.roll(turn.dice, lambda: trying.stakes(stakes) if enough else stakes)
    steps = [] if against is None else [f"{stake} {'beats' if enough else 'does not beat'} {against}."]
    if not (rolled.grade.wins and enough):
        steps.append("You keep the stake.")
        failed = rolled.outcome(turn, "It does not stand", steps=steps, result={"stands": False})
        return replace(failed, tone=Tone.PLAIN) if rolled.grade.wins else failed
    act = {"text": turn.args["decree"].strip() or f"Karma {stake}", **bill}
    return rolled.outcome(
        turn,
        f"It stands, with the number {stake}",
        sheet=pools.paid(rolled.sheet, bill) | {"ledger": [*turn.state["ledger"], act]},
        steps=[*steps, "It is pending until it comes true. If it fails, you get the stake back."],
        result={"stands": True},
    )


def came_true(turn: Turn) -> Outcome:
    text, stake, sheet = _struck_out(turn)
    steps, hint = ["The stake stays spent."], f"number {sum(stake.values())}"
    return Outcome(f"It came true: {text}", changed(turn.state, sheet), steps, tone=Tone.GOOD, hint=hint)


def refund(turn: Turn) -> Outcome:
    """Any failure to get the outcome returns the stake to the pools that paid it, but not the boost."""
    text, stake, sheet = _struck_out(turn)
    sheet = pools.given(sheet, stake)
    return Outcome(
        f"It failed: {text}",
        changed(turn.state, sheet),
        pools.movements(turn.state, sheet),
        {"refunded": stake},
        hint=pools.briefly(stake) if any(stake.values()) else "",
    )


def _struck_out(turn: Turn) -> tuple[str, pools.Bill, State]:
    ledger = list(turn.state["ledger"])
    act = ledger.pop(turn.args["row"])
    return act["text"], {"psi": act["psi"], "reality": act["reality"]}, turn.state | {"ledger": ledger}


def try_against_secret(turn: Turn) -> Outcome:
    """The words give away neither the secret nor its number, so they are safe to copy to the chat."""
    stake = turn.args["stake"]
    stands = overcomes(stake, turn.state["acts"][turn.args["row"]]["number"])
    headline = f"Karma {stake} {'stands' if stands else 'fails'}"
    return Outcome(
        headline,
        steps=["It can come true." if stands else "The player takes the stake back."],
        result={"stands": stands},
        tone=Tone.GOOD if stands else Tone.ODD,
        hint=f"Karma {stake} would {'stand' if stands else 'fail'}",
        public=headline,
    )


SECRETS = SheetRules(moves={"test": try_against_secret})
