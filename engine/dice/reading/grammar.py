"""The one grammar of dice and formulas, from the loosest operator to the tightest."""

import re
from collections.abc import Callable, Mapping

from veneer.engine.dice.decimals import exact, written
from veneer.engine.dice.die import NAMED_DICE, Die, numbered_die
from veneer.engine.dice.errors import Span
from veneer.engine.dice.limits import DEEPEST_NESTING
from veneer.engine.dice.operations import within_limit
from veneer.engine.dice.pool import check_dice_count, in_order
from veneer.engine.dice.reading import dialects, mistakes
from veneer.engine.dice.reading.cursor import Cursor
from veneer.engine.dice.reading.functions import FUNCTIONS, call
from veneer.engine.dice.reading.labels import EDGE, take_label
from veneer.engine.dice.reading.spelling import spelling
from veneer.engine.dice.reading.suffixes import SIGN, SIGNS, read_suffixes
from veneer.engine.dice.reading.terms import closed, constant, counts_successes, make_dice, with_modifier
from veneer.engine.dice.tree import (
    Brackets,
    Call,
    Chain,
    Dice,
    Group,
    Labelled,
    Modifier,
    Name,
    Node,
    Summary,
    unlabelled,
)
from veneer.engine.language import _

_OR = re.compile(r" *(or)\b")
_AND = re.compile(r" *(and)\b")
_NOT = re.compile(r" *not\b")
_COMPARISON = re.compile(rf" *({SIGN})")
_SUM = re.compile(r" *([-+])")
_PRODUCT = re.compile(r" *(\*|//?|x(?= *[\d(]| *d\d))")
_FAILURES = re.compile(r"(?= *d?f *[\d<>=≥≤])")
# Besides d: the German, Swedish and Russian letters for a die.
_DIE = re.compile(r" *(?:d *(?:(\d+|%|f(?:ate|udge)?)|(?=\())|[wtдк] *(\d+|%))")
_START = re.compile(r" *(?:(\d+)|([-+])|(\(|\{|\[\[?)|)")
_DIGITS = re.compile(r" *(\d+)")
_PLACES = re.compile(r"\.\d{1,6}(?![\dd])")
_SIGNED = re.compile(r" *([-+]?) *(\d+)")
_LABEL_START = re.compile(r" *[(\[adw]")
_OPEN = re.compile(r" *\(")
_COMMA = re.compile(r" *,")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
# The added ranges hold the accents and vowel signs that \w leaves out.
_NAME = re.compile(r"[^\W\d](?:[\w\u0300-\u036f\u0900-\u0eff\u3099\u309a]|\.(?=\w))*")
_CLOSING = {"(": ")", "{": "}", "[": "]", "[[": "]]"}


class Reader(Cursor):
    """Reads dice, or a formula if it is given the known names."""

    def __init__(self, typed: str, known: frozenset[str] | None, edges: Mapping[int, str]) -> None:
        super().__init__(typed)
        self.known, self.formula = known, known is not None
        self.edges = edges
        """For dice with advantage or disadvantage: where they start, and which of two is kept."""
        self.edge_words: list[Span] = []
        self.dice: list[Dice] = []
        self.names: set[str] = set()
        self.depth = self.count = 0

    def expression(self) -> Node:
        return self.chain(_OR, self.conjunction) if self.formula else self.comparison()

    def conjunction(self) -> Node:
        return self.chain(_AND, self.negation)

    def negation(self) -> Node:
        start = self.at
        if self.take(_NOT):
            return Call("not", (self.nested(self.negation),), (start, self.at))
        return self.comparison()

    def comparison(self, *, literally: bool = False) -> Node:
        start, left = self.at, self.sum()
        found = self.take(_COMPARISON)
        if not found:
            return left
        if not self.formula and not literally:
            dialects.refuse_strict(self, found.span(1))
        sign, right = SIGNS.get(found[1], found[1]), self.sum()
        node: Node = Chain(left if literally else closed(left), ((sign, right),), (start, self.at))
        dice = unlabelled(left)
        if isinstance(dice, Dice | Group) and not literally:
            target = unlabelled(right)
            counts = counts_successes(dice, sign, target)
            mistakes.refuse_unclear_count(self, dice, found, target, counts)
            failures = self.sees(_FAILURES)
            if counts and not failures:
                dialects.refuse_count_or_total(self, dice, sign, found.end(), target)
            if counts or failures:
                node = self.counted(dice, Modifier("cs", sign, constant(target)), left, right)
        if again := self.sees(_COMPARISON):
            joined = " " + _("Join two comparisons with “and”.") if self.formula else ""
            raise self.error(_("There is already a comparison here.") + joined, again.span(1))
        return node

    def counted(self, dice: Dice | Group, successes: Modifier, *labelled: Node) -> Node:
        """Bare dice with their target, any failures that follow it, and the labels of both."""
        if successes.amount is None:
            raise self.error(_("To count failures, count successes with “cs”."), self.next_word())
        dice = with_modifier(dice, successes)
        for modifier in self.suffixes(dice.position[0]):
            dice = with_modifier(dice, modifier)
        node = self.labelled(dice)
        for part in labelled:
            while isinstance(part, Labelled):
                node, part = _labelled(node, part.label), part.inner
        return node

    def sum(self) -> Node:
        return self.chain(_SUM, self.product)

    def product(self) -> Node:
        return self.chain(_PRODUCT, self.factor)

    def chain(self, operator: re.Pattern[str], operand: Callable[[], Node]) -> Node:
        start, first = self.at, operand()
        if self.at == len(self.text):
            return first
        rest = []
        while found := self.take(operator):
            sign, right = {"x": "*", "//": "/"}.get(found[1], found[1]), operand()
            if operator is _PRODUCT:
                mistakes.refuse_bad_product(self, found, first, right)
            rest.append((sign, right))
        return Chain(first, tuple(rest), (start, self.at)) if rest else first

    def nested(self, read: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > DEEPEST_NESTING:
            raise self.error(
                _("Brackets and signs may nest {most} deep.", most=DEEPEST_NESTING), (self.at - 1, self.at)
            )
        node = read()
        self.depth -= 1
        return node

    def factor(self) -> Node:
        return self.labelled(self.atom())

    def labelled(self, node: Node) -> Node:
        while not self.formula and self.sees(_LABEL_START):
            if edge := self.take(EDGE):
                self.edge_words.append(edge.span("word"))
            elif (label := take_label(self)) is None:
                break
            elif label:
                node = _labelled(node, label)
        return node

    def atom(self) -> Node:
        found = self.take(_START)
        assert found, "the pattern also matches nothing"
        digits, sign, opening = found.groups()
        start = found.start(found.lastindex) if found.lastindex else self.at
        if digits and self.formula and (places := self.take(_PLACES)):
            return written(exact(f"{within_limit(int(digits), found.span(1))}{places[0]}"))
        if digits:
            number = within_limit(int(digits), found.span(1))
            return self.dice_after(number, start) or number
        if sign:
            operand = self.nested(self.factor)
            return Call("-", (operand,), (start, self.at)) if sign == "-" else operand
        if opening:
            return self.enclosed(opening, start)
        return self.word(start)

    def listed(self, opening: str, start: int, read: Callable[[], Node]) -> list[Node]:
        """The values between a pair of brackets, the first of which has been read."""
        nodes = [self.nested(read)]
        while self.take(_COMMA):
            nodes.append(self.nested(read))
        closing = _CLOSING[opening]
        if not self.text.startswith(closing, self.next_place()):
            raise mistakes.unclosed(self, (start, start + len(opening)), closing, self.formula)
        self.at = self.next_place() + len(closing)
        return nodes

    def enclosed(self, opening: str, start: int) -> Node:
        members = self.listed(opening, start, self.expression)
        if len(members) == 1 and opening != "{":
            brackets = Brackets(members[0])
            dice = self.dice_after(brackets, start)
            return dice or (members[0] if opening != "(" and not isinstance(members[0], Chain) else brackets)
        group = Group(tuple(members), self.suffixes(start), (start, self.at))
        mistakes.refuse_bad_group(self, group, opening)
        dialects.refuse_critical(self, group, formula=self.formula)
        return group

    def word(self, start: int) -> Node:
        found = _NAME.match(self.typed, start)
        end = found.end() if found else start
        if self.text[start:end] in FUNCTIONS and (opening := _OPEN.match(self.text, end)):
            function, self.at = self.text[start:end], opening.end()
            read = (lambda: self.comparison(literally=True)) if function == "count" else self.expression
            node = call(function, self.listed("(", self.at - 1, read), (start, self.at))
            if isinstance(node, Summary) and node.sought_word in (self.known or ()):
                self.names.add(node.sought_word)
            return node
        if self.known is not None and (name := spelling(self.typed[start:end], self.known)):
            self.at = end
            self.names.add(name)
            return Name(name, (start, end))
        if self.formula and (quoted := self.take(_QUOTED)):
            return self.typed[start + 1 : quoted.end() - 1]
        die = self.sees(_DIE)
        # In a formula, `dfense` and `d6_bonus` are misspelt names.
        misspelt = die and self.formula and die.end() < end and (die[1] == "f" or "_" in self.text[start:end])
        dice = None if misspelt else self.dice_after(1, start)
        if dice is None:
            raise mistakes.no_value(self, (start, end), self.known)
        return dice

    def dice_after(self, count: Node, start: int) -> Dice | None:
        """The dice of which `count` is the number, if a die comes next."""
        found = self.take(_DIE)
        if not found:
            return None
        die = self.die(found[1] or found[2], start)
        modifiers = self.suffixes(start)
        if start in self.edges:
            count, modifiers = 2, in_order([*modifiers, Modifier(self.edges[start], "=", 1)])
        dice = make_dice(count, die, modifiers, (start, self.at))
        self.dice.append(dice)
        self.count += count if isinstance(count, int) else max(constant(count) or 0, 0)
        check_dice_count(self.count, dice.position)
        if modifiers:
            mistakes.refuse_idle_modifiers(self, dice)
            if "cs" in self.text:
                dialects.refuse_critical(self, dice, formula=self.formula)
        return dice

    def die(self, faces: str | None, start: int) -> Die | Brackets:
        if faces is None:
            return self.brackets()
        # After any other die, and in sa and sd, an s sorts.
        if faces == "66" and re.match("s(?![ad])", self.text[self.at : self.at + 2]):
            faces, self.at = "66s", self.at + 1
        return NAMED_DICE.get("f" if faces[0] == "f" else faces) or numbered_die(int(faces), (start, self.at))

    def brackets(self) -> Brackets:
        start = self.next_place()
        self.at = start + 1
        inner, *others = self.listed("(", start, self.expression)
        if others:
            raise self.error(_("One number is needed here."), (start, self.at))
        return Brackets(inner)

    def suffixes(self, start: int) -> tuple[Modifier, ...]:
        return read_suffixes(self, self.amount, formula=self.formula, start=start)

    def amount(self, after_sign: bool) -> Node | None:
        """A modifier's number: digits, a value in brackets, or after a sign a name."""
        if found := self.take(_SIGNED if after_sign else _DIGITS):
            return within_limit(int(found[0].replace(" ", "")), found.span())
        start = self.next_place()
        if self.text.startswith("(", start if after_sign else self.at):
            brackets = self.brackets()
            number = constant(brackets)
            return brackets if number is None else number
        if after_sign and self.formula and _NAME.match(self.typed, start):
            self.at = start
            return self.nested(lambda: self.word(start))
        return None


def _labelled(node: Node, label: str) -> Labelled:
    """Labels in a row are joined, so that they do not nest without limit."""
    return (
        Labelled(node.inner, f"{node.label}, {label}")
        if isinstance(node, Labelled)
        else Labelled(node, label)
    )
