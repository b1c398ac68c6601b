"""What a block's `pay` takes."""

from collections.abc import Mapping
from typing import Any

from veneer.engine.dice import DiceError
from veneer.engine.dice.names import as_amount, combine
from veneer.engine.language import _
from veneer.engine.sheets.model.blocks import Block
from veneer.engine.sheets.model.fields import NumberField
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.words import figure
from veneer.engine.sheets.moves.from_yaml.change_lines import label_at
from veneer.engine.sheets.moves.from_yaml.draft import Draft, ValueAt
from veneer.engine.sheets.moves.from_yaml.effects import place_of
from veneer.engine.sheets.moves.from_yaml.names import Names


def price(draft: Draft, pay: Mapping[str, str], names: Names) -> dict[ValueAt, Any]:
    """What each number would be once it is paid from. Too little of any is refused."""
    left: dict[ValueAt, Any] = {}
    for key, formula in pay.items():
        place, amount = place_of(draft, key), names.value(formula)
        held = left.get(place, place.get(draft.sheet(place.sheet)) or 0)
        left[place] = combine("-", held, amount, None)
        least = (place.declared.min if isinstance(place.declared, NumberField) else 0) or 0
        if as_amount(left[place]) < least and as_amount(amount) > 0:
            # A label may be singular or plural, so no number stands before it.
            raise RefusedError(
                _(
                    "{label}: this needs {amount}, and the sheet has {held}.",
                    amount=amount,
                    label=label_at(draft, place),
                    held=figure(held),
                )
            )
    return left


def can_pay(draft: Draft, pay: Mapping[str, str], names: Names) -> bool:
    try:
        price(draft, pay, names)
    except (RefusedError, DiceError):
        return False
    return True


def price_text(draft: Draft, block: Block) -> str:
    names, pay = draft.opening_names(block), block.pay
    amounts = ((names.value(formula), label_at(draft, place_of(draft, key))) for key, formula in pay.items())
    return ", ".join(f"{label} −{amount}".replace("−-", "+") for amount, label in amounts if amount)
