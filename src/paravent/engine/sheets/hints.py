"""What the type hints of a sheet or of house rules allow."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

MarkT = TypeVar("MarkT")
Path = tuple[str | int, ...]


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
    entry: Any
    """The hint of each value, if it is a mapping."""

    def mark(self, kind: type[MarkT]) -> MarkT | None:
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)


@cache
def allowed(hint: Any) -> Allowed:
    types, marks = _unwrap(hint)
    return Allowed(
        types,
        marks,
        choices=tuple(choice for each in types for choice in _choices(each)),
        group=next(filter(is_dataclass, types), None),
        row=next((get_args(each)[0] for each in types if get_origin(each) is tuple), None),
        entry=next((get_args(each)[1] for each in types if get_origin(each) is dict), None),
    )


def field_hints(shape: Any) -> Mapping[str, Any]:
    return _field_hints(shape)


@cache
def _field_hints(shape: Any) -> Mapping[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    return {each.name: hints[each.name] for each in fields(shape)}


def parts_of(hint: Any, data: Any, path: Path = ()) -> Iterator[tuple[Path, Allowed, Any]]:
    """Plain `data` and all that it holds, each with what it may be. It need not be valid."""
    yield path, allowed(hint), data
    for step, inner in _inner_hints(hint, data):
        yield from parts_of(inner, data[step], (*path, step))


def with_texts(hint: Any, data: Any, rewrite: Callable[[Path, Allowed, str], str], path: Path = ()) -> Any:
    """A copy of plain `data` where each text is rewritten."""
    if isinstance(data, str):
        return rewrite(path, allowed(hint), data)
    if not isinstance(data, Mapping | list | tuple):
        return data
    copy: Any = dict(data) if isinstance(data, Mapping) else list(data)
    for step, inner in _inner_hints(hint, data):
        copy[step] = with_texts(inner, copy[step], rewrite, (*path, step))
    return copy


def _inner_hints(hint: Any, data: object) -> list[tuple[str | int, Any]]:
    shape = allowed(hint)
    if shape.group and isinstance(data, Mapping):
        return [(name, inner) for name, inner in field_hints(shape.group).items() if name in data]
    if shape.entry and isinstance(data, Mapping):
        return [(name, shape.entry) for name in data]
    if shape.row and isinstance(data, list | tuple):
        return [(index, shape.row) for index in range(len(data))]
    return []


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
