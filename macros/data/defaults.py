"""What a sheet gets when its YAML says nothing: labels, shared asks, a `create` move and a summary."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from veneer.engine.language import N_, _, in_sentence
from veneer.engine.sheets.model.blocks import DeclaredOffer
from veneer.engine.sheets.model.fields import Field, ListField, NumberField, of_type
from veneer.engine.sheets.model.fields.choices import TICKS, LinkField
from veneer.engine.sheets.model.fields.texts import NotesField, TextualField
from veneer.engine.sheets.model.layout import CREATE, Derived, Layout, Move
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.moves.from_yaml.derived import OTHERWISE
from veneer.macros.data.fields import Known, complete_fields
from veneer.macros.data.formula_words import WORD, named_in
from veneer.macros.data.graphs import in_order
from veneer.macros.data.own_words import own_words
from veneer.macros.data.paths import DataPath
from veneer.macros.data.tracks import maximums_of, with_maximums
from veneer.macros.data.written import WrittenMove, WrittenOffer, WrittenSheet, completed_as

LONGEST_SUMMARY = 8
ANSWERS = {"0": N_("No"), "1": N_("Yes")}
DEEPEST_BRACKETS = 10
SIGNS = re.compile(r"""[+*/()<>="“]| - |\w\.\w""")
AMOUNT = re.compile(r"-?[\d.]+|\d*d[\d%f]\S*")
BRACKETS = re.compile(r"\([^()]*\)")
COUNTING = re.compile(r"(?:cs|f|r[ro]?|!)[<>=]+")
CONDITION = re.compile(r"[<>=≤≥≠]|\b(?:and|or|not)\b")


def complete_layout(name: str, written: WrittenSheet, game: Known, where: DataPath) -> Layout:
    """The layout with nothing left to guess, but for its sections."""
    fields = complete_fields(written.fields, game, where / "fields")
    asks = complete_fields(written.asks, game, where / "asks")
    layout = completed_as(Layout, written, fields=fields, asks=asks, moves={})
    layout = with_maximums(layout, game, where)
    layout = replace(
        layout, fields=_with_option_labels(layout.fields, layout), asks=_with_option_labels(asks, layout)
    )
    moves = {
        key: _move(move, name, layout, game, where / "moves" / key) for key, move in written.moves.items()
    }
    names = {
        *layout.fields,
        *layout.derived,
        *game.written.numbers,
        *game.written.dice,
        *game.written.rulings,
    }
    layout = replace(
        layout, derived={key: _with_cases(one, names, layout) for key, one in layout.derived.items()}
    )
    title = layout.title or label_of(name)
    if not layout.gm:
        start = N_("Roll a new {kind}") if _is_random(layout) else N_("Start afresh")
        label = own_words(lambda: _(start, kind=in_sentence(title)))
        moves.setdefault(CREATE, Move(label, main=_is_random(layout)))
    # Each derived value goes after those that it uses.
    derived = {key: _with_answers(layout.derived[key]) for key in in_order(_derived_needs(layout))[0]}
    layout = replace(layout, title=title, page=layout.page or f"{name}.md", moves=moves, derived=derived)
    return replace(layout, summary=layout.summary or _summary(layout))


def _move(written: WrittenMove, sheet: str, layout: Layout, game: Known, where: DataPath) -> Move:
    def asks_of(part: WrittenMove | WrittenOffer, at: DataPath) -> dict[str, Field]:
        return _with_option_labels(complete_fields(part.asks, game, at / "asks"), layout)

    offers = {
        name: completed_as(DeclaredOffer, one, asks=asks_of(one, where / "offers" / name))
        for name, one in written.offers.items()
    }
    kinds = [
        sheet if TICKS.get(kind.lower()) else kind
        for kind in written.against
        if TICKS.get(kind.lower(), True)
    ]
    against = [kind for kind in kinds if (where / "against").refers("sheet", kind, game.written.sheets)]
    outcomes = [replace(one, when="" if one.when in OTHERWISE else one.when) for one in written.outcomes]
    move = completed_as(
        Move, written, asks=asks_of(written, where), offers=offers, against=against, outcomes=outcomes
    )
    return replace(move, uses=_uses(move, layout.asks))


def _with_cases(derived: Derived, names: set[str], layout: Layout) -> Derived:
    """A case that is plain words is quoted, so that every case is a formula."""
    columns = layout.lists[derived.over].columns if derived.over in layout.lists else {}
    known = {name.casefold() for name in (*names, *columns)}

    def formula(text: str) -> str:
        words = (word.casefold() for word in text.split())
        is_words = not SIGNS.search(text) and not all(
            word in known or AMOUNT.fullmatch(word) for word in words
        )
        return f'"{text}"' if is_words or not text else text

    return replace(derived, cases={case: formula(text) for case, text in derived.cases.items()})


def _derived_needs(layout: Layout) -> dict[str, list[str]]:
    """The names in each derived value's formula, and those that a choice among them may stand for."""
    stands_for = {name.casefold(): [name] for name in layout.derived}
    stands_for |= {name.casefold(): list(field.options) for name, field in layout.fields.items()}
    return {
        name: [
            needed
            for word in WORD.findall(" ".join([derived.formula, *derived.cases, *derived.cases.values()]))
            for needed in ([word] if word in layout.derived else stands_for.get(word.casefold(), []))
        ]
        for name, derived in layout.derived.items()
    }


def is_condition(formula: str) -> bool:
    for __ in range(DEEPEST_BRACKETS):
        formula = BRACKETS.sub("", formula)
    return bool(CONDITION.search(COUNTING.sub("", formula)))


def _with_answers(derived: Derived) -> Derived:
    """A condition shows as a word, not as 1 or 0."""
    is_answered = is_condition(derived.formula) and not (derived.over or derived.cases)
    answers: dict[str, str] = {key: own_words(partial(_, word)) for key, word in ANSWERS.items()}
    return replace(derived, options=derived.options or answers) if is_answered else derived


def _with_option_labels(fields: dict[str, Field], layout: Layout) -> dict[str, Field]:
    """An option that names a field or a derived value takes its label."""
    named = layout.fields | layout.derived

    def label(key: str, written: str) -> str:
        if written not in (key, ""):
            return written
        return label_of(key, named[key].label) if key in named else key

    return {
        name: replace(one, columns=_with_option_labels(one.columns, layout))
        if isinstance(one, ListField)
        else replace(one, options={key: label(key, text) for key, text in one.options.items()})
        for name, one in fields.items()
    }


def _uses(move: Move, shared: Collection[str]) -> list[str]:
    """A move takes the shared asks that its formulas name, without being told."""
    keys = (key for block in move.with_inner() for key in (*block.pay, *block.effects))
    parts = [key.rpartition(".")[2] for key in keys if "." in key]
    named = named_in(" ".join([move.roll, move.each, *move.needs, *move.all_formulas, *parts]), shared)
    return move.uses + [name for name in named if name not in (*move.uses, *move.asks)]


def _is_random(layout: Layout) -> bool:
    starts = (field.start or field.table for field in layout.fields.values())
    return any(starts) or any(listed.start_rows for listed in layout.lists.values())


def _summary(layout: Layout) -> list[str]:
    maximums = maximums_of(layout)
    fields = {name: one for name, one in layout.fields.items() if not one.secret and name not in maximums}
    words = [
        name
        for name, one in of_type(fields, TextualField).items()
        if not isinstance(one, NotesField | LinkField)
    ]
    return [name for name in [*of_type(fields, NumberField), *words] if name != "name"][:LONGEST_SUMMARY]
