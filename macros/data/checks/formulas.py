"""Formulas and texts, tried against the names that they will have in play."""

import re
from collections.abc import Container
from dataclasses import replace

from veneer.engine.dice import DiceError, Expression, Thrown, Value, roll
from veneer.engine.dice.decimals import DECIMAL
from veneer.engine.dice.formulas import HasDiceError
from veneer.engine.dice.names import as_amount
from veneer.engine.dice.tree import Call, Name, Node, walk
from veneer.engine.sheets.model.fields import Field, ListField, SetField, TallyField, of_type
from veneer.engine.sheets.model.fields.texts import WRITTEN, DiceField, TextualField, stood_for
from veneer.engine.sheets.model.tables import references
from veneer.engine.sheets.model.words import quoted
from veneer.engine.sheets.moves.from_yaml.evaluating import is_table, look_up
from veneer.engine.sheets.moves.from_yaml.names import Names
from veneer.macros.data.checks.scope import Scope, endings
from veneer.macros.data.checks.tables import check_brackets
from veneer.macros.data.formula_words import named_in
from veneer.macros.data.paths import DataPath
from veneer.macros.data.values import typed

TEXT_TEST = re.compile(r"""([\w.]+) *(?:!=|==?) *["“']([^"”']*)["”']""")
QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|'[^']*'")
SUMMARY = re.compile(r"\b(?:sum|count|min|max)\( *[\w.]+")
WORD_TEST = re.compile(r"\b(\w+) *==? *(\w+)")
OPTION_TEST = re.compile(r"\b(\w+) *(?:!=|==?) *\1\.(\w+)")
DOTTED = re.compile(r"(\w+)\.(\w+)")
EXPLODED = re.compile(r"([\w.]+)!(?!=)")
BARE_NAME = re.compile(r"(?![dD][\dF%])[^\W\d]\w*")
WRONG_TYPE = re.compile("is a list|is text|is not whole|already count")
"""These mistakes do not depend on the values. Others, such as dividing by 0, may pass on a real sheet."""

TO_ROLL = "Roll them in a move's `roll` or `let`, and use the result."
TO_COMPARE_SIZES = (
    "To compare sizes of dice, make the options numbers, as in {6: d6, 8: d8}, and roll d(name)."
)
TO_ADD_UP = "Arithmetic needs number fields, or options that are numbers, dice or fields' names."
TO_WORK_OUT_SOONER = "Write its formula here. `when` comes first, then `let` in order."
TO_SHOW_WORDS = "A number is needed here. A derived value can give words."


def formula(
    scope: Scope, text: str, where: DataPath, *, may_roll: bool = True, words: bool = False
) -> Expression | None:
    """With `words`, it may give text."""
    try:
        expression = scope.names.parsed(text)
    except DiceError as error:
        if early := named_in(text, sorted(scope.later - scope.names.known)):
            where.problem(f"{quoted(early[0])} is used before `let` works it out.", TO_WORK_OUT_SOONER)
        elif not where.report.partial:
            where.problem(f"In {quoted(text)}: {error}", _fix(scope, text, error))
        return None
    if not all(leads_to(scope.names, scope, name, where) for name in sorted(expression.names)):
        return None
    dice = [
        name
        for name in sorted(expression.names)
        if any(isinstance(one, Expression) for one in (scope.names[name], *scope.samples_of(name)))
    ]
    tested = next(
        (name for name, _ in TEXT_TEST.findall(text) if isinstance(scope.fields.get(name), DiceField)), ""
    )
    if tested:
        cause = f"{quoted(tested)} stands for its dice, so it never equals text."
        where.problem(cause, f"To ask whether it has any, write {tested}.{WRITTEN}.")
    elif not may_roll and (expression.has_dice or dice):
        cause = f"{quoted(text)} rolls dice, which it cannot do here."
        is_stepped = any(name in scope.fields and scope.fields[name].is_scale for name in dice)
        where.problem(cause, f"{TO_ROLL} {TO_COMPARE_SIZES}" if is_stepped else TO_ROLL)
    else:
        _check_types(scope, text, expression, where, words)
    return expression


def leads_to(known: Container[str], scope: Scope, name: str, where: DataPath) -> bool:
    """Whether a name that ends in a choice is known with each of that choice's options."""
    missing = next((one for one in scope.meanings(name) if one not in known), "")
    if missing and not where.report.partial:
        where.problem(
            f"{quoted(name)} may stand for {quoted(missing)}, and there is no such value here.",
            "Add that, or take the option out of the choice.",
        )
    return not missing


def stage(scope: Scope, text: str, where: DataPath) -> tuple[Expression | None, Value]:
    """A roll or a working value, with a sample of what its name then stands for."""
    expression, results = formula(scope, text, where), scope.results(text)
    if any(isinstance(one, Expression) for one in results) or (expression and expression.has_dice):
        return expression, Thrown(1, (1,))
    return expression, next((one for one in results if DECIMAL.fullmatch(str(one))), 1)


def condition(scope: Scope, text: str, where: DataPath) -> None:
    if text:
        formula(scope, text, where, may_roll=False, words=True)


def amount(scope: Scope, text: str, where: DataPath) -> None:
    if text:
        formula(scope, text, where, may_roll=False)


def text(scope: Scope, written: str, where: DataPath) -> None:
    check_brackets(written, where)
    for reference in references(written):
        is_worded = (
            isinstance(scope.fields.get(reference), TextualField | SetField)
            or reference in scope.layout.derived
        )
        if (
            is_worded
            or isinstance(scope.names.get(reference), str)
            or is_table(reference, scope.game, scope.names)
        ):
            continue
        if looked_up := look_up(reference, scope.game):
            formula(scope, looked_up[1], where)
        elif reference not in scope.names and BARE_NAME.fullmatch(reference):
            where.refers("table or name", reference, [*scope.game.tables, *scope.names])
        else:
            problems = len(where.report.problems)
            formula(scope, reference, where, words=True)
            if len(where.report.problems) > problems:
                where.wants_table(reference.partition("(")[0].strip())


def value(scope: Scope, target: Field, written: str, where: DataPath) -> None:
    """What a start, an effect or a new row puts in a field."""
    is_copy = isinstance(scope.fields.get(written), TextualField) and written not in target.options
    if isinstance(target, SetField):
        if not target.is_literal(written):
            where.problem(
                "A formula cannot set a set.", "Use `add`, an option after a dot, or `none` to empty it."
            )
    elif isinstance(target, ListField | TallyField):
        fix = "Give a list rows with `add`, and change them with `every` or a move on the row."
        where.problem(
            f"A formula cannot set a {target.type}.",
            fix if isinstance(target, ListField) else "Set one of its names, after a dot.",
        )
    elif not target.is_literal(written):
        is_text = isinstance(target, TextualField)
        if formula(scope, written, where, words=is_text) and is_text and target.options:
            for words in (one for one in scope.results(written) if isinstance(one, str)):
                typed(target, words, where)
    elif "[[" in written:
        text(scope, written, where)
    elif is_copy and isinstance(target, TextualField):
        cause = f"This would write the word {quoted(written)}, and not what {written} holds."
        where.problem(cause, f'Write "[[{written}]]" for what it holds.')
    else:
        typed(target, written, where)


def _check_types(scope: Scope, text: str, expression: Expression, where: DataPath, words: bool) -> None:
    # A branch that no sample reaches is tried by itself, unless an option may be what guards it.
    forks = (node for node in walk(expression.root) if isinstance(node, Call) and node.function == "if")
    branches = (one for fork in forks for one in fork.arguments[1:] if not _is_varied(scope, one))
    for node in (expression.root, *branches):
        part = replace(expression, root=node)
        for names in scope.cases(expression) if node is expression.root else [scope.names]:
            try:
                _try(part, names, words or node not in (expression.root, *endings(expression.core)))
            except DiceError as error:
                if WRONG_TYPE.search(error.message):
                    _report_type(scope, text, expression, error, where)
                    return
    for name, key in OPTION_TEST.findall(text):
        if name in scope.fields and key in scope.fields[name].options:
            cause = f"{name}.{key} is a condition already, so {name} never equals it."
            where.problem(cause, _alone(name, key))
    for name, key in TEXT_TEST.findall(text):
        _check_cell(scope, name, key, where)
        options = scope.fields[name].options if name in scope.fields else {}
        if options and where.refers("option", key, options) and stood_for(key, scope.names.get) != key:
            cause = f"The option {quoted(key)} stands for a value, so it never equals text."
            where.problem(cause, _alone(name, key))


def _is_varied(scope: Scope, node: Node) -> bool:
    return any(isinstance(one, Name) and one.name in scope.samples for one in walk(node))


def _try(expression: Expression, names: Names, words: bool) -> None:
    try:
        result = names.value(expression)
    except HasDiceError:
        roll(expression, lambda die: die.faces[len(die.faces) // 2], names)
    else:
        as_amount(0 if words else result)


def _check_cell(scope: Scope, name: str, key: str, where: DataPath) -> None:
    """A column of choices can hold only its options."""
    listed, _, column = name.partition(".")
    columns = of_type(scope.fields, ListField).get(listed, ListField()).columns
    cell = columns.get(column or next(iter(columns), ""))
    if cell and cell.options and key.casefold() not in map(str.casefold, cell.options):
        where.refers("option", key, cell.options)


def _to_look_in_list(scope: Scope, text: str) -> str:
    """The fix for a formula that seems to ask whether a list holds some text."""
    words = re.findall(r"[\w.]+", SUMMARY.sub("", QUOTED.sub("", text)))
    listed = next((word for word in words if isinstance(scope.names.get(word), tuple)), "")
    if not listed or not (sought := QUOTED.search(text)):
        return ""
    return f"To ask whether a list holds something, write count({listed} = {sought[0]}) > 0."


def _report_type(scope: Scope, text: str, expression: Expression, error: DiceError, where: DataPath) -> None:
    texts = [name for name in sorted(expression.names) if scope.names[name] == ""]
    if "“” is text" in error.message and texts:
        cause = f"In {quoted(text)}: {quoted(texts[0])} is text, not a number."
        where.problem(cause, "Give it `type: number`.")
    else:
        fix = _to_look_in_list(scope, text) or (TO_SHOW_WORDS if QUOTED.search(text) else TO_ADD_UP)
        where.problem(f"In {quoted(text)}: {error}", fix)


def _fix(scope: Scope, text: str, error: DiceError) -> str:
    for name in scope.names:
        if "-" in name and name in text:
            return f"A dash is a minus in formulas: rename {quoted(name)} with _ in its place."
    for name, key in WORD_TEST.findall(text):
        if f"{name}.{key}" in scope.names and key not in scope.names:
            return _alone(name, key)
    for name, key in DOTTED.findall(text):
        if (
            isinstance(scope.fields.get(name), SetField)
            and key in scope.names
            and f"{name}.{key}" not in scope.names
        ):
            return f"To ask whether the set holds what {key} stands for, write count({name} = {key}) > 0."
    for name in EXPLODED.findall(text):
        if name in scope.names:
            return f"A name takes no suffix. Write it with the dice that {name} holds, as in d8!!."
    if fix := _to_look_in_list(scope, text):
        return fix
    return f"Try: {error.suggestions[0][0]}" if error.suggestions else "Correct the formula."


def _alone(name: str, key: str) -> str:
    return f"Write {name}.{key} as the whole test: it is true when that is chosen."
