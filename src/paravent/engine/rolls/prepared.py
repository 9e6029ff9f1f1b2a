"""A family of checks or rolls that is too large to prepare whole."""

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

KeyT = TypeVar("KeyT")
MadeT = TypeVar("MadeT")

_MOST: Final = 2048


class Prepared(Generic[KeyT, MadeT]):
    """`make(key)` for each key, such as an attack for each wound penalty. It must depend on nothing else."""

    def __init__(self, make: Callable[[KeyT], MadeT]) -> None:
        self._make = make
        self._made: dict[KeyT, MadeT] = {}
        self._last_key: object = self
        self._last: Any = None

    def __getitem__(self, key: KeyT) -> MadeT:
        if key is self._last_key:
            last: MadeT = self._last
            return last
        made = self._made.get(key)
        if made is None:
            if len(self._made) >= _MOST:
                self._made.clear()
            made = self._made[key] = self._make(key)
        self._last_key, self._last = key, made
        return made
