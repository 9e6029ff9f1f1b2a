"""Makes frozen values cheap to change and to look up, since a forecast does little else."""

from collections.abc import Callable
from dataclasses import FrozenInstanceError, fields
from functools import cache, wraps
from itertools import count
from operator import attrgetter
from typing import Any, TypeVar, cast

FrozenT = TypeVar("FrozenT")

RuleT = TypeVar("RuleT", bound=Callable[..., Any])

REMEMBERED = 1 << 15
"""The size of a dictionary that is keyed on the states of a fight."""
_MOST_MEMORIES = 1 << 18

_set = object.__setattr__
_memories = count(1)
_forgetters: list[Callable[[], None]] = []


def remembered(rule: RuleT) -> RuleT:
    """Caches a pure function of a fight's states. It answers faster than `lru_cache`, for keeping no order.

    To bound their memory, all such functions forget together, which also keeps equal values identical.
    """

    @cache
    @wraps(rule)
    def recall(*args: Any, **named: Any) -> Any:
        if next(_memories) % _MOST_MEMORIES == 0:
            for forget in _forgetters:
                forget()
        return rule(*args, **named)

    _forgetters.append(recall.cache_clear)
    return cast(RuleT, recall)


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


@remembered
def _first_seen(value: Any) -> Any:
    return value


def interned(value: FrozenT) -> FrozenT:
    """The one object that stands for all those equal to `value`: caches then never compare field by field."""
    known: FrozenT = _first_seen(value)
    return known


@remembered
def changed(value: Any, /, **changes: Any) -> Any:
    """`dataclasses.replace`, remembered and interned."""
    cls: Any = type(value)
    return _first_seen(cls(**{name: getattr(value, name) for name in _field_names(cls)} | changes))


@cache
def _field_names(cls: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(cls) if field.init)


def draft_of(cls: type) -> Any:
    """A writable twin of a frozen dataclass with slots, and several times quicker to fill in.

    Setting a draft's `__class__` to `cls` freezes it.
    """
    # Early Pythons give such a class a guard that raises the wrong error, which breaks `cls[...](...)`.
    cls.__setattr__ = _refuse  # type: ignore[assignment]
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{cls.__name__}Draft", (cls,), {"__slots__": (), **plain})


def _refuse(value: object, name: str, new: object) -> None:
    raise FrozenInstanceError(f"cannot assign to field {name!r}")
