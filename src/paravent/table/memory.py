"""What has been worked out for a seat's screens, kept so that a roll does not have it all done again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

ValueT = TypeVar("ValueT")

_MOST_RECALLED = 40


class Memory:
    def __init__(self) -> None:
        self.room = 8
        """For what is redrawn. A page sets it to what it shows, since a club holds hundreds of these."""
        self._basis: object = None
        self._recalled: dict[Hashable, Any] = {}
        self._drawn: dict[Hashable, tuple[object, Any]] = {}
        self._held: dict[str, tuple[object, Any]] = {}

    def recall(self, basis: object, key: Hashable, make: Callable[[], ValueT]) -> ValueT:
        """The same for as long as `basis` is. All is forgotten at once when it changes."""
        if basis != self._basis or len(self._recalled) > _MOST_RECALLED:
            self._basis, self._recalled = basis, {}
        if key not in self._recalled:
            made = make()
            self._recalled[key] = made
        value: ValueT = self._recalled[key]
        return value

    def redraw(self, key: Hashable, source: object, draw: Callable[[], ValueT]) -> ValueT:
        """For what follows from `source` alone. The least lately used is forgotten first."""
        known = self._drawn.pop(key, None)
        self._drawn[key] = known if known and known[0] == source else (source, draw())
        while len(self._drawn) > self.room:
            del self._drawn[next(iter(self._drawn))]
        value: ValueT = self._drawn[key][1]
        return value

    def hold(self, slot: str, source: object, make: Callable[[], ValueT]) -> ValueT:
        """The same, for the one thing of its kind that a page shows. No number of cards pushes it out."""
        known = self._held.get(slot)
        if known is None or known[0] != source:
            known = self._held[slot] = source, make()
        value: ValueT = known[1]
        return value
