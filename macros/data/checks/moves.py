"""A move's references, formulas, outcomes and effects."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from math import inf, isinf

from veneer.engine.dice import Thrown, Value
from veneer.engine.sheets.model.blocks import DeclaredOffer
from veneer.engine.sheets.model.fields import (
    ChoiceField,
    Field,
    ListField,
    NumberField,
    RowField,
    TickField,
    of_type,
)
from veneer.engine.sheets.model.layout import Move
from veneer.engine.sheets.model.ranges import range_of
from veneer.engine.sheets.model.words import quoted
from veneer.engine.sheets.moves.from_yaml.rerolls import ALL, CHOSEN, KEEP, THROW
from veneer.engine.sheets.moves.from_yaml.roll_plan import ROLL, ROLL_NAMES
from veneer.engine.sheets.moves.from_yaml.sheet_names import OTHER
from veneer.engine.sheets.moves.from_yaml.whole_move import PRICE_NAMES
from veneer.macros.data.checks import formulas
from veneer.macros.data.checks.blocks import (
    check_block,
    check_inner,
    check_unasked,
    check_working,
    with_early,
)
from veneer.macros.data.checks.fields import (
    PAGE_CONTROLS,
    PAGE_MOVES,
    check_conditions,
    check_fields,
    check_name,
)
from veneer.macros.data.checks.scope import Scope
from veneer.macros.data.formula_words import named_in
from veneer.macros.data.paths import DataPath

ROLLED: dict[str, Value] = {ROLL: 1, "faces": (1,), "kept": (1,)}
VERDICTS = ("pass", "passed", "success", "true", "yes", "fail", "failed", "failure", "false", "no")
FACES = re.compile(r"(?:sum|count|min|max)\( *(faces|kept)\b", re.IGNORECASE)
ONLY_NUMBERS = re.compile(r"(?:[\W\d]|or|and)+")


def check_move(name: str, scope: Scope, where: DataPath) -> None:
    layout, game = scope.layout, scope.game
    move = layout.moves[name]
    check_name(name, where, PAGE_MOVES)
    for index, used in enumerate(move.uses):
        (where / "uses" / index).refers("shared ask or field", used, layout.asks | layout.fields)
    asks = game.arguments(layout, move)
    if move.each:
        buttons = [key for key, ask in asks.items() if isinstance(ask, ChoiceField | TickField | NumberField)]
        (where / "each").refers("choice or number argument", move.each, buttons)
    check_fields(game, move.asks, where / "asks", PAGE_CONTROLS)
    check_conditions(move.asks, scope, where / "asks")
    if listed := layout.list_of(name):
        scope = replace(scope.with_row(layout.lists[listed]), tapped=listed)
    scope = replace(scope, later=frozenset(move.let))
    formulas.condition(scope, move.when, where / "when")
    if move.calculator:
        (where / "calculator").refers("calculator", move.calculator, game.calculators)
        scope = scope.with_names(dict.fromkeys(PRICE_NAMES, 1))
    for against in [scope.with_sheet(OTHER, kind) for kind in move.against] or [scope]:
        _check_play(move, _asking(asks, against), where)


def _asking(asks: Mapping[str, Field], scope: Scope) -> Scope:
    """A choice between fields can be changed in place of the one that is chosen."""
    for key, ask in of_type(asks, RowField).items():
        scope = scope.with_row(scope.layout.lists.get(ask.row, ListField()), key)
    targets = scope.targets
    chosen = {
        key: targets[next(iter(ask.options))]
        for key, ask in asks.items()
        if ask.options and ask.options.keys() <= targets.keys()
    }
    return replace(scope.with_fields(asks), targets={**chosen, **targets})


def _check_play(move: Move, scope: Scope, where: DataPath) -> None:
    opening = with_early(move, replace(scope, later=scope.later.union(move.offers)), where)
    for condition, reason in move.needs.items():
        formulas.condition(opening, condition, where / "needs" / condition)
        formulas.text(opening, reason, where / "needs" / condition)
    for name, text in move.pay.items():
        formulas.amount(opening, text, where / "pay" / name)
    for name in move.offers:
        check_name(name, at := where / "offers" / name, (THROW, KEEP))
        if name in scope.names or name in (*move.let, *move.choices, *ROLL_NAMES):
            at.problem(
                f"The name {quoted(name)} is taken.", "Give the offer another. Its `label` can stay the same."
            )
    scope = scope.guarded_by(move.when, *move.needs).with_names(dict.fromkeys(move.offers, 0))
    scope = _after_roll(move, scope, where)
    _check_faces(move, scope, where / "roll")
    for name, offer in move.offers.items():
        _check_offer(move, offer, scope, where / "offers" / name)
    _check_outcomes(move, scope, where / "outcomes")
    check_block(move, scope, where)


def _check_offer(move: Move, offer: DeclaredOffer, scope: Scope, where: DataPath) -> None:
    check_fields(scope.game, offer.asks, where / "asks", PAGE_CONTROLS)
    check_conditions(offer.asks, scope, where / "asks")
    for name, ask in offer.asks.items():
        if name in (*move.offers, *move.let):
            cause = f"The name {quoted(name)} is taken by an offer or a working value."
            (where / "asks" / name).problem(cause, "Give what is asked for a name of its own.")
        if not isinstance(ask, ChoiceField | TickField | NumberField):
            cause = f"An offer gives a button for each value, so it cannot ask for a {ask.type}."
            (where / "asks" / name).problem(cause, "Make it a number, a choice or a `row`.")
    scope, stages = _asking(offer.asks, scope), [*move.let, *[ROLL] * bool(move.roll)]
    check_inner(offer, scope, where)
    check_unasked(offer, "An offer", where)
    for name, which in offer.reroll.items():
        at = where / "reroll" / name
        if at.refers("roll or working value", name, stages) and not isinstance(scope.names[name], Thrown):
            at.problem(f"{quoted(name)} has no dice of its own.", "Name the working values that roll them.")
        if which != ALL and not (CHOSEN.fullmatch(which) or range_of(which)):
            at.problem(
                f"{quoted(which)} does not say which dice.",
                "Write all, a range such as 2-5, chosen or chosen 1.",
            )
    for name, text in offer.change.items():
        (where / "change" / name).refers("roll or working value", name, stages)
        formulas.formula(with_early(offer, scope, where), text, where / "change" / name)


def _after_roll(move: Move, scope: Scope, where: DataPath) -> Scope:
    """Check the working values and the roll, each with the names that come before it."""
    rolled: dict[str, Value] = dict(ROLLED) if move.roll else {}
    waiting = bool(move.roll)

    for name, formula in move.let.items():
        expression, sample = check_working(name, formula, scope.with_names(rolled), where / "let" / name)
        if waiting and expression and expression.names & rolled.keys():
            rolled[ROLL], waiting = formulas.stage(scope, move.roll, where / "roll")[1], False
        scope = scope.with_names({name: sample})
    if waiting:
        rolled[ROLL] = formulas.stage(scope, move.roll, where / "roll")[1]
    return scope.with_names(rolled)


def _check_faces(move: Move, scope: Scope, where: DataPath) -> None:
    """A roll that only adds up working values has no faces, so a test of them would always fail."""
    if not move.roll or isinstance(scope.names[ROLL], Thrown):
        return
    pools = [name for name in move.let if isinstance(scope.names[name], Thrown)]
    pools = [name for name in pools if named_in(move.roll, [name])] or pools
    if pools and (used := FACES.search(" ".join(move.all_formulas))):
        where.problem(
            f"{quoted(used[1])} is always empty here: it has only the dice that are written in `roll`.",
            f"Move the dice there, or look at a working value's, as in count({pools[0]} = 1).",
        )


def _check_outcomes(move: Move, scope: Scope, where: DataPath) -> None:
    spans = []
    for index, outcome in enumerate(move.outcomes):
        at = where / index
        check_block(outcome, scope.guarded_by(outcome.when), at, move.choices)
        if outcome.pay:
            (at / "pay").problem("An outcome happens even if it cannot be paid for.", "Use `effects`.")
        # One with no label has been reported already.
        if index and move.outcomes[index - 1].label and not move.outcomes[index - 1].when:
            cause = "This outcome can never happen, as the one before it has no `when`."
            at.problem(cause, "Put the one with no `when` last.")
        if (span := range_of(outcome.when)) is None:
            _check_condition(outcome.when, scope, at / "when")
        elif not move.roll:
            (at / "when").problem("A range needs a roll.", "Give the move a `roll`, or write a condition.")
        elif span[0] > span[1]:
            cause = f"The range {quoted(outcome.when)} runs backwards."
            (at / "when").problem(cause, "Write it low to high.")
        else:
            spans.append((*span, index))
    _check_ranges(move, spans, where)


def _check_condition(when: str, scope: Scope, where: DataPath) -> None:
    if ONLY_NUMBERS.fullmatch(when):
        fix = "Write a range like 4-5, 10+ or 6-, or a condition like roll = 1 or count(faces = 6) >= 2."
        where.problem(f"{quoted(when)} is neither a range nor a condition on anything.", fix)
    elif when.lower() in VERDICTS and not named_in(when, scope.names):
        fix = "A roll that is a test gives 1 if it passes and 0 if it fails: write 1 or 0 here."
        where.problem(f"{quoted(when)} is neither a range nor a name.", fix)
    else:
        formulas.condition(scope, when, where)


def _check_ranges(move: Move, spans: list[tuple[float, float, int]], where: DataPath) -> None:
    """Open ranges may overlap, as in 10+ and then 7+, so long as each can be reached."""
    hidden = [
        index
        for low, high, index in spans
        if any(at < index and a <= low and high <= b for a, b, at in spans)
    ]
    for index in hidden:
        cause = "This outcome can never happen, as an earlier range overlaps all of it."
        (where / index).problem(cause, "Move it up, or narrow the earlier one.")
    reached = -inf
    for (low, high, _), (next_low, next_high, index) in pairwise(sorted(spans)):
        reached = max(reached, high)
        if next_low > reached + 1 and len(spans) == len(move.outcomes):
            gap = f"{reached + 1:.0f}" + (f"-{next_low - 1:.0f}" if next_low > reached + 2 else "")
            (where / index).problem(f"There is a gap: no outcome covers {gap}.", "Widen a range, or add one.")
        elif low < next_low <= high < next_high and not isinf(low) and not hidden:
            cause = f"This range overlaps another at {next_low:.0f}."
            (where / index).problem(cause, "Change one of them, so that each roll has one outcome.")
