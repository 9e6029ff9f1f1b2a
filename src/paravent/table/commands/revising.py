"""Sets fields by dotted path, without undoing what others did since the sender looked."""

from collections.abc import Iterator
from functools import partial

from paravent.engine import Game, Values
from paravent.engine.actions.forms import unknown_name
from paravent.language import InvalidInputError
from paravent.table.differences.changes import Change, Document, apply, change_at
from paravent.table.differences.comparing import Clash, Row, Side, Trail, merged
from paravent.table.differences.labels import clash_text
from paravent.table.errors import ConflictError

PARTS = ("profile", "sheet", "vitals")


def revised(game: Game, document: Document, changes: Values, based_on: Values) -> Document:
    for dotted, value in changes.items():
        change = change_at(document, dotted, value)
        if change is None:
            raise InvalidInputError(unknown_name(dotted, list(_dotted_paths(document))))
        if dotted in based_on:
            trail = tuple(Row(None, step + 1) if isinstance(step, int) else step for step in change.path)
            value = merged(based_on[dotted], value, change.before[0], partial(_refuse, game), trail)
        document = apply(document, [Change(change.path, change.before, (value,))])
    return document


def within_part(trail: Trail) -> Trail:
    """People know a field by its own label, whichever part of the character holds it."""
    return trail[1:] if trail[0] in PARTS and len(trail) > 1 else trail


def _refuse(game: Game, clash: Clash) -> Side:
    raise ConflictError(clash_text(game, Clash(within_part(clash.trail), clash.mine, clash.theirs)))


def _dotted_paths(node: Document, prefix: str = "") -> Iterator[str]:
    for name, value in node.items():
        yield from _dotted_paths(value, f"{prefix}{name}.") if isinstance(value, dict) else [prefix + name]
