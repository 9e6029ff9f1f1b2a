"""What a library has to offer one table, as both now stand."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from weakref import WeakKeyDictionary

from paravent.engine import Game, Values, World
from paravent.language import ParaventError
from paravent.table.differences.comparing import Clash, Side, merged
from paravent.table.library.copying import Parcel, with_entries
from paravent.table.library.stock import FOES, Key, Stock, renames_between
from paravent.table.state import State
from paravent.table.table import Table
from paravent.table.tokens import digest


@dataclass(frozen=True)
class Update:
    """A version of the library's that the table has yet to take or decline."""

    merged: Values | None
    """With the table's own edits. `None` where both changed the same field, or have no common past."""


class Lending:
    """The two are compared through the version that they last shared, which each notes in `borrowed`."""

    def __init__(self, game: Game, table_id: str, state: State, library: State) -> None:
        self.game, self._table_id, self._state, self._library = game, table_id, state, library
        self._renames = renames_between(None, state.world.rules)
        self._last_stocked: tuple[State, State] | None = None

    def holds_for(self, state: State, library: State) -> bool:
        def parts(each: State) -> tuple[object, ...]:
            return each.everyone.rules, each.bestiary, each.encounters, each.borrowed

        return library is self._library and parts(state) == parts(self._state)

    @cached_property
    def table(self) -> Stock:
        return Stock.of(self.game, self._state)

    @cached_property
    def library(self) -> Stock:
        """In the table's names, as is all that follows."""
        return Stock.of(self.game, self._library).renamed(self._renames)

    @cached_property
    def usual(self) -> Stock:
        return Stock.usual(self.game).renamed(self._renames)

    @cached_property
    def kept(self) -> list[Key]:
        """What the GM put in the library."""
        entries, usual = self.library.entries, self.usual.entries
        own = (key for key in entries if key[0] == FOES or entries[key] != usual.get(key))
        return [key for key in own if key not in self.library.retired]

    @cached_property
    def on_offer(self) -> list[Key]:
        """What the table does not list. A row of the game's own that it took off stays off."""
        lacking = (key for key in self.kept if key not in self.table.entries or key in self.table.retired)
        return [key for key in lacking if key[0] == FOES or key not in self.usual.entries]

    @cached_property
    def updates(self) -> Mapping[Key, Update]:
        """A row that the library has put back as the game has it is one too."""
        if self._library is no_library(self.game):
            return {}
        mine, theirs, updates = self.table.entries, self.library.entries, {}
        for key in (key for key in theirs if key in mine and mine[key] != theirs[key]):
            shared = self.last_shared(key)
            if (
                shared != theirs[key]
                and (both := shared and _merged(shared, mine[key], theirs[key])) != mine[key]
            ):
                updates[key] = Update(both)
        return updates

    def last_shared(self, key: Key) -> Values | None:
        note = self._library.borrowed.get(self.gift_label(key)) or self._state.borrowed.get(_label(key))
        with suppress(ValueError):
            if isinstance(entry := json.loads(note or ""), dict):
                return entry
        return self.usual.entries.get(key)

    def gift_label(self, key: Key) -> str:
        """Where the library notes what the table gave it. The table's next note of its own outdates it."""
        return f"{self._table_id}/{_label(key)}/{digest(self._state.borrowed.get(_label(key), ''))[:12]}"

    def having_seen(self, state: State, keys: Iterable[Key]) -> State:
        notes = {_label(key): as_a_note(self.library.entries[key]) for key in keys}
        return replace(state, borrowed={**state.borrowed, **notes})

    def notes(self, keys: Iterable[Key]) -> dict[str, str]:
        """As a table would hold them that had borrowed what this one last shared."""
        shared = ((key, self.last_shared(key)) for key in keys)
        return {_label(key): as_a_note(x) for key, x in shared if x and x != self.usual.entries.get(key)}

    def parcel(self, keys: Iterable[Key], held: Sequence[Key] = ()) -> Parcel:
        """A row that the table has for a holder goes on its list as it is."""
        wanted = {key: self.table.entries.get(key) or self.library.entries[key] for key in keys}
        return Parcel.of(self.library, self.table, wanted, held)

    def stocked(self, state: State) -> State:
        """As if the table had taken all that is on offer. For the GM to pick from, and never stored."""
        if not self.on_offer:
            return state
        if self._last_stocked is None or self._last_stocked[0] is not state:
            world = replace(state.everyone, rules=self._everything.everyone.rules)
            self._last_stocked = state, replace(state, everyone=world, bestiary=self._everything.bestiary)
        return self._last_stocked[1]

    @cached_property
    def _everything(self) -> State:
        bare = State(World(self._state.everyone.rules), {}, bestiary=self._state.bestiary)
        mine, theirs, offered = self.table.entries, self.library.entries, set(self.on_offer)
        # All that the table lacks, which is far quicker than finding out what each names.
        entries = {key: mine.get(key, theirs[key]) for key in theirs if key in offered or key not in mine}
        try:
            return with_entries(self.game, bare, entries, entries.keys() - offered)
        except ParaventError:
            return self._with_what_fits(bare, self.on_offer)

    def _with_what_fits(self, state: State, keys: Sequence[Key]) -> State:
        """A row may break this table's house rules, which must not keep the others from it."""
        parcel = self.parcel(keys)
        try:
            return with_entries(self.game, state, parcel.entries)
        except ParaventError:
            if half := len(keys) // 2:
                return self._with_what_fits(self._with_what_fits(state, keys[:half]), keys[half:])
            return state


_lendings = WeakKeyDictionary[Table, Lending]()


def lending_to(table: Table) -> Lending:
    library = table.library.state if table.library else no_library(table.game)
    known = _lendings.get(table)
    if known is None or not known.holds_for(table.state, library):
        known = _lendings[table] = Lending(table.game, table.id, table.state, library)
    return known


@cache
def no_library(game: Game) -> State:
    return State.empty(game)


def stocked(table: Table) -> State:
    return lending_to(table).stocked(table.state) if table.library else table.state


def having_taken_all(game: Game, rules: object, library: State) -> State:
    """Away from any table: these house rules with all that the library offers. Where they clash, they win."""
    state = State(World(rules), {})
    lending = Lending(game, "", state, library)
    updated = {key: update.merged for key, update in lending.updates.items() if update.merged}
    wanted = {**lending.parcel(lending.on_offer).entries, **updated}
    return Parcel.of(lending.library, lending.table, wanted).delivered(game, state)


def as_a_note(entry: Values) -> str:
    """As text, so that it follows no rename."""
    return json.dumps(entry, ensure_ascii=False, sort_keys=True)


def _label(key: Key) -> str:
    return "/".join(key)


def _merged(shared: Values, mine: Values, theirs: Values) -> Values | None:
    clashes = []

    def note(clash: Clash) -> Side:
        clashes.append(clash)
        return clash.mine

    both: Values = merged(shared, mine, theirs, note)
    return None if clashes else both
