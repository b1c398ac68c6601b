"""All that is needed to draw one sheet, and how its form's controls map to the arguments of its moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from htpy import Node
from markupsafe import Markup

from veneer.engine.dice import Die
from veneer.engine.sheets.model.action import Action
from veneer.engine.sheets.model.fields import Field, NumberField, State, TallyField, completed
from veneer.engine.sheets.model.fields.lists import row_index
from veneer.engine.sheets.model.layout import Layout
from veneer.engine.sheets.model.paths import NOWHERE, ValuePath
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.sheets.moves.sheet_type import SheetType
from veneer.engine.sheets.store.journal import Faults
from veneer.engine.sheets.store.moving import AGAINST
from veneer.engine.sheets.store.record import SheetRecord
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.parts import box, rendered
from veneer.engine.widgets.request import Form, Request
from veneer.engine.widgets.sheet.odds import OddsClock
from veneer.engine.widgets.styled_text import GameText

# A control hides the form's own property of the same name, and the page's scripts need these.
SHADOWING = {"attributes", "children", "contains", "dataset", "elements", "id", "matches"}
ASKED = "_asked."
"""Goes before the controls of a move that asks on a card of its own, and marks that card's actions."""


@dataclass(frozen=True)
class View:
    request: Request
    sheet_type: SheetType
    state: State
    form: Form
    """What stands in the controls that are not saved: the arguments of the next move."""
    key: str
    record: SheetRecord | None = None
    saved: bool = True
    whole: bool = False
    """It is a character's whole sheet, with a header, tabs, panels and a tray."""
    on_gm_screen: bool = False
    real_dice: bool = False
    others: Sequence[Sheet] = ()
    """The sheets that a move may be made against."""
    last_target: str = ""
    faults: Faults = field(default_factory=dict)
    closed: Sequence[str] = ()
    """The parts that the page has already, and that can wait."""
    changed: set[str] | None = None
    """If the request has changed only these, a section in sight can wait too, unless it holds one of them."""
    card: Node = None
    beside: ValuePath = NOWHERE
    """The part, or the list's row, that the card follows. With no such part, the card heads the sheet."""

    waiting: tuple[Action, Die] | None = None
    """The move that awaits a real die, with the faces told so far."""

    def row_index(self, path: ValuePath) -> int | None:
        rows = self.state[path.field] if path.field in self.sheet_type.layout.lists else ()
        return row_index(rows, path.row)

    @property
    def card_row(self) -> int | None:
        """The row that the card follows, if it belongs to a list that still has that row."""
        return self.row_index(self.beside)

    @property
    def placed_card(self) -> Markup:
        return box("v-wide", f"{self.key}-card", rendered(self.card))

    @property
    def is_unsound(self) -> bool:
        """A worksheet has a default in place of what was mistyped, so results from it would be wrong."""
        return bool(self.faults) and not self.saved

    @cached_property
    def derived(self) -> State:
        return {} if self.is_unsound else self.sheet_type.derive(self.state)

    @cached_property
    def notices(self) -> Sequence[Notice]:
        return () if self.is_unsound else self.sheet_type.notices(self.state)

    @cached_property
    def texts(self) -> GameText:
        return GameText.of(self.request, self.sheet_type.rules.game)

    @cached_property
    def odds(self) -> OddsClock:
        return OddsClock(self.request.odds_seconds)

    @cached_property
    def fingerprint(self) -> int:
        """Differs whenever a value or a ruling does."""
        values = self.sheet_type.values(self.state)
        linked = [{**(values.linked(name) or {})} for name in self.sheet_type.layout.links]
        return hash((self.sheet_type.rules, self.sheet_type.name, repr([{**self.state}, linked])))

    def is_number(self, name: str) -> bool:
        layout = self.sheet_type.layout
        return name in layout.derived or isinstance(layout.fields.get(name), NumberField)

    def maximum(self, number: NumberField, row: State | None = None) -> int | None:
        return number.maximum({**self.state, **self.derived, **(row or {})})

    def targets(self, name: str) -> list[Sheet]:
        kinds = self.sheet_type.move(name).against
        return [sheet for sheet in self.others if sheet.sheet_type.name in kinds]

    def target_id(self, name: str, given: Form) -> str:
        """A target that was named is the one to act on, even if it is no longer on offer."""
        control = ASKED + AGAINST if ASKED in given else target_name(self.sheet_type.layout, name)
        targets = [sheet.id for sheet in self.targets(name)]
        last = self.last_target if self.last_target in targets else next(iter(targets), "")
        return given.get(AGAINST) or self.form.get(control) or last

    def other(self, name: str, given: Form) -> Sheet | None:
        """The sheet that a move would be against."""
        targets, named = self.targets(name), self.target_id(name, given)
        return next((sheet for sheet in targets if sheet.id == named), next(iter(targets), None))

    def shown_asks(self, name: str) -> dict[str, Field]:
        """A move's own arguments whose `when` holds."""
        asks = self.sheet_type.move(name).asks
        return {ask: field for ask, field in asks.items() if self.sheet_type.holds(field.when, self.state)}

    def rule(self, page: str) -> str:
        return self.request.page(self.sheet_type.rules.game.id, page) if page else ""

    def arguments(self, name: str, given: Form) -> dict[str, Any]:
        """A move's arguments: those that its button gives, and the rest from the form."""
        layout, move = self.sheet_type.layout, self.sheet_type.move(name)
        found: dict[str, Any] = {}
        for ask, declared in self.sheet_type.asks(move).items():
            if ask in move.uses and ask not in layout.asks and ask not in given:
                continue  # it stands on the sheet
            control = ASKED + ask if ASKED in given else ask_name(layout, name, ask)
            if isinstance(declared, TallyField):
                typed = {key: self.form.get(f"{control}.{key}") for key in declared.options}
                found[ask] = {key: given.get(f"{ask}.{key}", count) for key, count in typed.items()}
            # A box that has been emptied means nothing, never its default.
            elif (value := given.get(ask, self.form.get(control))) or (value == "" and declared.default):
                found[ask] = value
        if calculator := self.sheet_type.rules.game.calculators.get(move.calculator):
            found = {
                ask: one for ask, one in found.items() if ask not in calculator.arguments
            } | calculator.needed(found)
        return found

    def turn_arguments(self, name: str, given: Form) -> dict[str, Any]:
        """The same, with the index of the row whose button it is."""
        listed = self.sheet_type.layout.list_of(name)
        row = {"row": self.row_index(ValuePath(listed, given.get("row", "")))} if listed else {}
        return self.arguments(name, given) | row

    def has_arguments(self, name: str) -> bool:
        """Whether anything has been entered for a move, which making it will clear."""
        asks, emptied = (
            self.sheet_type.asks(self.sheet_type.move(name)),
            replace(self, form=self.cleared(name)),
        )
        try:
            return completed(asks, self.arguments(name, {})) != completed(asks, emptied.arguments(name, {}))
        except RefusedError:
            return True

    def cleared(self, name: str) -> dict[str, str]:
        """The form once a move has used its arguments. A calculator's choices stay, for the next time."""
        layout, move = self.sheet_type.layout, self.sheet_type.move(name)
        used = {ask_name(layout, name, ask) for ask in (*move.asks, *move.uses)}
        return {
            key: text for key, text in self.form.items() if used.isdisjoint((key, key.rpartition(".")[0]))
        }


def field_name(path: str) -> str:
    return f"field.{path}" if path in SHADOWING else path


def target_name(layout: Layout, move: str) -> str:
    """Moves that act on the same kinds of sheet share one control for their target."""
    kinds, first = (
        layout.moves[move].against,
        next((one.against for one in layout.moves.values() if one.against), []),
    )
    return AGAINST if kinds in (first, []) else ".".join([AGAINST, *kinds])


def ask_name(layout: Layout, move: str, ask: str) -> str:
    """An argument's control has its name, unless something else on the sheet has it first."""
    if ask not in layout.moves[move].asks:
        return field_name(ask)
    first = next(name for name, declared in layout.moves.items() if ask in declared.asks)
    taken = ask == "name" or any(
        ask in names for names in (layout.fields, layout.derived, layout.asks, SHADOWING)
    )
    return f"{move}.{ask}" if taken or first != move else ask
