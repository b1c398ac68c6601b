"""What a sheet gets when its YAML says nothing: maximums, a `create` move, sections and a summary."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from veneer.engine.sheets.fields import label_of
from veneer.engine.sheets.layout import Field, Layout, Move, Section
from veneer.macros.data.graphs import in_order
from veneer.macros.data.shorthands import FIRST_COLUMN
from veneer.macros.data.spots import Spot
from veneer.macros.data.values import with_typed_defaults

NewRows = list[dict[str, str]]

NUMBERS = ("number", "track")
LONGEST_SUMMARY = 8
WORD = re.compile(r"[^\s()\[\]{}<>=!+\-−–*×/,.]+")


def words_in(formula: str) -> set[str]:
    """What may be names in a formula that has not been checked yet."""
    return set(WORD.findall(formula)) | set(WORD.findall(formula.lower()))


def complete_layout(
    name: str, layout: Layout, numbers: Mapping[str, int], unseen: Collection[str], spot: Spot
) -> Layout:
    """The layout with nothing left to guess. Python looks after the `unseen` names, so they are left alone."""
    fields = with_typed_defaults(layout.fields, spot / "fields")
    fields = {key: _with_named_cells(field) for key, field in fields.items()}
    layout = replace(layout, fields=_with_maximums(fields, layout.derived, numbers, unseen))
    labels = {key: label_of(key, one.label) for key, one in (layout.fields | layout.derived).items()}

    def asks(declared: dict[str, Field], at: Spot) -> dict[str, Field]:
        return {
            key: _with_option_labels(ask, labels) for key, ask in with_typed_defaults(declared, at).items()
        }

    moves = {
        key: replace(
            move,
            asks=asks(move.asks, spot / "moves" / key / "asks"),
            uses=_uses(move, layout.asks),
            add=_added(move.add, fields),
            outcomes=[replace(band, add=_added(band.add, fields)) for band in move.outcomes],
        )
        for key, move in layout.moves.items()
    }
    title = layout.title or label_of(name)
    if not layout.gm:
        moves.setdefault(
            "create", Move(f"Roll up a {title.lower()}" if _is_random(layout) else "Start afresh")
        )
    page = layout.page or f"{name}.md"
    layout = replace(layout, title=title, page=page, moves=moves, asks=asks(layout.asks, spot / "asks"))
    # Derived values are worked out in one pass, so each goes after those that it uses.
    order, _ = in_order({key: sorted(words_in(one.formula)) for key, one in layout.derived.items()})
    return replace(
        layout,
        derived={key: layout.derived[key] for key in order},
        sections=_sections(layout, unseen),
        summary=layout.summary or _summary(layout),
    )


def _named_cells(rows: NewRows, target: Field) -> NewRows:
    first = next(iter(target.columns), FIRST_COLUMN)
    return [{column or first: text for column, text in row.items()} for row in rows]


def _with_named_cells(field: Field) -> Field:
    return replace(field, start_rows=_named_cells(field.start_rows, field))


def _added(add: dict[str, NewRows], fields: Mapping[str, Field]) -> dict[str, NewRows]:
    return {name: _named_cells(rows, fields.get(name, Field())) for name, rows in add.items()}


def _with_maximums(
    fields: dict[str, Field], derived: Collection[str], numbers: Mapping[str, int], unseen: Collection[str]
) -> dict[str, Field]:
    """Every track gets a maximum, which is a field of its own unless the YAML says otherwise."""
    complete = dict(fields)
    for name, track in fields.items():
        if track.type != "track" or name in unseen or track.of in fields or track.of in derived:
            continue
        if track.of or track.max is not None:
            complete[name] = replace(track, of=str(numbers.get(track.of, track.of or track.max)))
            continue
        complete[name] = replace(track, of=f"max_{name}")
        if f"max_{name}" not in derived:
            label = f"Max {label_of(name, track.label)}"
            maximum = Field("number", label, default=track.default, min=0, secret=track.secret)
            complete.setdefault(f"max_{name}", maximum)
    return complete


def _with_option_labels(ask: Field, labels: Mapping[str, str]) -> Field:
    options = {
        key: labels.get(key, key) if label in (key, "") else label for key, label in ask.options.items()
    }
    return replace(ask, options=options)


def _uses(move: Move, shared: Collection[str]) -> list[str]:
    """A move takes the shared asks that its formulas name, without being told."""
    texts = [move.roll, move.each, *move.needs, *move.let.values()]
    texts += [band.when for band in move.outcomes]
    for part in (move, *move.outcomes):
        cells = (cell for rows in part.add.values() for row in rows for cell in row.values())
        texts += [*part.effects.values(), *re.findall(r"\[\[[^\[\]]*", " ".join([part.text, *cells]))]
    words = words_in(" ".join(texts))
    return move.uses + [name for name in shared if name in words and name not in (*move.uses, *move.asks)]


def _is_random(layout: Layout) -> bool:
    return any(field.start or field.table or field.start_rows for field in layout.fields.values())


def _maximums(layout: Layout) -> set[str]:
    """These are drawn as part of their tracks."""
    return {field.of for field in layout.fields.values()}


def _sections(layout: Layout, unseen: Collection[str]) -> list[Section]:
    placed = {"name", *unseen, *_maximums(layout)}
    placed.update(name for section in layout.sections for name in section.show)
    placed.update(name for field in layout.fields.values() for name in field.moves)
    numbers = [name for name, field in layout.fields.items() if field.type in NUMBERS]
    groups = [
        [*numbers, *layout.derived],
        [*layout.asks, *layout.moves],
        [name for name, field in layout.fields.items() if field.type not in NUMBERS],
    ]
    left = ([name for name in dict.fromkeys(group) if name not in placed] for group in groups)
    return layout.sections + [Section(names) for names in left if names]


def _summary(layout: Layout) -> list[str]:
    maximums = _maximums(layout)
    fields = {
        name: field for name, field in layout.fields.items() if not field.secret and name not in maximums
    }
    numbers = [name for name, field in fields.items() if field.type in NUMBERS]
    words = [name for name, field in fields.items() if field.type in ("text", "choice", "dice")]
    return [name for name in numbers + words if name != "name"][:LONGEST_SUMMARY]
