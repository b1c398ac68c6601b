"""Which secrets a move has touched, on its own sheet and on those that it reaches."""

from functools import cache

from veneer.engine.sheets.moves.turn import Outcome
from veneer.engine.sheets.moves.values import SheetValues, WatchedValues
from veneer.engine.sheets.store.secrets import secret_names
from veneer.engine.sheets.store.sheet import Sheet


class WatchedSheets:
    """A move is given `mine` and `theirs`, which note all that it reads."""

    def __init__(self, sheet: Sheet, state: SheetValues, other: Sheet | None) -> None:
        self._sheet, self._other = sheet, other
        self._read: list[tuple[Sheet, set[str]]] = []
        self.mine = self._watched(sheet, state)
        self.theirs = self._watched(other, other.state) if other else None

    def with_secrets(self, outcome: Outcome) -> list[Sheet]:
        """The sheets of which it has read or changed a secret."""
        touched = (*self._read, (self._sheet, outcome.changes), *self._sheet.reached(outcome, self._other))
        return list(
            {one.id: one for one, names in touched if not secret_names(one).isdisjoint(names)}.values()
        )

    def unknown(self, outcome: Outcome) -> list[Sheet]:
        """Those of them that are the GM's at a live table. Their mirrors have only blanks for secrets."""
        return [one for one in self.with_secrets(outcome) if one.record.is_shown_by_gm]

    def _watched(self, sheet: Sheet, state: SheetValues) -> WatchedValues:
        """So is every sheet that its links lead to, however far away."""

        @cache
        def linked(link: str) -> WatchedValues | None:
            return self._watched(one, one.state) if (one := sheet.linked(link)) else None

        watched = WatchedValues.of(state.finding(linked))
        self._read.append((sheet, watched.read))
        return watched
