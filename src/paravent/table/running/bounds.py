"""No list of a character grows without end, whichever command fills it."""

from collections.abc import Iterable, Iterator

from paravent.engine import Game
from paravent.engine.sheets.hints import Path
from paravent.engine.sheets.schema import MOST_ROWS
from paravent.table.differences.changes import Change
from paravent.table.differences.labels import step_label
from paravent.table.errors import ConflictError
from paravent.table.words import t

_HOLDERS = ("characters", "bestiary", "encounters")


def require_bounds(game: Game, changes: Iterable[Change]) -> None:
    """A list that was stored over the bound may stay so, and shrink."""
    for change in changes:
        if change.path[0] not in _HOLDERS or not change.after:
            continue
        before = dict(_lengths(change.before[0], change.path)) if change.before else {}
        for path, length in _lengths(change.after[0], change.path):
            if length > max(MOST_ROWS, before.get(path, 0)):
                name = next(step for step in reversed(path) if isinstance(step, str))
                raise ConflictError(t("list-is-full", list=step_label(game, name), most=MOST_ROWS))


def _lengths(node: object, path: Path) -> Iterator[tuple[Path, int]]:
    if isinstance(node, list):
        yield path, len(node)
    if isinstance(node, dict | list):
        for step, part in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(part, (dict, list)):
                yield from _lengths(part, (*path, step))
