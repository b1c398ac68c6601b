"""Which known name a word in a formula is."""

from collections.abc import Collection

from veneer.engine.dice.tree import OPTION_NAME


def spelling(word: str, known: frozenset[str]) -> str | None:
    """A choice's name may follow a dot, as in ticks.skill, to stand for the option that is chosen."""
    if name := _in_any_case(word, known):
        return name
    whole, dot, choice = word.rpartition(".")
    if not (dot and (chosen := _in_any_case(f"{choice}.{OPTION_NAME}", known))):
        return None
    found = _in_any_case(whole, {name.rpartition(".")[0] for name in known})
    return found and f"{found}.{chosen.rpartition('.')[0]}"


def _in_any_case(word: str, known: Collection[str]) -> str | None:
    if word in known:
        return word
    return min((name for name in known if name.casefold() == word.casefold()), default=None)
