"""Rolls an expression, remembering every die."""

from collections.abc import Sequence
from dataclasses import replace

from veneer.engine.dice.die import Die, Source, system_source
from veneer.engine.dice.errors import DiceError, Span
from veneer.engine.dice.expression import Expression, Names, echo, pieces
from veneer.engine.dice.limits import MOST_THROWS
from veneer.engine.dice.names import (
    Scalar,
    as_amount,
    as_dice,
    as_number,
    called,
    combine,
    is_true,
    look_up,
    rounded_down,
    summarise,
)
from veneer.engine.dice.operations import within_limit
from veneer.engine.dice.pool import PLAIN, SORTS, Pool, Tally, passes, pool_of, tally_of
from veneer.engine.dice.reading import parse
from veneer.engine.dice.result import Handful, Part, Roll, Rolled
from veneer.engine.dice.tree import Call, Chain, Dice, Group, Name, Node, Summary, amounts
from veneer.engine.language import _, numeral

Worked = tuple[Scalar, list[Part]]
"""A value, and how it came about."""


def roll(expression: str | Expression, source: Source = system_source, names: Names | None = None) -> Roll:
    """Rolls dice or works out a formula. `source` is asked for each die in turn, from left to right."""
    if isinstance(expression, str):
        expression = parse(expression)
    once = expression.repeated or expression
    roller = _Roller(source, names, once.core)
    if not expression.repeated:
        return roller.roll(once)
    rolls = tuple(roller.roll(once) for __ in range(expression.repeats))
    parts = [part for each in rolls for part in ("; ", *each.parts)][1:]
    return Roll(expression, within_limit(sum(each.total for each in rolls), None), tuple(parts), rolls=rolls)


def throw_one(pool: Pool, source: Source) -> tuple[int, ...]:
    """The faces of one die of a pool, with its rerolls and explosions."""
    return tuple(rolled.face for unit in _Roller(source, None, 0).throw(pool, (0, 0)) for rolled in unit)


class _Roller:
    def __init__(self, source: Source, names: Names | None, core: Node) -> None:
        self.source, self.names, self.core = source, names, core
        self.throws = 0
        self.compared: int | None = None

    def roll(self, expression: Expression) -> Roll:
        value, parts = self.work(expression.root)
        compared = self.compared if expression.meaning == "test" else None
        total = rounded_down(value)
        return Roll(
            expression, total, tuple(parts), compared, "" if as_amount(value) == total else str(value)
        )

    def work(self, node: Node) -> Worked:
        match node:
            case int() | str():
                return node, [echo(node)]
            case Dice():
                return self.dice(node)
            case Chain():
                return self.chain(node)
            case Name():
                return self.name(node)
            case Group():
                return self.group(node)
            case Call():
                return self.call(node)
            case Summary():
                if (dice := as_dice(node, self.names)) is not None:
                    return self.work(dice)
                target, parts = (None, []) if node.target is None else self.work(node.target)
                total = summarise(node, self.names, target)
                return total, [*_leading_to(parts), f"{echo(node)} ({total})"]
            case _:
                value, parts = self.work(node.inner)
                return value, _laid_out(node, [parts])

    def name(self, node: Name) -> Worked:
        value = look_up(node, self.names)
        if not isinstance(value, Expression):
            return value, [f"{node.name} ({value})"]
        # A name's own dice may use no names, so nothing can refer to itself.
        names, self.names = self.names, None
        total, parts = self.work(value.root)
        self.names = names
        return total, ["(", *parts, ")"] if isinstance(value.root, Chain) else parts

    def chain(self, node: Chain) -> Worked:
        value, parts = self.work(node.first)
        if node is self.core and isinstance(value, int):
            self.compared = value
        for sign, operand in node.rest:
            logical = sign in ("and", "or")
            if logical and is_true(value) == (sign == "or"):
                return int(sign == "or"), parts
            right, more = self.work(operand)
            value = int(is_true(right)) if logical else combine(sign, value, right, node.position)
            parts += [f" {sign} ", *more]
        return value, parts

    def call(self, node: Call) -> Worked:
        if node.function == "if":
            condition, asked = self.work(node.arguments[0])
            taken = node.arguments[1 if is_true(condition) else 2]
            value, parts = self.work(taken)
            if _leading_to(asked) or isinstance(taken, Chain):
                return value, ["(", *_leading_to(asked), *parts, ")"]
            return value, parts
        worked = [self.work(argument) for argument in node.arguments]
        total = called(node.function, [value for value, __ in worked], node.position)
        return total, _laid_out(node, [parts for __, parts in worked])

    def numbers(self, node: Dice | Group) -> tuple[list[int], list[Part]]:
        """The values of a node's amounts, and any dice that were rolled to find them."""
        worked = [self.work(amount) for amount in amounts(node)]
        shown = [part for __, parts in worked for part in _leading_to(parts)]
        return [as_number(value, node.position) for value, __ in worked], shown

    def group(self, node: Group) -> Worked:
        numbers, before = self.numbers(node)
        tally = tally_of(node, numbers)
        worked = [self.work(member) for member in node.members]
        values = [as_number(value, node.position) for value, __ in worked]
        kept = _kept(tally, values)
        members = [
            _marked(parts, _marks(tally, values[index], index in kept))
            for index, (__, parts) in enumerate(worked)
        ]
        total = within_limit(sum(tally.score(values[index]) for index in kept), node.position)
        return total, [*before, *_laid_out(node, members)]

    def dice(self, node: Dice) -> Worked:
        pool, before = node.pool, list[Part]()
        if pool is None:
            numbers, before = self.numbers(node)
            pool = pool_of(node, numbers)
            # Unless dice decided them, the count and size show as numbers: 1d8 for d(trait).
            node = node if before else node._replace(number=numbers[0], die=pool.die)
        units = [unit for __ in range(pool.dice) for unit in self.throw(pool, node.position)]
        values = [sum(rolled.value for rolled in unit if rolled.kept) for unit in units]
        kept = _kept(pool.tally, values)
        if pool.tally != PLAIN:
            units = [
                _mark(unit, _marks(pool.tally, values[index], index in kept))
                for index, unit in enumerate(units)
            ]
        total = within_limit(sum(pool.tally.score(values[index]) for index in kept), node.position)
        if node.modifiers and (last := node.modifiers[-1].kind) in SORTS:
            ranked = sorted(range(len(units)), key=values.__getitem__, reverse=last == "sd")
            units = [units[index] for index in ranked]
        return total, [*before, _handful(echo(node), pool, [rolled for unit in units for rolled in unit])]

    def throw(self, pool: Pool, position: Span) -> list[list[Rolled]]:
        """One die with its rerolls and explosions, in the units that are kept or dropped together."""
        units: list[list[Rolled]] = [[]]
        extra = False
        while True:
            face, once = self.face(pool.die, position), pool.reroll_once
            while (always := passes(pool.reroll_always, face)) or passes(once, face):
                units[-1].append(Rolled(pool.die, face, face, kept=False, rerolled=True))
                face, once = self.face(pool.die, position), once if always else ()
            explodes = passes(pool.explode_on, face) and not (extra and pool.explosion == "!o")
            value = pool.value(face) - (extra and pool.explosion == "!p")
            units[-1].append(Rolled(pool.die, face, value, exploded=explodes))
            if not explodes:
                return units
            extra = True
            if not pool.compounds:
                units.append([])

    def face(self, die: Die, position: Span) -> int:
        self.throws += 1
        if self.throws > MOST_THROWS:
            raise DiceError(
                _("A roll may throw up to {most} dice, rerolls and all.", most=numeral(MOST_THROWS)), position
            )
        return self.source(die)


Marks = tuple[bool, bool | None, bool]
"""Kept, success and failure."""


def _kept(tally: Tally, values: Sequence[int]) -> set[int]:
    ranked = sorted(range(len(values)), key=values.__getitem__)
    return {ranked[rank] for rank in tally.kept(len(values))}


def _marks(tally: Tally, value: int, kept: bool) -> Marks:
    if not (kept and tally.successes):
        return kept, None, False
    return kept, passes(tally.successes, value), passes(tally.failures, value)


def _mark(unit: Sequence[Rolled], marks: Marks) -> list[Rolled]:
    """Marks dice that are kept or dropped together. A success shows once, on the last of them."""
    kept, success, failure = marks
    dice = [rolled if kept else replace(rolled, kept=False) for rolled in unit]
    standing = [index for index, rolled in enumerate(dice) if rolled.kept]
    if success is not None and standing:
        dice[standing[-1]] = replace(dice[standing[-1]], success=success, failure=failure)
    return dice


def _marked(member: list[Part], marks: Marks) -> list[Part]:
    """A member of a group, with its dice marked as kept, dropped or successes."""
    last = max((index for index, part in enumerate(member) if isinstance(part, Handful)), default=-1)
    return [
        part
        if isinstance(part, str)
        else _handful(
            part.notation, part.pool, _mark(part, marks if index == last else (marks[0], None, False))
        )
        for index, part in enumerate(member)
    ]


def _handful(notation: str, pool: Pool, dice: Sequence[Rolled]) -> Handful:
    handful = Handful(dice)
    handful.notation, handful.pool = notation, pool
    return handful


def _leading_to(parts: list[Part]) -> list[Part]:
    """An intermediate step is shown only if it rolled dice."""
    return [*parts, " → "] if any(isinstance(part, Handful) for part in parts) else []


def _laid_out(node: Node, children: Sequence[list[Part]]) -> list[Part]:
    worked = iter(children)
    return [part for piece in pieces(node) for part in ([piece] if isinstance(piece, str) else next(worked))]
