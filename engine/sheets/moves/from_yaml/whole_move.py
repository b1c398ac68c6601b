"""Plays a move from its YAML: needs, bonuses, working values and roll, offers, outcome, effects, text."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

from veneer.engine.dice import Expression, Thrown, Value, roll
from veneer.engine.language import _, in_sentence
from veneer.engine.sheets.model.blocks import Block, DeclaredOutcome
from veneer.engine.sheets.model.fields import DiceField, Field
from veneer.engine.sheets.model.layout import CREATE, Layout, Move
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.model.words import label_of, with_runs_joined
from veneer.engine.sheets.moves.from_yaml.blocks import change, finish, pay, work_out
from veneer.engine.sheets.moves.from_yaml.bonuses import apply_bonuses
from veneer.engine.sheets.moves.from_yaml.chances import stakes
from veneer.engine.sheets.moves.from_yaml.creation import create, fill_tracks
from veneer.engine.sheets.moves.from_yaml.draft import TAPPED, Draft, RowAt
from veneer.engine.sheets.moves.from_yaml.evaluating import filled
from veneer.engine.sheets.moves.from_yaml.names import Names
from veneer.engine.sheets.moves.from_yaml.offers import with_offers
from veneer.engine.sheets.moves.from_yaml.picking import UndecidedError
from veneer.engine.sheets.moves.from_yaml.prices import price
from veneer.engine.sheets.moves.from_yaml.roll_plan import ROLL, MadeRoll, RollState, has_thrown, roll_plan_of
from veneer.engine.sheets.moves.from_yaml.rows import remove_leaving
from veneer.engine.sheets.moves.from_yaml.standing import concluded
from veneer.engine.sheets.moves.from_yaml.sums import sum_of
from veneer.engine.sheets.moves.turn import Outcome, Turn, Working

PRICE_NAMES = ("price", "extra")


def play(layout: Layout, move_name: str, asks: dict[str, Field], turn: Turn) -> Outcome:
    move, listed = layout.moves[move_name], layout.list_of(move_name)
    draft = Draft(turn, turn.state, turn.other, creating=move_name == CREATE)
    draft.take(asks, turn.args, RowAt(listed, turn.args["row"]) if listed else None)
    subject, made, text = _subject(draft, move), None, ""
    _price(draft, move)
    _check_needs(draft, move, move_name)
    with suppress(UndecidedError):
        if draft.creating:
            create(draft, move)
        made = _roll(draft, move, move_name)
        text = _carry_out(draft, move, made.outcome)
    remove_leaving(draft)
    outcome, label = made.outcome if made else None, label_of(move_name, move.label)
    if outcome:
        headline = outcome.label
    elif draft.creating:
        headline = draft.state["name"] or _("A new {kind}", kind=in_sentence(layout.title))
    elif made and ROLL in made.rolls:
        headline = f"{subject or label}: {made.rolls[ROLL].verdict}"
    else:
        headline = f"{label}: {subject}" if listed and subject else label
    promised = [outcome.label, *draft.foreseen] if outcome else draft.foreseen
    return concluded(
        draft,
        Outcome(
            headline,
            result=_result(draft.worked, outcome, text),
            tone=outcome.tone if outcome else Tone.PLAIN,
            hint="" if draft.creating else " · ".join(with_runs_joined(promised)),
            public=outcome.label if outcome else "",
            sum=sum_of(draft, made) if made else "",
        ),
    )


def _carry_out(draft: Draft, move: Move, outcome: DeclaredOutcome | None) -> str:
    """Give the text, which tells of the sheet as the move leaves it but goes before anything chosen."""
    parts: list[Block] = [move, outcome] if outcome else [move]
    change(draft, move)
    if outcome:
        work_out(draft, outcome.let)
        change(draft, outcome)
    before_choices = len(draft.steps)
    with suppress(UndecidedError):
        for part in parts:
            finish(draft, part, move.choices)
    if draft.creating:
        # The effects may have moved a maximum.
        fill_tracks(draft)
    if text := " ".join(filled(draft, part.text, draft.names()) for part in parts if part.text):
        has_choices = any(part.choose or part.steps for part in parts)
        draft.steps.insert(before_choices if has_choices else len(draft.steps), text)
    return text


def _subject(draft: Draft, move: Move) -> str:
    """What the move is made with: the tapped row, or the option on its button."""
    if (which := TAPPED if TAPPED in draft.rows else move.each) in draft.rows:
        listed, row = draft.row(which)
        if not listed.is_in_use(row):
            raise RefusedError(_("This row is empty."))
        return listed.title_of(row)
    return draft.asks[move.each].options.get(draft.turn.args[move.each], "") if move.each else ""


def _price(draft: Draft, move: Move) -> None:
    if move.calculator:
        priced = draft.turn.rules.game.calculators[move.calculator].price(draft.turn.args)
        draft.worked |= dict(zip(PRICE_NAMES, (priced.total, priced.extra), strict=True))
        draft.steps.append(Working(_("Price: {working}", working=priced.working)))


def _opening_names(draft: Draft, move: Move, move_name: str) -> Names:
    """Working values that are wanted before the roll have the bonuses that they will have in it."""
    if not move.early:
        return draft.names()
    trial = replace(draft, steps=[], boosts={}, worked=draft.worked | dict.fromkeys(move.offers, 0))
    names = trial.names()
    shifts = apply_bonuses(trial, move_name, roll_plan_of(move, names.known, names.keeps_highest))
    return trial.names().with_formulas(move.early, shifts)


def _check_needs(draft: Draft, move: Move, move_name: str) -> None:
    names = _opening_names(draft, move, move_name)
    for condition, reason in move.needs.items():
        if not names.holds(condition):
            raise RefusedError(
                filled(draft, reason, names) or _("This needs {condition}.", condition=condition)
            )
    if move.pay:
        price(draft, move.pay, names)
    place = draft.place(move.roll) if move.roll in names and "." not in move.roll else None
    lone = draft.asks.get(move.roll) or (place.declared if place else None)
    if isinstance(lone, DiceField) and not isinstance(names[move.roll], Expression):
        raise RefusedError(
            _("{label} has no dice. Write some, such as d6.", label=label_of(move.roll, lone.label))
        )


def _roll(draft: Draft, move: Move, move_name: str) -> MadeRoll:
    draft.worked |= dict.fromkeys(move.offers, 0)
    names = draft.names()
    plan = roll_plan_of(move, names.known, names.keeps_highest)
    shifts = apply_bonuses(draft, move_name, plan)
    rolling, dice = RollState(plan, draft.names() if draft.boosts else names, shifts), draft.turn.dice
    made = rolling.made(partial(dice.face, stakes=partial(stakes, (rolling, Fraction(1)))))
    draft.worked |= made.worked
    before, pools, shown = draft.steps, draft.turn.rules.game.pools, len(dice.rolls)
    draft.steps = []
    pay(draft, move)
    if move.offers:
        made = with_offers(draft, move, made)
    thrown = {name: one for name, one in made.rolls.items() if has_thrown(one)}
    for name, rolled in reversed(thrown.items()):
        dice.show(rolled, name if len(thrown) > 1 or name in pools else "", at=shown)
    working = [
        one.working if name == ROLL else f"{label_of(name)}: {one.working}"
        for name, one in made.rolls.items()
    ]
    draft.steps = [*before, *map(Working, (*working, *_reason(made))), *draft.steps]
    return made


def _reason(made: MadeRoll) -> list[str]:
    """Why this outcome: its condition with the values in it, or else the last condition that failed."""
    plan = made.rolling.plan
    if not made.outcome or ROLL not in made.rolls:
        return []
    test = next(filter(None, reversed(plan.tests[: plan.outcomes.index(made.outcome) + 1])), None)
    if not isinstance(test, Expression):
        return []
    tested = roll(test, names=made.rolling.names | made.worked)
    return [f"{''.join(map(str, tested.parts))}: {_('yes') if tested.total else _('no')}"]


def _result(worked: Mapping[str, Value], outcome: DeclaredOutcome | None, text: str) -> Mapping[str, object]:
    values = {
        name: list(one) if isinstance(one, tuple) else one.total if isinstance(one, Thrown) else one
        for name, one in worked.items()
    }
    return values | ({"outcome": outcome.label} if outcome else {}) | ({"text": text} if text else {})
