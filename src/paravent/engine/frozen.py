"""Makes frozen values cheap to change and to look up, since a forecast does little else."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar

FrozenT = TypeVar("FrozenT")

REMEMBERED = 1 << 15
"""The size of a cache that is keyed on the states of a fight."""


_blank, _set = object.__new__, object.__setattr__


class _FirstHash:
    """Works a hash out once, then is hidden by the instance's own attribute: a callable that returns it."""

    def __init__(self, by_value: Callable[[Any], int]) -> None:
        self._by_value = by_value

    def __get__(self, value: Any, owner: type) -> Any:
        if value is None:
            return self
        known = self._by_value(value).__index__
        _set(value, "_hash", known)
        return known


def hashed_once(cls: type[FrozenT]) -> type[FrozenT]:
    """Has a frozen dataclass keep its hash. A game's sheets, vitals, stances and house rules all get this."""
    shape: Any = cls
    if "_hash" in vars(cls):
        return cls
    names = [field.name for field in fields(shape)]
    # Another process hashes strings differently, so only the fields travel.
    shape.__getstate__ = lambda self: {name: getattr(self, name) for name in names}
    # No Python code runs when the hash is asked for again, which halves the cost of every cache lookup.
    shape._hash, shape.__hash__ = _FirstHash(shape.__hash__), property(attrgetter("_hash"))
    return cls


@lru_cache(maxsize=REMEMBERED)
def _first_seen(value: Any) -> Any:
    return value


def interned(value: FrozenT) -> FrozenT:
    """The one object that stands for all those equal to `value`: caches then never compare field by field."""
    known: FrozenT = _first_seen(value)
    return known


@lru_cache(maxsize=REMEMBERED)
def changed(value: Any, /, **changes: Any) -> Any:
    """`dataclasses.replace`, remembered and interned."""
    return interned(replace(value, **changes))


def copied(value: FrozenT, **changes: Any) -> FrozenT:
    """`dataclasses.replace`, several times faster, for a class that neither validates nor caches anything."""
    copy = _blank(type(value))
    _set(copy, "__dict__", {**value.__dict__, **changes})
    return copy


def swapped(value: FrozenT, name: str, new: object) -> FrozenT:
    """`copied` for one field: a fifth quicker again, for the few changes that every turn makes."""
    copy, state = _blank(type(value)), {**value.__dict__}
    state[name] = new
    _set(copy, "__dict__", state)
    return copy
