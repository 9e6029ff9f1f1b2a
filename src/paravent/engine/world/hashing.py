"""Makes large frozen values cheap to look up."""

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any


class _FirstHash:
    """Works a hash out once, then is hidden by the instance's own attribute: a callable that returns it."""

    def __init__(self, by_value: Callable[[Any], int]) -> None:
        self._by_value = by_value

    def __get__(self, value: Any, owner: type) -> Any:
        if value is None:
            return self
        known = self._by_value(value).__index__
        object.__setattr__(value, "_hash", known)
        return known


def hash_once(shape: Any) -> None:
    """Has a frozen dataclass keep its hash."""
    if "_hash" in vars(shape):
        return
    names = [field.name for field in fields(shape)]
    # Another process hashes strings differently, so only the fields travel.
    shape.__getstate__ = lambda self: {name: getattr(self, name) for name in names}
    shape._hash, shape.__hash__ = _FirstHash(shape.__hash__), property(attrgetter("_hash"))
