"""What a player may do once the dice have fallen: pay to change the roll, or throw some dice again."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import islice, product, takewhile
from math import prod
from typing import NamedTuple

from veneer.engine.dice import DiceError, Die
from veneer.engine.dice.names import rounded_down
from veneer.engine.language import _, ngettext
from veneer.engine.sheets.model.blocks import DeclaredOffer, DeclaredOutcome
from veneer.engine.sheets.model.fields import NumberField, State, TickField
from veneer.engine.sheets.model.layout import Move
from veneer.engine.sheets.model.words import as_typed, label_of, listed
from veneer.engine.sheets.moves.decisions import Option
from veneer.engine.sheets.moves.from_yaml.blocks import is_open, run_paid
from veneer.engine.sheets.moves.from_yaml.chances import stakes, totals
from veneer.engine.sheets.moves.from_yaml.draft import Draft
from veneer.engine.sheets.moves.from_yaml.effects import assign
from veneer.engine.sheets.moves.from_yaml.evaluating import rolled
from veneer.engine.sheets.moves.from_yaml.names import Names
from veneer.engine.sheets.moves.from_yaml.options import on_offer
from veneer.engine.sheets.moves.from_yaml.prices import can_pay, price, price_text
from veneer.engine.sheets.moves.from_yaml.rerolls import THROW, choosable_dice, chosen_dice, fitting_dice
from veneer.engine.sheets.moves.from_yaml.roll_plan import DieAt, MadeRoll
from veneer.engine.sheets.moves.stakes import Chances

MOST_OPTIONS = 200
SURE = Fraction(1)
Used = set[tuple[str, object]]
"""Each row or option that an offer has been taken with, after its argument's name."""


class Candidate(NamedTuple):
    name: str
    args: State
    option: Option


def with_offers(draft: Draft, move: Move, made: MadeRoll) -> MadeRoll:
    """The roll once the player has taken what offers they like."""
    used = Used()
    while True:
        left = (name for name, offer in move.offers.items() if offer.repeat or not draft.worked[name])
        candidates = {
            one.option.key: one for name in left for one in _candidates(draft, move, name, made, used)
        }
        if (key := draft.turn.decide("", [one.option for one in candidates.values()])) is None:
            return made
        name, args, option = candidates[key]
        offer = move.offers[name]
        with draft.having(offer.asks, args):
            again = fitting_dice(offer.reroll, made.rolling)
            if choosable_dice(offer.reroll, made.rolling):
                throw = partial(_throw_option, draft, offer, _counted(draft, name, made), again)
                if (chosen := chosen_dice(draft.turn, offer.reroll, made.rolling, throw)) is None:
                    return made
                if not chosen:
                    continue
                again = again | chosen
            made = _taken(draft, name, offer, option.label, made, again)
        used |= {(ask, value) for ask, value in args.items() if isinstance(value, str)}


def _counted(draft: Draft, name: str, made: MadeRoll) -> MadeRoll:
    """The roll, with its formulas told that this offer is taken once more."""
    names = made.rolling.names | {name: draft.worked[name] + 1}
    return made._replace(rolling=replace(made.rolling, names=names))


def _taken(
    draft: Draft, name: str, offer: DeclaredOffer, label: str, made: MadeRoll, again: set[DieAt]
) -> MadeRoll:
    throws, names = made.rolling.throws, draft.opening_names(offer)
    old = [one.value for stage in throws for at, one in enumerate(throws[stage]) if (stage, at) in again]
    draft.steps.append(
        ngettext(
            "{label}: {faces} thrown again",
            "{label}: {faces} thrown again",
            len(old),
            label=label,
            faces=listed(map(str, old)),
        )
        if old
        else label
    )
    values = {key: rounded_down(rolled(draft, text, names, label)) for key, text in offer.change.items()}
    rolling = _counted(draft, name, made).changed(values, again)
    early = {key: names[key] for key in offer.early}
    assign(draft, price(draft, offer.pay, names))
    made = rolling.made(partial(draft.turn.dice.face, stakes=partial(stakes, (rolling, SURE))))
    draft.worked |= made.worked | {name: draft.worked[name] + 1}
    with draft.restoring("worked"):
        draft.worked = draft.worked | early
        run_paid(draft, offer)
    return made


def _throw_option(
    draft: Draft, offer: DeclaredOffer, made: MadeRoll, again: set[DieAt], chosen: set[DieAt]
) -> Option:
    at_stake = partial(_stakes, made, offer, draft.opening_names(offer), again | chosen)
    return Option(
        THROW,
        ngettext("Throw {count} again", "Throw {count} again", len(chosen)),
        price_text(draft, offer),
        at_stake,
    )


def _candidates(draft: Draft, move: Move, name: str, made: MadeRoll, used: Used) -> Iterator[Candidate]:
    """What cannot be afforded, or would change nothing, is left out. So is a dearer way to the same end."""
    offer, made = move.offers[name], _counted(draft, name, made)
    again, is_chosen = fitting_dice(offer.reroll, made.rolling), choosable_dice(offer.reroll, made.rolling)
    if offer.reroll and not (again or is_chosen):
        return
    reached: dict[tuple[str, ...], set[object]] = {}
    every_way = product(*(_values(draft, offer, ask, used).items() for ask in offer.asks))
    for picked in islice(every_way, MOST_OPTIONS):
        args = dict(zip(offer.asks, (value for value, __ in picked), strict=True))
        with draft.having(offer.asks, args), suppress(DiceError):
            if not is_open(draft, offer):
                continue
            names = draft.opening_names(offer)
            if after := _certain_result(offer, made, names):
                besides_amounts = tuple(value for value in args.values() if isinstance(value, str))
                ends = reached.setdefault(besides_amounts, {_end(move, offer, made)})
                if (end := _end(move, offer, after)) in ends:
                    continue
                ends.add(end)
            key = " ".join([name, *map(as_typed, args.values())])
            words = ", ".join(label for __, label in picked if label)
            title = label_of(name, offer.label)
            label = ": ".join(filter(None, (title, words)))
            at_stake = None if is_chosen else partial(_stakes, made, offer, names, again)
            yield Candidate(name, args, Option(key, label, price_text(draft, offer), at_stake, title))


def _values(draft: Draft, offer: DeclaredOffer, name: str, used: Used) -> dict[object, str]:
    """Each value that an offer's argument may take, with its words."""
    if isinstance(ask := offer.asks[name], NumberField):
        amounts = range(1 if ask.min is None else ask.min, ask.high + 1, ask.step)[:MOST_OPTIONS]
        # Where the amount is itself the price, none above the first that is too dear need be tried.
        purses = [key for key, formula in offer.pay.items() if formula == name and "." not in key]
        names = draft.names()
        affordable = takewhile(lambda one: can_pay(draft, dict.fromkeys(purses, str(one)), names), amounts)
        return {amount: str(amount) for amount in affordable}
    if isinstance(ask, TickField):
        return {False: "", True: label_of(name, ask.label)}
    options = on_offer(draft.layout, name, ask, draft.state, draft.names())
    return {key: label for key, label in options.items() if key and (name, key) not in used}


def _certain_result(offer: DeclaredOffer, made: MadeRoll, names: Names) -> MadeRoll | None:
    """For an offer that changes the roll and throws no dice."""
    formulas = {name: names.parsed(text) for name, text in offer.change.items()}
    if offer.reroll or not formulas or any(map(names.rolls_dice, formulas.values())):
        return None
    return made.changed({name: names.total(formula) for name, formula in formulas.items()}).made(_no_die)


def _no_die(die: Die) -> int:
    raise DiceError(_("A change cannot bring in a {die}.", die=die.name))


def _end(move: Move, offer: DeclaredOffer, made: MadeRoll) -> object:
    """All that matters of a result. A total matters by itself if a further offer could add to it."""
    if made.outcome and any(isinstance(ask, NumberField) for ask in offer.asks.values()):
        return made.outcome
    others = (one for one in move.offers.values() if one is not offer)
    adds_up = offer.repeat or any(one.change.keys() & offer.change.keys() for one in others)
    if adds_up or not made.outcome:
        return made.outcome, *made.worked.values()
    named = _named_after(move, made.outcome)
    return made.outcome, *(value for name, value in made.worked.items() if name.casefold() in named)


@cache
def _named_after(move: Move, outcome: DeclaredOutcome) -> frozenset[str]:
    """The names that a move may use once its outcome is known, in small letters."""
    blocks = (*outcome.inner, *move.every.values(), *move.choices.values(), *move.steps)
    texts = [*replace(move, let={}).formulas, *outcome.formulas]
    texts += [text for block in blocks for text in block.all_formulas]
    return frozenset(re.findall(r"\w+", " ".join(texts).casefold()))


def _stakes(made: MadeRoll, offer: DeclaredOffer, names: Names, again: set[DieAt]) -> str | Chances:
    """An outcome that is certain is given by its label alone."""
    try:
        each = [totals(names.parsed(formula), names) for formula in offer.change.values()]
    except DiceError:
        return ""
    if not (each or again) or prod(map(len, each)) > MOST_OPTIONS:
        return ""
    rollings = []
    for values in product(*each):
        chance = prod((chances[value] for chances, value in zip(each, values, strict=True)), start=SURE)
        rollings.append((made.changed(dict(zip(offer.change, values, strict=True)), again), chance))
    found = stakes(*rollings)
    shares = found.shares if isinstance(found, Chances) else ()
    return next((one.label for one in shares if one.chance == 1), found)
