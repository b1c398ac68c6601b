"""The one error that dice raise."""

from collections.abc import Sequence

Span = tuple[int, int]
"""Where something starts and ends in the text as it was typed."""


class DiceError(ValueError):
    """Says what is wrong, where, and what may have been meant: pairs of a whole text and its meaning."""

    def __init__(
        self, message: str, position: Span | None = None, suggestions: Sequence[tuple[str, str]] = ()
    ) -> None:
        super().__init__(message)
        self.message, self.position, self.suggestions = message, position, tuple(suggestions)
