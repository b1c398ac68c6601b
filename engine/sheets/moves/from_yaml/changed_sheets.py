"""The sheets that one move has changed. A sheet that is reached in two ways is still one sheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from veneer.engine.sheets.model.fields import State
from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.moves.from_yaml.draft import OWN, Draft
from veneer.engine.sheets.moves.from_yaml.sheet_names import OTHER
from veneer.engine.sheets.moves.values import SheetValues, changed


@dataclass
class ChangedSheet:
    route: str
    """How it was first reached: OWN, OTHER, crew, other.crew and so on."""
    first: SheetValues
    """As it was before the move."""
    settled: SheetValues
    """As its standing rules last left it."""
    now: SheetValues

    def route_to(self, link: str) -> str:
        return f"{self.route}.{link}" if self.route else link


class ChangedSheets:
    def __init__(self, game: Game, own: SheetValues) -> None:
        self._game, self.own = game, ChangedSheet(OWN, own, own, own)
        self._sheets = {own.id: self.own}

    def take(self, sheet: ChangedSheet, draft: Draft) -> None:
        """Note all that a draft of this sheet has changed, once its standing rules have acted."""
        sheet.settled = sheet.now = draft.state
        for name, before, after in _neighbours(draft):
            if before and after and after != before:
                route = sheet.route_to(name)
                # A script's sheets have no ids.
                one = self._sheets.setdefault(before.id or route, ChangedSheet(route, before, before, before))
                one.now |= changed(before, after)

    def unsettled(self) -> ChangedSheet | None:
        """The first whose standing rules have not seen its latest change."""
        return next((one for one in self._sheets.values() if one.now is not one.settled), None)

    def with_links(self, sheet: ChangedSheet, values: SheetValues) -> SheetValues:
        """The values, with links that lead to the other sheets as they now are."""
        for name, link in self._game.layouts[values.kind].links.items():
            # A link that comes back round a circle leads nowhere, but still holds the id.
            theirs = sheet.first.linked(name)
            one = self._sheets.get(theirs.id or sheet.route_to(name) if theirs else values[name])
            if values[name] and one and one is not sheet and one.now.kind == link.link:
                values = values.with_linked(name, one.now)
        return values

    def changes(self) -> dict[str, State]:
        """By route."""
        return {one.route: changed(one.first, one.now) for one in self._sheets.values()}


def _neighbours(draft: Draft) -> Iterator[tuple[str, SheetValues | None, SheetValues | None]]:
    """Its target and its linked sheets, each before and after."""
    before, after = draft.turn.state, draft.state
    yield OTHER, draft.turn.other, draft.other
    for name in draft.layout.links:
        if before[name] == after[name]:
            yield name, before.linked(name), after.linked(name)
