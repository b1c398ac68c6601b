"""A roll's sum as a player would say it, and what it had to meet: 14 + Might 3 = 17 against Armour 15."""

import re
from collections.abc import Iterator
from functools import lru_cache

from veneer.engine.dice import DiceError, Expression
from veneer.engine.dice.expression import echo
from veneer.engine.dice.operations import COMPARISONS
from veneer.engine.dice.tree import Chain, Name, Node, walk
from veneer.engine.language import _
from veneer.engine.sheets.model.words import figure
from veneer.engine.sheets.moves.from_yaml.draft import Draft
from veneer.engine.sheets.moves.from_yaml.names import Names
from veneer.engine.sheets.moves.from_yaml.roll_plan import ROLL, ROLL_NAMES, MadeRoll, RollPlan

SIGNS = {"+": 1, "-": -1}


def sum_of(draft: Draft, made: MadeRoll) -> str:
    """Empty if it would say no more than the dice do."""
    said, nodes = _added(draft, made), _targets(made.rolling.plan)
    if not nodes:
        return said
    rolled, names = made.rolls[ROLL], made.rolling.names | made.worked
    known = ((_label(draft, node), _known(names, node)) for node in nodes)
    targets = ", ".join(f"{label} {figure(value)}".strip() for label, value in known if value is not None)
    total = rolled.total if rolled.compared is None else rolled.compared
    return _("{roll} against {target}", roll=said or figure(total), target=targets) if targets else said


@lru_cache(maxsize=512)
def _targets(plan: RollPlan) -> list[Node]:
    """What the roll is compared with, unless that is a fixed number. A skill goes before half of it."""
    formula = dict(plan.stages).get(ROLL)
    if not formula:
        return []
    if formula.meaning == "test" and isinstance(formula.core, Chain):
        found = [formula.core.rest[0][1]]
    else:
        found = [node for test in plan.tests if isinstance(test, Expression) for node in _compared(test)]
    varying = {echo(node): node for node in found if _is_varying(node)}.values()
    return [node for node in varying if isinstance(node, Name)] or [*varying][-1:]


def _compared(test: Expression) -> Iterator[Node]:
    for node in walk(test.root):
        if isinstance(node, Chain) and node.rest[0][0] in COMPARISONS:
            sides = node.first, node.rest[0][1]
            yield from (other for one, other in (sides, sides[::-1]) if echo(one) == ROLL)


def _is_varying(node: Node) -> bool:
    used = {one.name for one in walk(node) if isinstance(one, Name)}
    return bool(used) and used.isdisjoint(ROLL_NAMES)


def _added(draft: Draft, made: MadeRoll) -> str:
    """Empty unless the roll adds up several terms. The dice come first, as one number."""
    rolled = made.rolls.get(ROLL)
    root = rolled.expression.root if rolled else None
    if not (rolled and isinstance(root, Chain) and root.rest[0][0] in SIGNS) or rolled.fraction:
        return ""
    names, terms = made.rolling.names | made.worked, list[tuple[str, int]]()
    for sign, node in (("+", root.first), *root.rest):
        if (value := _known(names, node)) is not None:
            terms.append((_label(draft, node), SIGNS[sign] * value))
    shift = made.rolling.shifts.get(ROLL, 0)
    dice = rolled.total - shift - sum(value for __, value in terms)
    terms = [term for term in (("", dice), *terms, ("", shift)) if term[1]]
    if len(terms) < 2:
        return ""
    words = (word for label, value in terms for word in ("+" if value > 0 else "−", label, str(abs(value))))
    said = re.sub(r"^\+ |(?<=^−) (?=\d)", "", " ".join(filter(None, words)))
    return f"{said} = {figure(rolled.total)}"


def _known(names: Names, node: Node) -> int | None:
    """None for a term that throws dice."""
    try:
        formula = names.parsed(echo(node))
        return None if names.rolls_dice(formula) else names.total(formula)
    except DiceError:
        return None


def _label(draft: Draft, node: Node) -> str:
    """An argument that stands for a stat has that stat's label. A working value has none."""
    name = node.name if isinstance(node, Name) else ""
    options = draft.asks[name].options if name in draft.asks else {}
    return options.get(str(draft.args.get(name))) or draft.label(name)
