"""New values for a sheet's fields."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import TAKES_BONUSES, ChoiceField
from veneer.engine.sheets.model.fields.choices import STEPS
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.moves.from_yaml.chances import reach
from veneer.engine.sheets.moves.from_yaml.change_lines import label_at, tell_changes
from veneer.engine.sheets.moves.from_yaml.draft import OWN, Draft, ValueAt
from veneer.engine.sheets.moves.from_yaml.evaluating import wanted
from veneer.engine.sheets.moves.from_yaml.maximums import open_maximum, within_maximums
from veneer.engine.sheets.moves.from_yaml.names import Names


def place_of(draft: Draft, key: str) -> ValueAt:
    """A choice that is asked for stands for the field that was chosen, and one after a dot for its option."""
    place = draft.place(key) or draft.place(
        draft.args[key] if key in draft.asks else draft.names().as_chosen(key) or ""
    )
    if not place:
        raise RefusedError(_("There is nothing here for {label} to change.", label=label_of(key)))
    return place


def apply(draft: Draft, effects: Mapping[str, str], names: Names) -> None:
    """They happen together: each formula sees the sheet as it was before any of them.

    Where two names lead to one value, the second goes on from what the first has made of it.
    """
    places = {key: place_of(draft, key) for key in effects}
    held = {key: place.get(draft.sheet(place.sheet)) for key, place in places.items()}
    # What is being set counts without its bonuses, which would otherwise be added for good.
    names |= {
        key: place.declared.in_formula(held[key], "", names.get)
        for key, place in places.items()
        if isinstance(place.declared, TAKES_BONUSES)
    }
    values, later = dict[ValueAt, Any](), {}
    for key, text in effects.items():
        if (place := places[key]) in values:
            later[key] = text
            continue
        target, name = place.declared, place.part or place.field
        if isinstance(target, ChoiceField) and target.is_step(text):
            values[place] = new = target.stepped(held[key], STEPS[text])
            if new == held[key]:
                draft.tell(
                    _("{label} stays {option}", label=label_at(draft, place), option=target.options[new])
                )
        else:
            values[place] = wanted(draft, name, target, text, names, partial(reach, key, target, text, names))
    assign(draft, values)
    if later:
        apply(draft, later, names)


def assign(draft: Draft, values: Mapping[ValueAt, Any]) -> None:
    for which in sorted({place.sheet for place in values}):
        before = after = draft.sheet(which)
        own = {place: value for place, value in values.items() if place.sheet == which}
        for place, value in own.items():
            after |= place.changes(after, None if value is None else place.declared.from_total(value))
        if which == OWN:
            fields = {place.field for place in own}
            draft.assigned |= fields
            for name in fields if draft.creating else ():
                maximum = open_maximum(draft.layout, draft.layout.all_fields[name])
                if maximum and maximum not in fields:
                    after |= {maximum: max(after[maximum] or 0, after[name])}
        draft.put(which, after := within_maximums(draft.turn.rules, before, after))
        tell_changes(draft, which, before, after, own)
