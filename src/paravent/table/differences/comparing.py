"""Compares and merges plain data, where a row is known by its name and not by its place in a list."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from paravent.engine.sheets.naming import row_label
from paravent.language import fold

ORIGIN = "_origin"
"""The key under which an editor notes the name that a row had, which is then its identity."""

Side = tuple[Any, ...]
"""A field's one value, or nothing where it does not exist."""


@dataclass(frozen=True)
class Row:
    label: str | None
    number: int
    """From 1, among the rows of this label."""


Trail = tuple[str | Row, ...]


@dataclass(frozen=True)
class Difference:
    trail: Trail
    before: Side
    after: Side


@dataclass(frozen=True)
class Clash:
    """A field that two people changed, each in their own way."""

    trail: Trail
    mine: Side
    theirs: Side


def differences(before: Any, after: Any, trail: Trail = ()) -> Iterator[Difference]:
    return _differences((before,), (after,), trail)


def _differences(before: Side, after: Side, trail: Trail) -> Iterator[Difference]:
    if before == after:
        return
    if (parts := _parts(before, after)) is None:
        yield Difference(trail, before, after)
        return
    for step, (old, new) in parts:
        yield from _differences(old, new, (*trail, step))


def merged(base: Any, mine: Any, theirs: Any, settle: Callable[[Clash], Side], trail: Trail = ()) -> Any:
    """`theirs`, with all that leads from `base` to `mine`."""
    return _merged((base,), (mine,), (theirs,), settle, trail)[0]


def _merged(base: Side, mine: Side, theirs: Side, settle: Callable[[Clash], Side], trail: Trail) -> Side:
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if (parts := _parts(theirs, mine, base)) is None:
        return settle(Clash(trail, mine, theirs))
    kept = [
        (step, value)
        for step, (their_part, my_part, base_part) in parts
        for value in _merged(base_part, my_part, their_part, settle, (*trail, step))
    ]
    return (dict(kept) if isinstance(theirs[0], dict) else [value for _, value in kept],)


def _parts(*sides: Side) -> list[tuple[str | Row, list[Side]]] | None:
    """Each field or row, with what every side holds there, if the sides are all tables or all lists."""
    if not all(sides) or {type(side[0]) for side in sides} not in ({dict}, {list}):
        return None
    tables = [_by_identity(side[0]) for side in sides]
    steps = {key: step for table in tables for key, (step, _) in table.items()}
    return [(step, [table.get(key, ())[1:] for table in tables]) for key, step in steps.items()]


def _by_identity(node: dict[str, Any] | list[Any]) -> dict[object, Side]:
    if isinstance(node, dict):
        return {name: (name, value) for name, value in node.items()}
    rows: dict[object, Side] = {}
    seen: Counter[str] = Counter()
    for row in node:
        label = row_label(row.get(ORIGIN, row) if isinstance(row, dict) else row)
        key = fold(label or "")
        seen[key] += 1
        rows[key, seen[key]] = (Row(label, seen[key]), row)
    return rows
