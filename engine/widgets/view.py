"""All that is needed to draw one sheet, and how its form's controls map to the arguments of its moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from htpy import Node
from markupsafe import Markup

from veneer.engine.sheets.desk import Sheet
from veneer.engine.sheets.fields import completed
from veneer.engine.sheets.kind import Kind
from veneer.engine.sheets.layout import Layout, State
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.sheets.turn import Notice
from veneer.engine.widgets.exchange import Form, Request
from veneer.engine.widgets.parts import box, rendered

AGAINST = "_against"
# A control hides the form's own property of the same name, and the page's scripts need these.
SHADOWING = {"attributes", "children", "contains", "dataset", "elements", "id", "matches"}


@dataclass(frozen=True)
class View:
    request: Request
    kind: Kind
    state: State
    form: Form
    """What stands in the controls that are not saved: the arguments of the next move."""
    key: str
    saved: bool = True
    on_gm_screen: bool = False
    real_dice: bool = False
    others: Sequence[Sheet] = ()
    """The sheets that a move may be made against."""
    faults: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    closed: Sequence[str] = ()
    """The folded sections that need not be drawn yet."""
    card: Node = None
    beside: str = ""
    """The part, or the list.row, that the card follows. With no such part, the card heads the sheet."""

    @property
    def card_part(self) -> str:
        return self.beside.partition(".")[0]

    @property
    def card_row(self) -> int | None:
        """The row that the card follows, if it belongs to a list that still has that row."""
        name, _, row = self.beside.partition(".")
        rows = self.state.get(name)
        return int(row) if isinstance(rows, list) and row.isdecimal() and int(row[:9]) < len(rows) else None

    @property
    def placed_card(self) -> Markup:
        return box("v-wide", f"{self.key}-card", rendered(self.card))

    @cached_property
    def derived(self) -> State:
        return self.kind.derive(self.state)

    @cached_property
    def notices(self) -> Sequence[Notice]:
        return self.kind.code.notices(self.kind.rules, self.state) if self.kind.code.notices else ()

    @property
    def other(self) -> Sheet | None:
        chosen = (sheet for sheet in self.others if sheet.record.id == self.form.get(AGAINST))
        return next(chosen, self.others[0] if self.others else None)

    def rule(self, page: str) -> str:
        return self.request.page(self.kind.rules.game.id, page) if page else ""

    def arguments(self, name: str, given: Form) -> dict[str, Any]:
        """A move's arguments: those that its button gives, and the rest from the form."""
        layout, move = self.kind.layout, self.kind.move(name)
        found: dict[str, Any] = {"row": given["row"]} if "row" in given else {}
        for ask, declared in self.kind.asks(move).items():
            if ask in move.uses and ask not in layout.asks and ask not in given:
                continue  # it stands on the sheet
            control = ask_name(layout, name, ask)
            if declared.type == "tally":
                typed = {key: self.form.get(f"{control}.{key}") for key in declared.options}
                found[ask] = {key: given.get(f"{ask}.{key}", count) for key, count in typed.items()}
            elif value := given.get(ask, self.form.get(control)):
                found[ask] = value
        return found

    def has_arguments(self, name: str) -> bool:
        """Whether anything has been entered for a move, which making it will clear."""
        asks, emptied = self.kind.asks(self.kind.move(name)), replace(self, form=self.cleared(name))
        try:
            return completed(asks, self.arguments(name, {})) != completed(asks, emptied.arguments(name, {}))
        except RefusedError:
            return True

    def cleared(self, name: str) -> dict[str, str]:
        """The form once a move has used its arguments. A calculator's choices stay, for the next time."""
        layout, move = self.kind.layout, self.kind.move(name)
        used = {ask_name(layout, name, ask) for ask in (*move.asks, *move.uses)}
        return {
            key: text for key, text in self.form.items() if used.isdisjoint((key, key.rpartition(".")[0]))
        }


def field_name(path: str) -> str:
    return f"field.{path}" if path in SHADOWING else path


@cache
def ask_name(layout: Layout, move: str, ask: str) -> str:
    """An argument's control has its name, unless something else on the sheet has it first."""
    if ask not in layout.moves[move].asks:
        return field_name(ask)
    first = next(name for name, declared in layout.moves.items() if ask in declared.asks)
    taken = ask == "name" or any(
        ask in names for names in (layout.fields, layout.derived, layout.asks, SHADOWING)
    )
    return f"{move}.{ask}" if taken or first != move else ask
