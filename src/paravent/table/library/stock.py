"""The foes and the rows of a table or of a library, as entries that can be copied one by one."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any

from paravent.engine import Game, Powered, Values, World
from paravent.engine.actions.forms import unknown_name
from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.formulas import number_key, with_names_changed
from paravent.engine.sheets.catalogues import Catalogued, row_named
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.hints import field_hints, parts_of, with_texts
from paravent.engine.sheets.naming import (
    Renames,
    following,
    holder_following,
    named_lists,
    rows_named,
    sheet_type,
)
from paravent.engine.sheets.schema import Mentions
from paravent.language import InvalidInputError, fold
from paravent.table.commands.house.lists import namesakes, rows_held
from paravent.table.state import Model, State
from paravent.table.storage.house_rules import written_rules

FOES = "foes"
"""Beside the lists of the house rules. Each of its entries holds a `name` and a `sheet`."""
Key = tuple[str, str]
"""A list, and a folded name."""

_SCORE = re.compile(r"(?<=@)\w+")


@cache
def lists_of(game: Game) -> Mapping[str, Any]:
    """Each with the dataclass of its rows. What a book has most of comes first."""
    lists = list(named_lists(game.rules_type).items())
    gear = next((index for index, (name, _) in enumerate(lists) if name == "weapons"), 0)
    return dict([(FOES, None), *lists[gear:], *lists[:gear]])


def require_lists(game: Game, names: Iterable[str]) -> None:
    for name in names:
        if name not in lists_of(game):
            raise InvalidInputError(unknown_name(name, list(lists_of(game))))


@dataclass(frozen=True, eq=False)
class Stock:
    game: Game
    entries: Mapping[Key, Values]
    retired: frozenset[Key] = frozenset()
    scores: frozenset[str] = frozenset()
    """What its formulas may name after `@`."""

    @classmethod
    def of(cls, game: Game, state: State) -> "Stock":
        """An encounter's copy of a foe counts too, and so does a foe of the game's that one holds."""
        rules, written = state.everyone.rules, written_rules(state.everyone.rules)
        rows = {(x, fold(row["name"])): row for x in named_lists(game.rules_type) for row in written[x]}
        foes: list[Values] = []
        for group in (group for groups in state.encounters.values() for group in groups):
            if group.sheet is not None:
                foes.append({"name": group.name, "sheet": group.sheet})
            elif group.model in game.foes and group.model not in state.bestiary:
                foes.append(_in_full(game, renames_between(None, rules), game.foes[group.model]))
        foes += map(vars, state.bestiary.values())
        return cls(
            game,
            rows | {(FOES, fold(each["name"])): each for each in map(partial(_as_of_today, game), foes)},
            frozenset((each["table"], fold(each["name"])) for each in written.get("retired", ())),
            frozenset(map(number_key, rules.score_names() if isinstance(rules, Powered) else ())),
        )

    @staticmethod
    @cache
    def usual(game: Game) -> "Stock":
        """The game's own."""
        foes = {(FOES, fold(x["name"])): _in_full(game, {}, x) for x in game.foes.values()}
        return Stock(game, {**Stock.of(game, State.empty(game)).entries, **foes})

    @cached_property
    def _power_lists(self) -> Collection[str]:
        return power_lists(self.game)

    def own(self) -> list[Key]:
        """Those that are not the game's, or not as the game has them."""
        usual = Stock.usual(self.game).entries
        return [key for key, entry in self.entries.items() if key[0] == FOES or usual.get(key) != entry]

    def find(self, names: Mapping[str, Iterable[str]]) -> list[Key]:
        require_lists(self.game, names)
        typed = {(listed, fold(name)): name for listed in names for name in names[listed]}
        for key in (key for key in typed if key not in self.entries):
            known = [entry["name"] for each, entry in self.entries.items() if each[0] == key[0]]
            raise InvalidInputError(unknown_name(typed[key], known))
        return list(typed)

    def renamed(self, renames: Renames) -> "Stock":
        if not renames:
            return self
        new_names = {(x, fold(old)): new for x, names in renames.items() for old, new in names.items()}
        pairs = ((number_key(old), number_key(new)) for (_, old), new in new_names.items())
        scores = {old: new for old, new in pairs if old in self.scores}

        def rewritten(key: Key, entry: Values) -> Values:
            if key[0] == FOES:
                return holder_following(renames, self.game, entry)
            shape = lists_of(self.game)[key[0]]
            row = following(renames, shape, entry)
            if key[0] in self._power_lists:
                row = with_texts(shape, row, lambda path, _, text: with_names_changed(text, scores))
            return {**row, "name": new_names.get(key, entry["name"])}

        def moved(key: Key) -> Key:
            return key[0], fold(new_names.get(key, key[1]))

        return Stock(
            self.game,
            {moved(key): rewritten(key, entry) for key, entry in self.entries.items()},
            frozenset(map(moved, self.retired)),
            frozenset(scores.get(name, name) for name in self.scores),
        )

    def needed_by(self, keys: Iterable[Key], is_lacking: Callable[[Key], bool]) -> dict[Key, None]:
        """All that these entries name, and that those which are lacking name in turn."""
        found: dict[Key, None] = {}
        waiting = list(keys)
        while waiting:
            for key in sorted(self._named_by(waiting.pop())):
                if key in self.entries and key not in found:
                    found[key] = None
                    waiting += [key] if is_lacking(key) else []
        return found

    def _named_by(self, key: Key) -> set[Key]:
        entry, tied = self.entries[key], namesakes(self.game)
        if key[0] == FOES:
            return rows_held(self.game, entry)
        twins = ((listed, key[1]) for listed in tied if key[0] in tied)
        return {*rows_named(lists_of(self.game)[key[0]], entry), *twins, *self.mentioned_by(key)}

    def mentioned_by(self, key: Key) -> Iterator[Key]:
        """For a power or a condition: the skills of its checks and of its formulas."""
        if key[0] not in self._power_lists:
            return
        lists = lists_of(self.game).keys() - {FOES, *self._power_lists}
        for _, allowed, text in parts_of(lists_of(self.game)[key[0]], self.entries[key]):
            if not isinstance(text, str):
                continue
            if allowed.mark(Mentions):
                yield from ((listed, fold(text)) for listed in lists)
            if scores := self.scores.intersection(map(number_key, _SCORE.findall(text))):
                yield from (x for x in self.entries if x[0] in lists and number_key(x[1]) in scores)


def renames_between(source: object, target: object) -> Renames:
    """What takes the game's own rows from their names in some house rules to those in others."""
    source, target = (x if isinstance(x, Catalogued) else Catalogued() for x in (source, target))
    renames: dict[str, dict[str, str]] = {}
    for each in (*source.renamed, *target.renamed):
        old, new = (x.now_called(each.table, each.was) for x in (source, target))
        # A row that has taken the freed name stays the one that is meant by it.
        if old != new and (old == each.was or not row_named(getattr(source, each.table), new)):
            renames.setdefault(each.table, {})[old] = new
    return renames


def _as_of_today(game: Game, foe: Values) -> Values:
    """A sheet that an earlier release stored lacks the fields added since, which are no change."""
    if foe["sheet"].keys() != field_hints(sheet_type(game, foe["sheet"])).keys():
        with suppress(InvalidInputError):
            return _in_full(game, {}, foe)
    return foe


def _in_full(game: Game, renames: Renames, model: Values) -> Values:
    sheet = encode(game.character("", model["sheet"]).sheet)
    return holder_following(renames, game, {"name": model["name"], "sheet": sheet})


def contents(game: Game, rules: Any, foes: Iterable[Model] = ()) -> dict[str, list[dict[str, Any]]]:
    """By list, what is not the game's own, in the game's names: as the API and a library's file give it."""
    state = State(World(rules), {}, bestiary={fold(each.name): each for each in foes})
    stock = Stock.of(game, state).renamed(renames_between(rules, None))
    found: dict[str, list[dict[str, Any]]] = {listed: [] for listed in lists_of(game)}
    for key in stock.own():
        found[key[0]].append(dict(stock.entries[key]))
    return found
