"""What follows from any change to a sheet, whether a move or a hand made it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from veneer.engine.sheets.model.layout import Layout
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.moves.dice_source import DiceSource, DieWantedError
from veneer.engine.sheets.moves.from_yaml.blocks import offers_of, run
from veneer.engine.sheets.moves.from_yaml.change_lines import of_other
from veneer.engine.sheets.moves.from_yaml.changed_sheets import ChangedSheets
from veneer.engine.sheets.moves.from_yaml.draft import OWN, Draft
from veneer.engine.sheets.moves.from_yaml.evaluating import filled
from veneer.engine.sheets.moves.from_yaml.grants import grant
from veneer.engine.sheets.moves.from_yaml.maximums import within_maximums
from veneer.engine.sheets.moves.from_yaml.rows import remove_leaving
from veneer.engine.sheets.moves.from_yaml.sheet_names import OTHER, sheet_names
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.sheets.moves.same_sheet import each_sheet_once
from veneer.engine.sheets.moves.turn import Outcome, Rules, Turn
from veneer.engine.sheets.moves.values import SheetValues

MOST_ROUNDS = 20


def concluded(draft: Draft, outcome: Outcome) -> Outcome:
    """The outcome with all that the draft has changed, once each sheet's standing rules have acted."""
    sheets = ChangedSheets(draft.turn.rules.game, draft.turn.state)
    with draft.outside_move():
        _follow(draft)
    sheets.take(sheets.own, draft)
    for __ in range(MOST_ROUNDS):
        if not (sheet := sheets.unsettled()):
            break
        before, after = (sheets.with_links(sheet, one) for one in (sheet.settled, sheet.now))
        theirs = Draft(replace(draft.turn, state=before, args={}, other=None), after)
        if sheet is sheets.own:
            _follow(theirs)
            draft.offers += theirs.offers
        else:
            _follow_elsewhere(theirs)
        draft.steps += theirs.steps
        sheets.take(sheet, theirs)
    changes = sheets.changes()
    return replace(
        outcome,
        changes=changes.pop(OWN),
        steps=[*outcome.steps, *draft.steps],
        offers=[*outcome.offers, *draft.offers],
        other=changes.pop(OTHER, {}),
        linked=changes,
    )


def _follow_elsewhere(draft: Draft) -> None:
    """On a sheet that did not move. Its name goes before whatever its rules say."""
    try:
        _follow(draft)
    except DieWantedError:
        raise
    except RefusedError as refusal:
        raise RefusedError(of_other(draft.state, str(refusal))) from None
    draft.steps = [type(step)(of_other(draft.state, step)) for step in draft.steps]


def _follow(draft: Draft) -> None:
    """A rule acts when its condition comes true, and again while its own effects bear on that."""
    rules, layout, before = draft.turn.rules, draft.layout, draft.turn.state
    grant(draft)
    remove_leaving(draft)
    spent = {rule for rule in layout.whenever if sheet_names(rules, before).holds(rule.when)}
    for __ in range(MOST_ROUNDS):
        names = sheet_names(rules, draft.state)
        holding = [rule for rule in layout.whenever if names.holds(rule.when)]
        spent.intersection_update(holding)
        if not (rule := next((rule for rule in holding if rule not in spent), None)):
            return
        draft.steps += [rule.label] * bool(rule.label)
        run(draft, rule)
        grant(draft)
        remove_leaving(draft)
        now = sheet_names(rules, draft.state)
        if all(now[name] == names[name] for name in names.parsed(rule.when).names):
            spent.add(rule)


def after_move(function: Callable[[Turn], Outcome], turn: Turn) -> Outcome:
    """A move that is written in Python, and then the sheet's standing rules."""
    outcome = each_sheet_once(turn, function(turn))
    draft = Draft(turn, turn.state | outcome.changes, turn.other and turn.other | outcome.other)
    for name, changes in outcome.linked.items():
        draft.put(name, draft.sheet(name) | changes)
    return concluded(draft, outcome)


def after_hand(rules: Rules, before: SheetValues, after: SheetValues) -> Outcome:
    draft = Draft(Turn(rules, before, {}, DiceSource()), within_maximums(rules, before, after, by_hand=True))
    return concluded(draft, Outcome(""))


def notices(layout: Layout, rules: Rules, values: SheetValues) -> Iterator[Notice]:
    draft = Draft(Turn(rules, values, {}, DiceSource([])), values)
    for one in layout.notices:
        if (names := draft.names()).holds(one.when):
            yield Notice(filled(draft, one.text, names), one.tone, offers=offers_of(draft, one.then))
