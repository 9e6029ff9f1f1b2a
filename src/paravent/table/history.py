"""Going back over the log: what stands in the way of taking an entry back, and undo and redo."""

from collections.abc import Iterable, Sequence
from typing import Literal

from paravent.engine.catalogues import repeated
from paravent.language import InvalidInputError, ParaventError
from paravent.table.changes import Change, Document, StaleChangeError, apply, revert
from paravent.table.commands import (
    BaseCommand,
    Reference,
    Visibility,
)
from paravent.table.context import Context
from paravent.table.errors import BlockedError, ConflictError, NotFoundError
from paravent.table.records import REVERSALS, Entry, Logged, Standing
from paravent.table.seats import GM
from paravent.table.state import State
from paravent.table.table import Step, Table
from paravent.table.words import t


class UndoCommand(BaseCommand):
    type: Literal["undo"]
    entry: Reference | None = None
    """By default, the latest in force that is not an undo."""
    cascade: bool = False
    """Also undo the later entries that changed the same fields."""


class RedoCommand(BaseCommand):
    type: Literal["redo"]


def logged(table: Table, entry_id: str) -> Logged:
    """An entry that another one names, whoever may see it."""
    found = table.log.find(GM, entry_id)
    if found is None:
        raise NotFoundError(t("no-such-entry"))
    return found


def next_to_undo(table: Table) -> Entry | None:
    return next((entry for entry in table.log.in_force() if entry.type not in REVERSALS), None)


def next_to_redo(table: Table) -> Entry | None:
    """The latest undo, as long as nothing new has happened since."""
    for entry in table.log.in_force():
        if entry.type != "redo":
            return entry if entry.type == "undo" else None
    return None


def undo(context: Context, command: UndoCommand) -> Step:
    if command.entry:
        named = context.logged(command.entry)
        if named.standing is Standing.UNDONE:
            raise ConflictError(t("already-undone"))
        return _reverse(context, named.entry, command.cascade)
    entry = next_to_undo(context.table)
    if entry is None:
        raise InvalidInputError(t("nothing-to-undo"))
    return _reverse(context, entry, command.cascade)


def redo(context: Context, command: RedoCommand) -> Step:
    entry = next_to_redo(context.table)
    if entry is None:
        raise InvalidInputError(t("nothing-to-redo"))
    return _reverse(context, entry, cascade=False)


def _reverse(context: Context, target: Entry, cascade: bool) -> Step:
    table = context.table
    entries = _with_dependants(table, target)
    if len(entries) > 1 and not cascade:
        raise blocked(target, entries[:-1])
    state = _restored(table, entries)
    standings = _reversed_standings(context, entries)
    kind = "redo" if target.type == "undo" else "undo"
    named = [context.logged(id).entry for entry in entries for id in entry.reverses or [entry.id]]
    visibilities = {entry.visibility for entry in named}
    return context.step(
        kind,
        t(f"title-{kind}"),
        next(visibility for visibility in Visibility if visibility in visibilities),
        state,
        audience={seat: character for entry in named for seat, character in entry.audience.items()},
        standings=standings,
        reverses=tuple(entry.id for entry in named),
    )


def _with_dependants(table: Table, target: Entry) -> list[Entry]:
    """`target` and every later entry that cannot stand without it, latest first."""
    found = {entry.id: entry for entry in _with_replacements(table, target)}
    for entry in later_changes(table, target.id):
        changes = [change for each in found.values() for change in each.changes]
        if entry.id not in found and overlap(entry.changes, changes):
            found |= {each.id: each for each in _with_replacements(table, entry)}
    return sorted(found.values(), key=lambda entry: logged(table, entry.id).seq, reverse=True)


def _with_replacements(table: Table, entry: Entry) -> list[Entry]:
    if logged(table, entry.id).standing is not Standing.REPLACED:
        return [entry]
    head = next(each for each in table.log.in_force() if each.deed and entry.id in each.deed.replaces)
    ids = [*head.deed.replaces, head.id] if head.deed else []
    return [logged(table, id).entry for id in ids[ids.index(entry.id) :]]


def _restored(table: Table, entries: Sequence[Entry]) -> State:
    state = changed(table, [change.reversed() for entry in entries for change in entry.changes[::-1]])
    if taken := _shared_names(state) - _shared_names(table.state):
        raise ConflictError(t("character-name-taken", name=min(taken)))
    return state


def _shared_names(state: State) -> set[str]:
    return set(repeated(each.name for each in state.profiles.values() if not each.removed))


def _reversed_standings(context: Context, entries: Sequence[Entry]) -> dict[str, tuple[Standing, Standing]]:
    after: dict[str, Standing] = {}
    for entry in entries:
        for entry_id, (was, became) in entry.standings.items():
            if after.get(entry_id, context.logged(entry_id).standing) is not became:
                raise ConflictError(t("too-late"))
            after[entry_id] = was
        after[entry.id] = Standing.UNDONE
    return {entry_id: (context.logged(entry_id).standing, standing) for entry_id, standing in after.items()}


def later_changes(table: Table, entry_id: str) -> list[Entry]:
    """The entries after that one whose changes still count. An undo only cancels one that does not."""
    return [
        entry
        for entry, standing in table.log.changes_since(entry_id)
        if entry.id != entry_id and standing is not Standing.UNDONE and entry.type not in REVERSALS
    ]


def overlap(some: Iterable[Change], others: Sequence[Change]) -> bool:
    return any(change.overlaps(other) for change in some for other in others)


def blocked(entry: Entry, blocking: Sequence[Entry]) -> BlockedError:
    text = t("blocked", count=len(blocking), titles=tuple(each.title for each in blocking[:5]))
    return BlockedError(text, entry.id, [each.id for each in blocking])


def changed(table: Table, changes: Sequence[Change]) -> State:
    """The table's state after `changes`, if they still fit it."""
    if not changes:
        return table.state
    try:
        return State.read(table.game, apply(table.state.document, changes))
    except (StaleChangeError, ParaventError):
        raise ConflictError(t("too-late")) from None


def state_before(table: Table, entry_id: str) -> State:
    changes = [change for entry, _ in table.log.changes_since(entry_id) for change in entry.changes]
    document: Document = revert(table.state.document, changes)
    return State.read(table.game, document) if changes else table.state
