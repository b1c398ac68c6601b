"""The buttons on a result with which a player takes an offer or makes a choice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from htpy import details, p, span, summary
from markupsafe import Markup

from veneer.engine.language import N_, _
from veneer.engine.sheets.model.action import Action, action
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.moves.decisions import Decision, Option
from veneer.engine.sheets.moves.failures import RulesError, running
from veneer.engine.sheets.moves.play import MovePreview
from veneer.engine.sheets.moves.stakes import Chances
from veneer.engine.widgets.parts import box, group_title, hidden, move_button, rendered
from veneer.engine.widgets.sheet.moves import key_of
from veneer.engine.widgets.sheet.odds import small_print
from veneer.engine.widgets.sheet.view import View

LONGEST_SHORT, LONGEST_LABEL = 12, 24
"""Options with no longer a text and label than these stand side by side."""
LONGEST_NARROW_WORD = 9
"""A longer word would break if its button were one of three."""
ACROSS = {"v-wordy": 1, "v-pairs": 2, "": 3}
MOST_LINES = 3
UNFINISHED, INTERRUPTED = "_unfinished", "interrupted"
"""A control that the form has while a move awaits an answer, and its value once another move is tapped."""
FINISH_FIRST = N_("Finish this first, or undo it.")

Answer = Callable[[Decision, str], Action]


def decision_parts(view: View, decisions: Sequence[Decision], roll: str, answer: Answer) -> list[Markup]:
    """`roll` differs for each state that the move can be in, and `answer` gives a button's action."""
    parts = []
    for decision in decisions:
        style = "v-decision v-required" if decision.required else "v-decision"
        title = group_title(decision.title) if decision.title else None
        options = _options(view, decision, roll, answer)
        reminder = _reminder(view) if decision.required else None
        label = decision.title or (_("Choose {number}", number=1) if decision.required else _("Offers"))
        parts.append(box(style, "", reminder, title, *options, label=label))
    return parts


def _reminder(view: View) -> Markup:
    is_due = view.form.get(UNFINISHED) == INTERRUPTED
    return rendered(hidden(UNFINISHED, ""), p(class_="v-fault")[_(FINISH_FIRST)] if is_due else None)


def _options(view: View, decision: Decision, roll: str, answer: Answer) -> list[Markup]:
    """In a long list, an offer that can be taken in several ways is one line that unfolds."""

    def buttons(options: Sequence[Option]) -> Markup:
        drawn = (_button(view, option, answer(decision, option.key), roll) for option in options)
        return box(f"v-options {_width(options)}", "", *drawn)

    if len(decision.options) <= MOST_LINES * ACROSS[_width(decision.options)]:
        return [buttons(decision.options)]
    folds, loose = list[Markup](), list[Option]()
    for offer, group in groupby(decision.options, lambda option: option.offer):
        ways = list(group)
        if offer and len(ways) > 1:
            named = [replace(one, label=one.label.removeprefix(f"{offer}: ")) for one in ways]
            fold = details(class_="v-ways", id=f"{view.key}-ways-{key_of(roll, action(ways[0].key))}")
            folds.append(rendered(fold[summary[offer], buttons(named)]))
        else:
            loose += ways
    return [buttons(loose), *folds] if loose else folds


def _width(options: Sequence[Option]) -> str:
    if any(len(option.text) > LONGEST_SHORT or len(option.label) > LONGEST_LABEL for option in options):
        return "v-wordy"
    words = (word for option in options for word in option.label.split())
    return (
        "v-pairs" if len(options) in (2, 4) or max(map(len, words), default=0) > LONGEST_NARROW_WORD else ""
    )


def _button(view: View, option: Option, value: Action, roll: str) -> Markup:
    odds = None
    if option.stakes and view.sheet_type.layout.odds:
        seen = view.odds.preview((view.fingerprint, roll, option.key), partial(_preview, option))
        odds = small_print(key_of(f"{view.key} {roll}", value), seen, with_odds=True)
    about = span(class_="v-option-text")[option.text] if option.text else None
    return move_button(value, rendered(span[option.label], " ", about, " ", odds), "v-move")


def _preview(option: Option) -> MovePreview:
    try:
        with running(option.stakes):
            stakes = option.stakes() if option.stakes else ""
    except (RefusedError, RulesError) as refusal:
        return MovePreview(refusal=str(refusal))
    return MovePreview(str(stakes), chances=stakes if isinstance(stakes, Chances) else None)
