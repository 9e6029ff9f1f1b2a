"""What a field holds when its cell is empty, is a dash, or leaves it unsaid."""

from collections.abc import Collection
from functools import cache
from types import NoneType
from typing import Any

from paravent.engine import Values
from paravent.engine.sheets.codec import InvalidDataError, decode
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.files.defaults import default_values
from paravent.files.names import Path, paths


def hint_at(shape: Any, path: Path) -> Any:
    hint = field_hints(shape)[path[0]]
    return hint_at(allowed(hint).group, path[1:]) if path[1:] else hint


def value_at(node: Any, path: Path, usual: object = None) -> Any:
    for step in path:
        if not node or step not in node:
            return usual
        node = node[step]
    return node


def put(node: dict[str, Any], path: Path, value: object) -> None:
    if path[1:]:
        node[path[0]] = dict(node.get(path[0]) or {})
        put(node[path[0]], path[1:], value)
    else:
        node[path[0]] = value


def default_at(shape: Any, path: Path, beside: Collection[Path] = ()) -> tuple[Path, Any]:
    """The field to set, and its default. An optional group goes whole, unless `beside` gives some of it."""
    hint, default = allowed(field_hints(shape)[path[0]]), default_values(shape).get(path[0])
    if not path[1:] or (NoneType in hint.types and all(each[0] != path[0] for each in beside)):
        return path[:1], default
    inner, value = default_at(hint.group, path[1:])
    return (path[0], *inner), value


def nothing_at(shape: Any, path: Path) -> tuple[Path, Any] | None:
    """The same for a dash, which also makes a number 0. `None` where the field must hold something."""
    hint = field_hints(shape)[path[0]]
    if allowed(hint).group and NoneType in allowed(hint).types and _leads(allowed(hint).group, path[1:]):
        return path[:1], None
    if path[1:]:
        found = nothing_at(allowed(hint).group, path[1:])
        return found and ((path[0], *found[0]), found[1])
    is_an_amount = {int, str} <= set(allowed(hint).types)
    nothings = (
        [default_values(shape)[path[0]]] if is_an_amount else [*_emptiness(hint), *_taken(hint, 0, "absent")]
    )
    return (path, nothings[0]) if nothings else None


def _leads(group: Any, path: Path) -> bool:
    """With no column of damage, there is no damage."""
    return not path or (path[0] == next(iter(field_hints(group))) and not _emptiness(hint_at(group, path)))


def emptied(shape: Any, values: Values, blanks: set[Path]) -> dict[str, Any]:
    """An empty cell empties a field that can be empty, and leaves any other as it is."""
    result = dict(values)
    for name in {path[0] for path in blanks}:
        hint = field_hints(shape)[name]
        within, group = {path[1:] for path in blanks if path[0] == name}, allowed(hint).group
        leaves = {path for path, inner in paths(group) if not allowed(inner).group} if group else set()
        if () in within or (leaves and leaves <= within):
            result[name] = next(iter(_emptiness(hint)), values[name])
        if group and result[name]:
            result[name] = emptied(group, result[name], within - {()})
    return result


@cache
def _emptiness(hint: Any) -> list[object]:
    return _taken(hint, None, [], "", False, {})


def _taken(hint: Any, *values: object) -> list[object]:
    taken = []
    for value in values:
        try:
            decode(hint, value)
        except InvalidDataError:
            continue
        taken.append(value)
    return taken
