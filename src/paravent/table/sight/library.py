"""A library as the GM reads it: on its own screen, and from a table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from paravent.engine import Game, Id, Values, World
from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.catalogues import row_named
from paravent.language import fold, write
from paravent.table.club import Club
from paravent.table.commands.library.stocking import as_a_foe, would_lose_changes
from paravent.table.differences.labels import in_full
from paravent.table.library.copying import changes_told
from paravent.table.library.lending import Lending, lending_to, no_library
from paravent.table.library.stock import FOES, Key, Stock, contents, lists_of
from paravent.table.sight.reader import Reader
from paravent.table.state import State

_MOST_FOES_SHOWN = 60
Standing = Literal["absent", "same", "older", "other"]
"""How the library has something of the table's: not at all, alike, as it was, or otherwise."""


@dataclass(frozen=True)
class Item:
    listed: str
    name: str

    @property
    def key(self) -> Key:
        return self.listed, fold(self.name)

    @property
    def named(self) -> dict[str, list[str]]:
        """As commands take it."""
        return {self.listed: [self.name]}


@dataclass(frozen=True)
class Change(Item):
    told: list[str]
    clashes: bool
    """Taking it would undo what the table changed."""


@dataclass(frozen=True)
class LentFoes:
    """By id, those that the table has no copy of."""

    shown: frozenset[str]
    others: frozenset[str]
    """Too many for a list: they are found by name."""


class LibrarySight:
    """It cannot be made for a player's seat."""

    def __init__(self, reader: Reader) -> None:
        reader.require_gm()
        self._reader, table = reader, reader.table
        self._game, self._state = table.game, table.state
        self._library = table.state if table.is_library else table.library and table.library.state
        if table.is_library:
            self._lending = Lending(table.game, "", no_library(table.game), table.state)
        else:
            self._lending = lending_to(table)

    @property
    def here(self) -> Stock:
        """Of the table that is being read, or of the library if that is the one."""
        return self._lending.library if self._reader.table.is_library else self._lending.table

    def kept(self) -> list[Item]:
        """All that the library holds, with the rows that stay only for a foe."""
        return _items(self._lending.library, self._lending.library.own())

    def is_only_held(self, item: Item) -> bool:
        return item.key in self._lending.library.retired

    def is_the_games(self, item: Item) -> bool:
        return item.key in self._lending.usual.entries

    def of_the_game(self, listed: str) -> list[Item]:
        return _items(self._lending.usual, (key for key in self._lending.usual.entries if key[0] == listed))

    def on_offer(self, listed: str | None = None) -> list[Item]:
        return _items(self._lending.library, (x for x in self._lending.on_offer if listed in (None, x[0])))

    def lent_foes(self) -> LentFoes:
        ids = sorted(name for listed, name in self._lending.on_offer if listed == FOES)
        # Leaving out one that stands in for a foe of the game's would leave out both.
        others = frozenset(ids[_MOST_FOES_SHOWN:]) - self._game.foes.keys()
        return LentFoes(frozenset(ids) - others, others)

    @property
    def change_count(self) -> int:
        return len(self._lending.updates)

    def changed(self) -> list[Item]:
        return _items(self._lending.library, self._lending.updates)

    def change(self, item: Item) -> Change:
        lending, key = self._lending, item.key
        merged = lending.updates[key].merged if key in lending.updates else None
        mine, after = lending.table.entries[key], merged or lending.library.entries[key]
        told = map(self._reader.say, changes_told(self._game, mine, after, named=False))
        return Change(item.listed, item.name, list(told), clashes=merged is None)

    def to_keep(self) -> list[Item]:
        """What the table made or changed, and the library has not."""
        lending = self._lending
        mine, theirs, usual = (x.entries for x in (lending.table, lending.library, lending.usual))
        own = (key for key in mine if mine[key] not in (usual.get(key), theirs.get(key)))
        return _items(lending.table, (key for key in own if key not in lending.updates))

    def standing(self, item: Item) -> Standing:
        return self._standing(item.key, self._lending.table.entries[item.key])

    def standing_of_foe(self, model: str) -> Standing:
        return self._standing((FOES, model), self._lending.table.entries[FOES, model])

    def standing_of_character(self, character_id: Id) -> Standing:
        foe = as_a_foe(self._state, character_id)
        return self._standing((FOES, fold(foe["name"])), foe)

    def _standing(self, key: Key, entry: Values) -> Standing:
        theirs = self._lending.library.entries.get(key)
        if theirs == entry:
            return "same"
        if theirs is None or (key[0] != FOES and theirs == self._lending.usual.entries.get(key)):
            return "absent"
        return "other" if would_lose_changes(self._lending, key, entry) else "older"

    def summary(self, item: Item, at_table: bool = False) -> str:
        """In one line."""
        state = self._state if at_table else self._library
        assert state
        stock = self._lending.table if at_table else self._lending.library
        return _summary(self._game, state, item, stock.entries[item.key], self._reader)


def contents_of(club: Club, game: Game) -> dict[str, list[dict[str, Any]]]:
    library = club.existing_library(game.id)
    state = library.state if library else no_library(game)
    return contents(game, state.world.rules, state.bestiary.values())


def _items(stock: Stock, keys: Iterable[Key]) -> list[Item]:
    order = list(lists_of(stock.game))
    return [
        Item(x[0], stock.entries[x]["name"]) for x in sorted(keys, key=lambda x: (order.index(x[0]), x[1]))
    ]


def _summary(game: Game, state: State, item: Item, entry: Values, reader: Reader) -> str:
    rules, language = state.world.rules, reader.language
    if item.listed == FOES:
        stats = game.stat_block(game.thaw(World(rules).put(game.character("foe", entry["sheet"])))["foe"])
        return " · ".join(f"{write(x.label, language)} {write(x.value, language)}" for x in stats)
    if item.listed in power_lists(game) and (row := row_named(getattr(rules, item.listed), item.name)):
        return f"{reader.say(sentence_of(game, rules, row))} {reader.say(rules.about(row))}".strip()
    fields = (in_full(game, ({name: x},)) for name, x in entry.items() if x and name != "name")
    return " · ".join(write(each, language) for each in fields)
