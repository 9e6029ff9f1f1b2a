"""Reading the log backwards: the table as it was, and what stands in the way of changing the past."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from paravent.language import ParaventError
from paravent.table.differences.changes import Change, Footprint, StaleChangeError, apply, revert
from paravent.table.errors import BlockedError, ConflictError, NotFoundError
from paravent.table.records import REVERSALS, Entry, Logged, Standing
from paravent.table.state import State
from paravent.table.table import Table
from paravent.table.words import t

MOST_BLOCKERS = 5


def logged(table: Table, entry_id: str) -> Logged:
    """An entry that another one names, whoever may see it."""
    found = table.log.get(entry_id)
    if found is None:
        raise NotFoundError(t("no-such-entry"))
    return found


def card_of(table: Table, entry: Entry) -> Entry:
    """The entry under which the log lists this one."""
    if entry.part_of is None:
        return entry
    if waiting := table.pending.get(entry.part_of):
        raise ConflictError(t("action-under-way", title=waiting.title))
    return logged(table, entry.part_of).entry


def next_to_undo(table: Table) -> Entry | None:
    return next((entry for entry in table.log.in_force() if entry.type not in REVERSALS), None)


def later_changes(table: Table, entry_id: str) -> Iterator[Logged]:
    """The entries after that one whose changes still count. An undo only cancels one that does not."""
    for later in table.log.changes_since(entry_id):
        entry = later.entry
        if entry.id != entry_id and later.standing is not Standing.UNDONE and entry.type not in REVERSALS:
            yield later


def blocked(table: Table, entry: Entry, blockers: Iterable[Entry]) -> BlockedError:
    """Names only the first few, so that a refusal costs the same however much has happened since."""
    found = list(islice(blockers, MOST_BLOCKERS + 1))
    named = list({card.id: card for card in (card_of(table, x) for x in found[:MOST_BLOCKERS])}.values())
    count = "many" if len(found) > MOST_BLOCKERS else len(named)
    text = t("blocked", count=count, titles=tuple(each.title for each in named))
    return BlockedError(text, card_of(table, entry).id, [each.id for each in named])


def changed(table: Table, changes: Sequence[Change]) -> State:
    """The table's state after `changes`, if they still fit it."""
    if not changes:
        return table.state
    try:
        return table.state.reread(table.game, apply(table.state.document, changes))
    except (StaleChangeError, ParaventError):
        raise ConflictError(t("too-late")) from None


def state_before(table: Table, entry_id: str) -> State:
    changes = [change for later in table.log.changes_since(entry_id) for change in later.entry.changes]
    return table.state.reread(table.game, revert(table.state.document, changes)) if changes else table.state


def rewritten(table: Table, told: Sequence[str], effects: Sequence[Change]) -> State:
    """The present, with `effects` in place of what the entries `told` did.

    What comes out the same stays as it is, whatever has been built on it since.
    """
    earlier = [logged(table, entry_id) for entry_id in told]
    if earlier[-1].standing is not Standing.IN_FORCE:
        raise ConflictError(t("too-late"))
    done = [change for each in earlier for change in each.entry.changes]
    first, last = {x.path: x.before for x in reversed(done)}, {x.path: x.after for x in done}
    same = {x.path for x in effects if (first.get(x.path), last.get(x.path)) == (x.before, x.after)}
    changes = [x for x in (*(each.reversed() for each in reversed(done)), *effects) if x.path not in same]
    touched = Footprint(changes)
    later = (each.entry for each in later_changes(table, told[0]))
    blockers = (x for x in later if x.id not in told and touched.meets(x.changes))
    if blocker := next(blockers, None):
        raise blocked(table, blocker, chain([blocker], blockers))
    return changed(table, changes)
