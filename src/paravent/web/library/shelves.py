"""As much of a list as a page shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from paravent.language import fold
from paravent.table.sight.library import Item

MOST_SHOWN = 60


@dataclass(frozen=True)
class Shelf:
    shown: Sequence[Item]
    more: int
    """How many a search would have to find."""

    @classmethod
    def of(cls, items: Sequence[Item], search: str | None = None) -> "Shelf":
        words = fold(search or "").split()
        found = [each for each in items if all(word in fold(each.name) for word in words)]
        return cls(found[:MOST_SHOWN], len(found[MOST_SHOWN:]))
