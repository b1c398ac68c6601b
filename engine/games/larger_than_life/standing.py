"""What follows from a Surreality score: class, Reality, lost Psi, regeneration and lapses."""

from collections.abc import Callable, Iterator

from veneer.engine.games.larger_than_life.pools import POOLS, points
from veneer.engine.rules import Game, Notice, RefusedError, Rules, State, Tone

MINUTES_AN_HOUR = 60
RECOGNISES = "You can tell the Surreal, Real, Touched and Sousreal apart."
VANISHED = "Reality 0: vanished into the partial realities for good, unless one of the Surreal finds a way."


def is_surreal(sheet: State) -> bool:
    return bool(sheet["surreality"] > 0)


def must_be_surreal(sheet: State, aspect: str) -> None:
    if not is_surreal(sheet):
        raise RefusedError(f"Only the Surreal use {aspect.title()}.")


def class_of(sheet: State) -> str:
    if sheet["surreality"]:
        return "surreal" if is_surreal(sheet) else "sousreal"
    return "touched" if sheet["touched"] else "real"


def with_surreality(sheet: State, score: int) -> State:
    """Any Surreality other than 0, before or after, marks the character as Touched for good."""
    return sheet | {"surreality": score, "touched": bool(sheet["touched"] or sheet["surreality"] or score)}


def reality(game: Game, sheet: State) -> int:
    return max(0, game.numbers["base_reality"] + int(sheet["surreality"]))


def psi_now(game: Game, sheet: State) -> int:
    """The Sousreal lose Psi for as long as they stay so. The score itself is never overwritten."""
    return max(0, int(sheet["psi"] + min(0, sheet["surreality"]) * game.numbers["psi_loss"]))


def full_pools(rules: Rules, sheet: State) -> dict[str, int]:
    """What each pool holds when it is full."""
    divisor = rules.game.numbers["pool_divisor"] if rules.rulings["reality_pool"] == "third" else 1
    return {
        "effort": sheet["effort"],
        "focus": sheet["focus"],
        "psi": psi_now(rules.game, sheet),
        "reality": max(0, sheet["surreality"]) // divisor,
    }


def rested(rules: Rules, sheet: State) -> State:
    """The fields of the four pools, full."""
    return {f"{pool}_points": full for pool, full in full_pools(rules, sheet).items()}


def regenerates(game: Game, sheet: State) -> bool:
    """Nothing comes back to one of the Sousreal whose Psi is gone."""
    return bool(sheet["surreality"] >= 0 or psi_now(game, sheet))


def minutes_gone(game: Game, sheet: State) -> float:
    """The Sousreal slip away once every pool is empty. The vanished are gone all day."""
    day = game.numbers["minutes_a_day"]
    if not reality(game, sheet):
        return day
    if sheet["surreality"] >= 0 or any(points(sheet, pool) for pool in POOLS):
        return 0
    minutes: float = -sheet["surreality"] * day / game.numbers["base_reality"]
    return int(minutes) if minutes == int(minutes) else minutes


def duration(minutes: float) -> str:
    hours, rest = divmod(round(minutes), MINUTES_AN_HOUR)
    return " ".join(filter(None, [f"{hours} h" if hours else "", f"{rest} min" if rest or not hours else ""]))


def minutes_by_the_text(game: Game, sheet: State) -> int:
    return min(game.numbers["minutes_a_day"], -int(sheet["surreality"]) * game.numbers["rounded_minutes"])


DERIVED: dict[str, Callable[[Rules, State], object]] = {
    "class": lambda _, sheet: class_of(sheet),
    "reality": lambda rules, sheet: reality(rules.game, sheet),
    "psi_now": lambda rules, sheet: psi_now(rules.game, sheet),
    "minutes_gone": lambda rules, sheet: minutes_gone(rules.game, sheet),
    "vanished": lambda rules, sheet: not reality(rules.game, sheet),
}


def notices(game: Game, sheet: State) -> Iterator[Notice]:
    """The class in words. Bad news is shown at the top of the sheet."""
    if not reality(game, sheet):
        yield Notice(VANISHED, Tone.BAD, "sousreal.md")
    elif sheet["surreality"] < 0:
        yield from _sousreal_notices(game, sheet)
    else:
        text = {
            "surreal": f"Surreal: the five aspects are yours, and disease cannot touch you. {RECOGNISES}",
            "real": "Real: you have no aspects, but reality points that you are given can boost your rolls.",
            "touched": f"Touched: you have no aspects now, and weirdness finds you. {RECOGNISES}",
        }[class_of(sheet)]
        yield Notice(text, rule="surreality.md", beside="minutes_gone")


def _sousreal_notices(game: Game, sheet: State) -> Iterator[Notice]:
    lost = "Reality points do not come back." if regenerates(game, sheet) else "No points come back at all."
    psi = f"Psi {sheet['psi']} counts as {psi_now(game, sheet)}"
    # The first sentence must fit a chip.
    yield Notice(f"Sousreal: Reality {reality(game, sheet)}. {psi}. {lost}", Tone.ODD, "sousreal.md")
    if minutes := minutes_gone(game, sheet):
        rounded = duration(minutes_by_the_text(game, sheet))
        text = f"Out of points. Gone for {duration(minutes)} a day (the text rounds to {rounded})."
        yield Notice(f"{text} A single point would keep you here.", Tone.BAD, "sousreal.md")
    else:
        text = f"Spend your last point and you start to slip out of reality. {RECOGNISES}"
        yield Notice(text, rule="sousreal.md", beside="minutes_gone")
