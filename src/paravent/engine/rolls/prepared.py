"""A family of checks or rolls that is too large to prepare whole."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

KeyT = TypeVar("KeyT")
MadeT = TypeVar("MadeT")

_MOST: Final = 2048


class Prepared(Generic[KeyT, MadeT]):
    """`make(key)` for each key, such as an attack for each wound penalty. It must depend on nothing else."""

    def __init__(self, make: Callable[[KeyT], MadeT]) -> None:
        self._make = make
        self._made: dict[KeyT, MadeT] = {}

    def __getitem__(self, key: KeyT) -> MadeT:
        made = self._made.get(key)
        if made is None:
            if len(self._made) >= _MOST:
                self._made.clear()
            made = self._made[key] = self._make(key)
        return made
