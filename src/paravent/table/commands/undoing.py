"""Undo and redo."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Literal

from paravent.engine.sheets.catalogues import repeated
from paravent.language import InvalidInputError
from paravent.table.commands import answering
from paravent.table.commands.context import Context
from paravent.table.commands.house.lists import require_names_kept
from paravent.table.commands.places import require_places_kept
from paravent.table.commands.shapes import BaseCommand, Reference, Visibility
from paravent.table.differences.changes import Footprint
from paravent.table.errors import ConflictError
from paravent.table.records import REVERSALS, Entry, Logged, Pending, Standing
from paravent.table.running.history import blocked, card_of, changed, later_changes, logged, next_to_undo
from paravent.table.running.recording import record
from paravent.table.seats import GM
from paravent.table.state import State
from paravent.table.table import Step, Table
from paravent.table.words import t


class _Past(dict[str, Logged]):
    """The entries that one undo has met, by id. It may meet thousands, and reads each once."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def __missing__(self, entry_id: str) -> Logged:
        return self.setdefault(entry_id, logged(self.table, entry_id))

    def place(self, entry: Entry) -> int:
        return self[entry.id].seq


class UndoCommand(BaseCommand):
    type: Literal["undo"]
    entry: Reference | None = None
    """By default, the latest thing done: an action that waits, or an entry in force that is not an undo."""
    cascade: bool = False
    """Also undo the later entries that changed the same fields."""


class RedoCommand(BaseCommand):
    type: Literal["redo"]


def latest_deed(table: Table) -> Pending | Entry | None:
    """What an undo takes back unless it is told otherwise."""
    entry, waiting = next_to_undo(table), next(reversed(table.pending.values()), None)
    if entry is not None and entry.parts:
        # What was done while it was gathering its parts, and rests on one of them, must go first.
        past = _Past(table)
        between = (x for x in _dependants(past, entry) if x.part_of is None and x.type not in REVERSALS)
        entry = max(between, key=past.place, default=entry)
    if waiting is None or entry is None:
        return waiting or entry
    is_older = waiting.after is not None and waiting.after < _place(table, entry)
    return entry if is_older else waiting


def _place(table: Table, entry: Entry) -> int:
    found = table.log.find(GM, entry.id)
    return found.seq if found else 0


def next_to_redo(table: Table) -> Entry | None:
    """The latest undo, as long as nothing new has happened since."""
    for entry in table.log.in_force():
        if entry.type != "redo":
            return entry if entry.type == "undo" else None
    return None


def undo(context: Context, command: UndoCommand) -> Step:
    table = context.table
    target = table.pending.get(command.entry) if command.entry else latest_deed(table)
    if isinstance(target, Pending):
        closed = answering.given_up(context, target)
        has_turns = target.type == "play_foes" and closed.standing is Standing.IN_FORCE
        if not (has_turns and isinstance(closed.card, Entry)):
            return closed
        record(table, closed)
        return _reverse(context, closed.card, command.cascade)
    if command.entry:
        named = context.logged(command.entry)
        if named.standing is Standing.UNDONE:
            raise ConflictError(t("already-undone"))
        target = named.entry
    if target is None:
        raise InvalidInputError(t("nothing-to-undo"))
    return _reverse(context, target, command.cascade)


def redo(context: Context, command: RedoCommand) -> Step:
    entry = next_to_redo(context.table)
    if entry is None:
        raise InvalidInputError(t("nothing-to-redo"))
    return _reverse(context, entry, cascade=False)


def _reverse(context: Context, target: Entry, cascade: bool) -> Step:
    table, past = context.table, _Past(context.table)
    if cascade:
        found = {entry.id: entry for entry in chain(_with_parts(past, target), _dependants(past, target))}
    else:
        dependants = _dependants(past, target)
        if blocker := next(dependants, None):
            raise blocked(table, target, chain([blocker], dependants))
        found = {entry.id: entry for entry in _with_parts(past, target)}
    entries = sorted(found.values(), key=past.place, reverse=True)
    cards = (entry for entry in entries if entry.part_of is None)
    named = [past[id].entry for card in cards for id in card.reverses or [card.id]]
    visibilities = {entry.visibility for entry in named}
    kind = "redo" if target.type == "undo" else "undo"
    return context.step(
        kind,
        t(f"title-{kind}"),
        next(visibility for visibility in Visibility if visibility in visibilities),
        _restored(table, entries),
        audience={seat: character for entry in named for seat, character in entry.audience.items()},
        standings=_reversed_standings(past, entries),
        reverses=tuple(entry.id for entry in named),
    )


def _with_parts(past: _Past, card: Entry) -> list[Entry]:
    parts = (past[part] for part in card.parts.values())
    own = (x.entry for x in parts if x.entry.part_of == card.id and x.standing is not Standing.UNDONE)
    return [*own, card]


def _dependants(past: _Past, target: Entry) -> Iterator[Entry]:
    """Every entry that cannot stand without `target`, found as they are asked for."""
    table, own = past.table, _with_parts(past, target)
    taken, touched = {entry.id for entry in own}, Footprint(x for entry in own for x in entry.changes)

    @cache
    def retellings() -> dict[str, tuple[str, ...]]:
        """For each entry that was amended or revealed, all that told of its deed."""
        heads = table.log.second_thoughts_since(start)
        return {id: (*x.deed.replaces, x.id) for x in heads if x.deed for id in x.deed.replaces}

    def take(card: Entry) -> Iterator[Entry]:
        told = retellings().get(card.id, ()) if past[card.id].standing is not Standing.IN_FORCE else ()
        retold = (past[id].entry for id in told[told.index(card.id) + 1 :]) if told else ()
        for entry in (each for one in (card, *retold) for each in _with_parts(past, one)):
            if entry.id not in taken:
                taken.add(entry.id)
                touched.add(entry.changes)
                yield entry

    def oldest(entries: Iterable[Entry]) -> str:
        return min(entries, key=past.place).id

    start = oldest(own)
    yield from take(target)
    since: str | None = start
    while since:
        # A group check brings its other parts, and those may be older than what was just looked at.
        brought: list[Entry] = []
        for later in later_changes(table, since):
            entry = later.entry
            if entry.id not in taken and touched.meets(entry.changes):
                past[entry.id] = later
                for dependant in take(card_of(table, entry)):
                    brought += [dependant] if dependant.part_of else []
                    yield dependant
        since = oldest(brought) if brought else None


def _restored(table: Table, entries: Sequence[Entry]) -> State:
    state = changed(table, [change.reversed() for entry in entries for change in entry.changes[::-1]])
    require_names_kept(table.game, table.state.document, state.document)
    require_places_kept(state)
    if taken := _shared_names(state) - _shared_names(table.state):
        raise ConflictError(t("character-name-taken", name=min(taken)))
    if state.world.round is None and state.world.fighters:
        # They arrived in a fight that now never began.
        withdrawn = (replace(each, stance=table.game.stance_type()) for each in state.world.fighters)
        return state.after(state.world.put(*withdrawn))
    return state


def _shared_names(state: State) -> set[str]:
    return set(repeated(each.name for each in state.profiles.values() if not each.removed))


def _reversed_standings(past: _Past, entries: Sequence[Entry]) -> dict[str, tuple[Standing, Standing]]:
    after: dict[str, Standing] = {}
    for entry in entries:
        for entry_id, (was, became) in entry.standings.items():
            if (after.get(entry_id) or past[entry_id].standing) is not became:
                raise ConflictError(t("too-late"))
            after[entry_id] = was
        after[entry.id] = Standing.UNDONE
    return {entry_id: (past[entry_id].standing, standing) for entry_id, standing in after.items()}
