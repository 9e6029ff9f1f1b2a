"""Differences between two JSON documents, field by field: all that undo needs to know."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from typing import Any

Document = dict[str, Any]
Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Change:
    """Each side holds the field's one value, or nothing where the field does not exist."""

    path: Path
    before: tuple[Any, ...]
    after: tuple[Any, ...]

    def reversed(self) -> "Change":
        return Change(self.path, self.after, self.before)


class Footprint:
    """The fields that some changes touch."""

    def __init__(self, changes: Iterable[Change] = ()) -> None:
        self._fields: set[Path] = set()
        self._holders: set[Path] = set()
        self.add(changes)

    def add(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self._fields.add(change.path)
            self._holders.update(_lineage(change.path))

    def meets(self, changes: Iterable[Change]) -> bool:
        """Whether any of `changes` is to one of these fields, to a part of one, or to what holds one."""
        return any(x.path in self._holders or not self._fields.isdisjoint(_lineage(x.path)) for x in changes)


def _lineage(path: Path) -> Iterator[Path]:
    return (path[:length] for length in range(1, len(path) + 1))


class StaleChangeError(Exception):
    """A field no longer holds the value that a change starts from."""


def diff(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            if key in before and key in after:
                yield from diff(before[key], after[key], (*path, key))
            else:
                yield Change((*path, key), _held(before, key), _held(after, key))
    elif _same_rows(before, after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from diff(old, new, (*path, index))
    else:
        yield Change(path, (before,), (after,))


def _same_rows(before: Any, after: Any) -> bool:
    """Rows of a list change one by one. A list of plain values, such as an order, is one field."""
    both_lists = isinstance(before, list) and isinstance(after, list)
    return both_lists and len(before) == len(after) and all(isinstance(row, dict) for row in before)


def apply(document: Document, changes: Iterable[Change]) -> Document:
    for change in changes:
        document = _changed(document, change.path, change)
    return document


def revert(document: Document, changes: Iterable[Change]) -> Document:
    return apply(document, [change.reversed() for change in changes][::-1])


def _changed(node: Any, path: Path, change: Change) -> Any:
    step, *rest = path
    held = _held(node, step)
    if (rest and not held) or (not rest and not _still_is(held, change.before)):
        raise StaleChangeError(change.path)
    node = copy(node)
    if rest:
        node[step] = _changed(node[step], tuple(rest), change)
    elif change.after:
        node[step] = change.after[0]
    else:
        del node[step]
    return node


def _still_is(held: Any, logged: Any) -> bool:
    """A value that an earlier release logged lacks the fields that were added since."""
    if held == logged:
        return True
    if isinstance(held, dict) and isinstance(logged, dict):
        return all(name in held and _still_is(held[name], value) for name, value in logged.items())
    if isinstance(held, list | tuple) and isinstance(logged, list | tuple):
        return len(held) == len(logged) and all(map(_still_is, held, logged))
    return False


def _held(node: Any, step: str | int) -> tuple[Any, ...]:
    in_table = isinstance(node, dict) and step in node
    in_list = isinstance(node, list) and isinstance(step, int) and step < len(node)
    return (node[step],) if in_table or in_list else ()


def change_at(document: Document, dotted: str, value: Any) -> Change | None:
    """The change that sets an existing field, named like `sheet.skills.0.bonus`."""
    node: Any = document
    path: list[str | int] = []
    for name in dotted.split("."):
        step = int(name) if isinstance(node, list) and name.isdecimal() and len(name) < 9 else name
        if not _held(node, step):
            return None
        node = node[step]
        path.append(step)
    return Change(tuple(path), (node,), (value,))
