"""What a move, an outcome, an offer, a choice or a standing rule does."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from veneer.engine.dice import Expression, Value
from veneer.engine.sheets.model.blocks import Block, Next
from veneer.engine.sheets.model.fields import (
    ChoiceField,
    DecimalField,
    DiceField,
    Field,
    ListField,
    NumberField,
    SetField,
    TextualField,
    of_type,
)
from veneer.engine.sheets.model.fields.lists import MOST_ROWS, NewRows
from veneer.engine.sheets.model.layout import Move
from veneer.engine.sheets.model.words import quoted
from veneer.engine.sheets.moves.decisions import MOST_ANSWERS
from veneer.engine.sheets.moves.from_yaml.roll_plan import ROLL_NAMES
from veneer.macros.data.checks import formulas
from veneer.macros.data.checks.fields import check_name
from veneer.macros.data.checks.scope import Scope
from veneer.macros.data.formula_words import named_in
from veneer.macros.data.paths import DataPath
from veneer.macros.data.values import typed

ASKING = ("pick", "share", "place", "swap", "choose")
"""The keys that make a move wait for the player."""


def check_block(
    block: Block, scope: Scope, where: DataPath, choices: Mapping[str, Block] | None = None
) -> None:
    """All but its `when`, and a move's `let`. `choices` are its move's."""
    numbers = {
        name: one for name, one in scope.targets.items() if isinstance(one, NumberField | DecimalField)
    }
    for name, text in block.pay.items():
        if formulas.leads_to(scope.targets, scope, name, at := where / "pay" / name):
            for meant in scope.meanings(name) or [name]:
                _refers(scope, "number field", meant, numbers, at)
        formulas.amount(with_early(block, scope, where), text, at)
    for name, text in () if isinstance(block, Move) else block.let.items():
        scope = scope.with_names({name: check_working(name, text, scope, where / "let" / name)[1]})
    formulas.text(scope, block.text, where / "text")
    check_changes(block.effects, block.add, scope, where)
    for name, inner in block.every.items():
        if (at := where / "every" / name).refers("list", name, scope.layout.lists):
            check_inner(inner, scope.with_row(scope.layout.lists[name]), at)
    _check_asking(block, scope, where, block.choices or choices or {})
    for name, inner in block.choices.items():
        check_inner(inner, scope, where / "choices" / name)
    for index, inner in enumerate(block.steps):
        check_inner(inner, scope, where / "steps" / index)
    lists = of_type(scope.targets, ListField)
    if block.give and (where / "give").refers("list", block.give, lists) and scope.row:
        for column in sorted(scope.row.columns.keys() - lists[block.give].columns.keys()):
            cause = f"{quoted(block.give)} has no column {quoted(column)}, so that would be lost."
            (where / "give").problem(cause, "Give both lists the same columns.")
    if (key := "give" if block.give else "remove" if block.remove else "") and not scope.row:
        cause = f"Only a move on a row can {key} it."
        (where / key).problem(cause, "Name this move in a list's `moves`, or have it ask for a `row`.")
    check_then(block.then, scope, where / "then")


def with_early(block: Block, scope: Scope, where: DataPath) -> Scope:
    """With the working values that `needs`, `pay` and `change` use, which come before any of its dice."""
    for name, text in block.early.items():
        if name in scope.names:
            continue
        results = scope.results(text)
        rolled = [one for one in ROLL_NAMES if one not in scope.names]
        if named_in(text, rolled) or any(isinstance(one, Expression) for one in results):
            (where / "let" / name).problem(
                f"`needs`, `pay` or `change` uses {quoted(name)}, so it cannot depend on dice to come.",
                "To take an amount that is rolled, use `effects`. To add dice, write them in `change`.",
            )
            results = [1]
        elif late := named_in(text, sorted(scope.later - scope.names.known)):
            (where / "let" / name).problem(
                f"`needs`, `pay` or `change` uses {quoted(name)}, so it cannot wait for {quoted(late[0])}.",
                "Work it out from values that come before it.",
            )
        scope = scope.with_samples({name: results})
    return scope


def check_working(name: str, text: str, scope: Scope, where: DataPath) -> tuple[Expression | None, Value]:
    check_name(name, where)
    if name in scope.names or name in ROLL_NAMES:
        where.problem(f"The name {quoted(name)} is taken.", "Give the working value a name of its own.")
    return formulas.stage(scope, text, where)


def _refers(scope: Scope, what: str, name: str, known: Collection[str], where: DataPath) -> bool:
    """A field of the wrong type is not called missing."""
    if name in known or name not in scope.targets:
        return where.refers(what, name, known)
    cause = f"{quoted(name)} has the type {scope.targets[name].type}, and a {what} is needed here."
    where.problem(cause, "Change its `type`, or name another field.")
    return False


def check_inner(block: Block, scope: Scope, where: DataPath) -> None:
    scope = replace(scope, later=frozenset(block.let))
    formulas.condition(scope, block.when, where / "when")
    check_block(block, scope.guarded_by(block.when), where)


def check_unasked(block: Block, what: str, where: DataPath) -> None:
    for key in (key for key in ASKING if getattr(block, key)):
        (where / key).problem(
            f"{what} cannot wait for `{key}`.", "Put it in a move, and offer that with `then`."
        )
    for inner in block.inner:
        check_unasked(inner, what, where)


def check_changes(
    effects: Mapping[str, str], add: Mapping[str, NewRows], scope: Scope, where: DataPath
) -> None:
    for name, text in effects.items():
        if formulas.leads_to(scope.targets, scope, name, at := where / "effects" / name):
            for target in dict.fromkeys(map(scope.targets.get, scope.meanings(name) or [name])):
                _check_effect(name, target, text, scope, at)
    lists = {name: one for name, one in scope.targets.items() if isinstance(one, ListField | SetField)}
    for name, rows in add.items():
        if _refers(scope, "list", name, lists, where / "add" / name):
            check_new_rows(lists[name], rows, scope, where / "add" / name)


def _check_effect(name: str, target: Field | None, text: str, scope: Scope, where: DataPath) -> None:
    if not target and name in scope.layout.derived:
        where.problem(
            f"{quoted(name)} is derived, so a move cannot set it.", "Change the fields that it uses."
        )
    elif not target:
        where.refers("field", name, scope.targets)
    elif _is_change(target, text):
        cause = f"An effect is the field's new value, so this would set it to {quoted(text)}."
        where.problem(cause, f"To change it by that much, write: {name} {text[0]} {text[1:].lstrip('= ')}")
    elif not (isinstance(target, ChoiceField) and target.is_step(text)):
        formulas.value(scope, target, text, where)


def check_new_rows(target: ListField | SetField, rows: NewRows, scope: Scope, where: DataPath) -> None:
    if isinstance(target, SetField):
        target = ListField(columns={"": ChoiceField(options=target.options, catalogue=target.catalogue)})
    if len(rows) > MOST_ROWS:
        where.problem(f"A list holds at most {MOST_ROWS} rows.", "Remove some.")
    for index, cells in enumerate(rows[:MOST_ROWS]):
        for column, text in target.named(cells).items():
            if (where / index / column).refers("column", column, target.columns):
                formulas.value(scope, target.columns[column], text, where / index / column)


def _is_change(target: Field, text: str) -> bool:
    """Whether it reads as a step, like +1. A number that can be negative may truly be set to -1."""
    return isinstance(target, NumberField) and text.startswith(("+", "-=" if (target.min or 0) < 0 else "-"))


def _check_asking(block: Block, scope: Scope, where: DataPath, choices: Mapping[str, Block]) -> None:
    fields = scope.layout.fields
    for key in ("share", "choose"):
        formulas.amount(scope, getattr(block, key), where / key)
    _check_among(block, scope, where)
    _alike(block.swap, fields, scope, where / "swap")
    if block.pick:
        listed = (name for name, one in scope.layout.lists.items() if one.entry_column)
        picked = [
            name for name, one in fields.items() if isinstance(one, ChoiceField | SetField) and one.options
        ]
        _refers(scope, "choice, set or list of entries", block.pick, [*picked, *listed], where / "pick")
    elif block.choose and not choices:
        (where / "choose").problem("There is nothing to choose from.", "Add `choices:` here or on the move.")
    if block.choices and not block.choose and not any(one.choose for one in block.inner):
        (where / "choices").problem("Nothing says how many of these are taken.", "Add `choose: 1`.")


def _check_among(block: Block, scope: Scope, where: DataPath) -> None:
    lists = scope.layout.lists.items()
    cells = {f"{name}.{key}": one for name, listed in lists for key, one in listed.columns.items()}
    fields = scope.layout.fields | cells
    if block.share:
        fields = {name: one for name, one in fields.items() if not isinstance(one, DiceField)}
    target = _alike(block.among, fields, scope, where / "among")
    values = [(text, where / "place" / index) for index, text in enumerate(block.place)]
    if isinstance(target, TextualField):
        for text, at in values + [(block.most, where / "most")] * bool(block.most):
            typed(target, text, at)
    elif target:
        formulas.amount(scope, block.most, where / "most")
        for text, at in values:
            formulas.formula(scope, text, at)
    if cells.keys().isdisjoint(block.among) and len(set(block.among)) < max(
        len(block.place), bool(block.share)
    ):
        (where / "among").problem("There are too few fields to give these to.", "List them in `among`.")
    step = target.step if isinstance(target, NumberField) else 1
    if len(block.share) < 9 and block.share.isdecimal() and int(block.share) > MOST_ANSWERS * step:
        cause = f"Sharing these out would take more than the {MOST_ANSWERS} taps that a move may have."
        (where / "share").problem(cause, "Give the fields a larger `step`.")
    if (block.among or block.most) and not (block.share or block.place):
        (where / "among").problem("There is nothing to give to these.", "Add `share` or `place`.")


def _alike(names: Sequence[str], fields: Mapping[str, Field], scope: Scope, where: DataPath) -> Field | None:
    """The first of some fields that must all take the same values."""
    scores = {
        name: one
        for name, one in fields.items()
        if isinstance(one, NumberField | DiceField) or (type(one) is ChoiceField and one.options)
    }
    found = [
        scores[name]
        for at, name in enumerate(names)
        if _refers(scope, "number or choice", name, scores, where / at)
    ]
    if len({() if isinstance(one, NumberField) else (one.type, *one.options) for one in found}) > 1:
        where.problem(
            "These fields take different values.", "List only numbers, or only choices with the same options."
        )
        return None
    return next(iter(found), None)


def check_then(then: Sequence[Next], scope: Scope, where: DataPath) -> None:
    layout = scope.layout
    for index, one in enumerate(then):
        if not (at := where / index).refers("move", one.move, layout.moves):
            continue
        if (listed := layout.list_of(one.move)) and listed != scope.tapped:
            where.problem(f"{quoted(one.move)} needs a row, so it cannot be offered.", "Remove it.")
        asks = scope.game.arguments(layout, layout.moves[one.move])
        for name, text in one.args.items():
            if (at / "args" / name).refers(f"argument of {one.move} called", name, asks):
                formulas.value(scope, asks[name], text, at / "args" / name)
