"""Makes frozen values cheap to change and to look up, since a forecast does little else."""

from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, TypeVar

FrozenT = TypeVar("FrozenT")

REMEMBERED = 1 << 15
"""The size of a cache that is keyed on the states of a fight."""


def hashed_once(cls: type[FrozenT]) -> type[FrozenT]:
    """Has a frozen dataclass keep its hash. A game's sheets, vitals, stances and house rules all get this."""
    shape: Any = cls
    by_value, names = shape.__hash__, [field.name for field in fields(shape)]
    if "_hash" in vars(cls):
        return cls

    def __hash__(self: Any) -> int:  # noqa: N807
        known: int | None = self._hash
        if known is None:
            known = self.__dict__["_hash"] = by_value(self)
        return known

    # Another process hashes strings differently, so only the fields travel.
    shape.__getstate__ = lambda self: {name: getattr(self, name) for name in names}
    shape._hash, shape.__hash__ = None, __hash__
    return cls


@lru_cache(maxsize=REMEMBERED)
def interned(value: FrozenT) -> FrozenT:
    """The one object that stands for all those equal to `value`: caches then never compare field by field."""
    return value


@lru_cache(maxsize=REMEMBERED)
def changed(value: Any, /, **changes: Any) -> Any:
    """`dataclasses.replace`, remembered and interned."""
    return interned(replace(value, **changes))


def copied(value: FrozenT, **changes: Any) -> FrozenT:
    """`dataclasses.replace`, several times faster, for a class that neither validates nor caches anything."""
    copy = object.__new__(type(value))
    copy.__dict__.update(value.__dict__, **changes)
    return copy
