"""A sheet's standing rules and notices."""

from contextlib import suppress

from veneer.engine.dice import DiceError
from veneer.engine.sheets.model.fields.texts import HAS_DICE
from veneer.engine.sheets.model.tables import references
from veneer.engine.sheets.model.words import quoted
from veneer.engine.sheets.moves.from_yaml.names import spellings
from veneer.engine.sheets.moves.from_yaml.sheet_names import HAS
from veneer.macros.data.checks import formulas
from veneer.macros.data.checks.blocks import check_inner, check_then, check_unasked
from veneer.macros.data.checks.scope import Scope
from veneer.macros.data.paths import DataPath


def check_standing(scope: Scope, where: DataPath) -> None:
    for index, rule in enumerate(scope.layout.whenever):
        check_inner(rule, scope, at := where / "whenever" / index)
        check_unasked(rule, "A standing rule", at)
        if not rule.when:
            at.problem("This standing rule has no condition.", "Add `when:` to it.")
        elif far := next((name for name in _read_by(rule.when, scope) if _is_linked(name, scope)), ""):
            at.problem(
                f"This rule would miss a change to {quoted(far)}: it acts only when its own sheet changes.",
                "Make it a notice, whose `then` offers a move, or put the rule on the linked sheet.",
            )
        if rule.pay:
            (at / "pay").problem("A standing rule acts even if it cannot be paid for.", "Use `effects`.")
    for index, notice in enumerate(scope.layout.notices):
        formulas.condition(scope, notice.when, (at := where / "notices" / index) / "when")
        formulas.text(scope, notice.text, at / "text")
        check_then(notice.then, scope, at / "then")
        if any(one in scope.game.tables or HAS_DICE.search(one) for one in references(notice.text)):
            (at / "text").problem(
                "A notice cannot roll, since it would change at every tap.", "Roll in a move."
            )


def _read_by(condition: str, scope: Scope) -> list[str]:
    """The names in a condition, and in the derived values that it leads to."""
    layout, waiting, found = scope.layout, [condition], list[str]()
    columns = {name: 1 for one in layout.lists.values() for name in spellings(tuple(one.columns.items()))}
    for text in waiting:
        with suppress(DiceError):
            for name in sorted((scope.names | columns).parsed(text).names.difference(found)):
                found.append(name)
                if derived := layout.derived.get(name):
                    waiting += [derived.formula, *derived.cases, *derived.cases.values()]
                elif field := layout.fields.get(name):
                    waiting += [key for key in field.options if key in layout.derived]
    return found


def _is_linked(name: str, scope: Scope) -> bool:
    """Whether it is a linked sheet's value, or counts an entry that is gained from one."""
    whole, dot, part = name.partition(".")
    return bool(dot and whole in scope.layout.links) or any(
        whole == HAS and field in link.gains and part in catalogue.entries
        for link in scope.layout.links.values()
        for field, _, catalogue in scope.game.sheets[link.link].holders
    )
