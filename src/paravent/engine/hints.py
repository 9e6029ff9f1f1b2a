"""What the type hints of a sheet or of house rules allow."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints


@dataclass(frozen=True)
class Allowed:
    types: tuple[Any, ...]
    marks: tuple[Any, ...]
    choices: tuple[str | int, ...]
    """The values of its enumerations and literals."""
    group: Any
    """The dataclass among its types, if any."""
    row: Any
    """The hint of each row, if it is a list."""


@cache
def allowed(hint: Any) -> Allowed:
    types, marks = _unwrap(hint)
    return Allowed(
        types,
        marks,
        choices=tuple(choice for each in types for choice in _choices(each)),
        group=next(filter(is_dataclass, types), None),
        row=next((get_args(each)[0] for each in types if get_origin(each) is tuple), None),
    )


def field_hints(shape: Any) -> Mapping[str, Any]:
    return _field_hints(shape)


@cache
def _field_hints(shape: Any) -> Mapping[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    return {each.name: hints[each.name] for each in fields(shape)}


def _unwrap(hint: Any) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    if get_origin(hint) is Annotated:
        inner, *outer_marks = get_args(hint)
        types, marks = _unwrap(inner)
        return types, (*marks, *outer_marks)
    if get_origin(hint) in (Union, UnionType):
        parts = [_unwrap(part) for part in get_args(hint)]
        return tuple(x for types, _ in parts for x in types), tuple(x for _, marks in parts for x in marks)
    return (hint,), ()


def _choices(shape: Any) -> tuple[str | int, ...]:
    if isinstance(shape, type) and issubclass(shape, Enum):
        return tuple(member.value for member in shape)
    return get_args(shape) if get_origin(shape) is Literal else ()
