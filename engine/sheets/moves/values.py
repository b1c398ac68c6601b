"""A sheet's fields and derived values, as one namespace."""

from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import Any

from veneer.engine.sheets.model.fields import State

DEEPEST = 8
Finder = Callable[[str], "SheetValues | None"]


class SheetValues(dict[str, Any]):
    """A dict of the fields, in which derived values can be looked up too. Each is worked out on demand.

    `values | changes` is another of these, whose derived values follow the changes.
    """

    def __init__(
        self,
        fields: Mapping[str, Any],
        derivers: Mapping[str, Callable[[State], Any]],
        kind: str,
        blank: Callable[[str], "SheetValues"],
        find: Finder = lambda _: None,
        id_: str = "",
    ) -> None:
        super().__init__(fields)
        self.kind = kind
        self.id = id_
        """That of the saved sheet, if it is one."""
        self.blank = blank
        """Gives a blank sheet of any kind in the same game."""
        self._derivers, self._find = derivers, find
        self._derived: State = {}
        self._depth = 0
        self.memo: dict[str, Any] = {}
        """For whatever else follows from these values alone."""

    def linked(self, name: str) -> "SheetValues | None":
        """The sheet that one of its link fields leads to, if it is on this device."""
        return self._find(name) if self[name] else None

    def finding(self, find: Finder, id_: str = "") -> "SheetValues":
        return SheetValues(self, self._derivers, self.kind, self.blank, find, id_ or self.id)

    def with_linked(self, name: str, theirs: "SheetValues") -> "SheetValues":
        linking = self | {}
        linking._find = lambda link: theirs if link == name else self._find(link)
        return linking

    def __setitem__(self, name: str, value: Any) -> None:
        self._derived, self.memo = {}, {}
        super().__setitem__(name, value)

    def __missing__(self, name: str) -> Any:
        if name not in self._derived:
            # Each comes after those that it needs, so going in order keeps a long chain off the stack.
            earlier = takewhile(name.__ne__, self._derivers) if self._depth == DEEPEST else ()
            self._depth += 1
            try:
                for one in (*earlier, name):
                    self._derived[one] = self[one] if one != name else self._derivers[name](self)
            finally:
                self._depth -= 1
        return self._derived[name]

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self or name in self._derivers else default

    def __or__(self, changes: Mapping[str, Any]) -> "SheetValues":  # type: ignore[override]
        return SheetValues({**self, **changes}, self._derivers, self.kind, self.blank, self._find, self.id)

    def __ior__(self, changes: Mapping[str, Any]) -> "SheetValues":  # type: ignore[override]
        return self | changes


class WatchedValues(SheetValues):
    """Notes which names are read, to tell whether a move has looked at a secret."""

    read: set[str]

    @classmethod
    def of(cls, values: SheetValues, read: set[str] | None = None) -> "WatchedValues":
        watched = cls(values, values._derivers, values.kind, values.blank, values._find, values.id)
        watched.read = set() if read is None else read
        return watched

    def __getitem__(self, name: str) -> Any:
        self.read.add(name)
        return super().__getitem__(name)

    def __or__(self, changes: Mapping[str, Any]) -> "WatchedValues":  # type: ignore[override]
        return self.of(super().__or__(changes), self.read)


def changed(before: State, after: State) -> State:
    """The fields of `after` that differ from `before`."""
    return {name: value for name, value in after.items() if value != dict.get(before, name)}
