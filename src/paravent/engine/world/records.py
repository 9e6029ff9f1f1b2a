"""Carries a fighter's working values back to the frozen record whose fields they are named after."""

from collections.abc import Callable
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any

from paravent.engine.world.frozen import Stance

_COMMON = frozenset(field.name for field in fields(Stance))
_Reader = Callable[[Any], tuple[Any, ...]]
_readers: dict[tuple[type, type], tuple[list[str], _Reader]] = {}


def _reader(record: Any, fighter: object) -> tuple[list[str], _Reader]:
    kinds = type(record), type(fighter)
    if kinds not in _readers:
        skipped = _COMMON if isinstance(record, Stance) else ()
        names = [x.name for x in fields(record) if x.name not in skipped and hasattr(fighter, x.name)]
        # With a single name, `attrgetter` would give no tuple.
        _readers[kinds] = names, attrgetter(*names, "id") if names else lambda holder: ()
    return _readers[kinds]


def working_values(record: Any, fighter: object) -> tuple[Any, ...]:
    return _reader(record, fighter)[1](fighter)


def brought_up_to_date(record: Any, fighter: object, **common: object) -> Any:
    """`record` itself where nothing has changed."""
    names, read = _reader(record, fighter)
    values = dict(zip(names, read(fighter), strict=False)) | common
    changes = {name: value for name, value in values.items() if value != getattr(record, name)}
    return replace(record, **changes) if changes else record
