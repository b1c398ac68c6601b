"""A move may reach one sheet by two names: as its target and through a link, or through two links."""

from dataclasses import replace
from typing import Any

from veneer.engine.sheets.model.fields import State
from veneer.engine.sheets.moves.from_yaml.sheet_names import OTHER
from veneer.engine.sheets.moves.turn import Outcome, Turn


def each_sheet_once(turn: Turn, outcome: Outcome) -> Outcome:
    """The outcome with all the changes to a sheet under the first of its names."""
    if not outcome.linked:
        return outcome
    changes: dict[str, State] = {OTHER: outcome.other}
    first_names = {turn.other.id: OTHER} if turn.other else {}
    for name, made in outcome.linked.items():
        sheet = turn.state.linked(name) if name in turn.state else None
        if not (sheet and sheet.id) or (first := first_names.setdefault(sheet.id, name)) == name:
            changes[name] = made
            continue
        earlier = changes[first]
        shared = {key: _both(sheet[key], earlier[key], made[key]) for key in made if key in earlier}
        changes[first] = {**earlier, **made, **shared}
    return replace(outcome, other=changes.pop(OTHER), linked=changes)


def _both(before: Any, first: Any, second: Any) -> Any:
    """One value after two changes, each of which was worked out from `before`."""
    if second == before or first == before:
        return first if second == before else second
    values = before, first, second
    if all(type(one) is int for one in values):
        return first + second - before
    if all(isinstance(one, dict) for one in values):
        counts = {key: _both(*(one.get(key, 0) for one in values)) for key in first | second}
        return {key: count for key, count in counts.items() if count}
    if all(isinstance(one, list) for one in values):
        for grown, other in (second, first), (first, second):
            if grown[: len(before)] == before:
                return [*other, *grown[len(before) :]]
    return second
