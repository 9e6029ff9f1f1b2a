"""Reads a list of fighters as a GM would type it: `3 loups, 1 ours`, or `loup*3,ours`.

A known name wins over any reading of it, so "Trois Doigts" is no count, and "Lion et rat" no list.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from paravent.engine.actions.forms import Values
from paravent.engine.game import Game
from paravent.engine.sheets.schema import Line, between
from paravent.engine.words import t
from paravent.engine.world.frozen import Morale
from paravent.language import LANGUAGES, InvalidInputError, Text, fold, nearest

MOST_OF_A_KIND = 100
MOST_LISTED = 500
_LONGEST_ITEM = 100
"""Characters: a name, with its count."""

_SEPARATOR = re.compile(r"[,;+\n]|\s(?:et|and|&)\s", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,9})(?:\s*[*×]|x\s|\sx\s|\s|(?=\D))\s*(?P<name>.+)")
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?:\s*[*×]|\sx)\s*(?P<count>\d{1,9})")
_SPELLED = (
    "un une a an one",
    "deux two",
    "trois three",
    "quatre four",
    "cinq five",
    "six",
    "sept seven",
    "huit eight",
    "neuf nine",
    "dix ten",
)
_NUMBERS = {word: number for number, words in enumerate(_SPELLED, 1) for word in words.split()}
_PLURAL_ENDINGS = {"aux": "al", "ves": "f", "men": "man", "ies": "ie", "y": "ie", "s": "", "x": ""}


@dataclass(frozen=True)
class Group:
    """Foes of one kind, and how they come to the table."""

    model: Line
    count: Annotated[int, between(1, MOST_OF_A_KIND)] = 1
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool | None = None
    """`None` leaves it to whoever brings them."""
    alias: Line = ""
    name: Line = ""
    sheet: dict[str, Any] | None = None
    """With `name`, its copy of a foe of the bestiary, which serves once that one is removed."""
    confirms_blows: bool = False
    morale: Morale = "fearless"
    place: Line = ""


class Roster:
    """The sheets that a list may name: by id, by name in either language, or by how that starts."""

    def __init__(self, game: Game, models: Mapping[str, Values]) -> None:
        self._labels = {id: game.messages.term(model["name"]) for id, model in models.items()}
        names = [(label.render(x), id) for id, label in self._labels.items() for x in LANGUAGES]
        names += [(id, id) for id in models]
        self._by_name = {fold(name): id for name, id in names}
        self._by_singular = {_singular(name): id for name, id in names}

    def knows(self, name: str) -> bool:
        return fold(name) in self._by_name

    def knows_in_any_number(self, name: str) -> bool:
        return _singular(name) in self._by_singular

    def counted(self, typed: str) -> list[tuple[str, int]]:
        """The names of a list, as typed, with their counts."""
        bounds = [0, *(edge for each in _SEPARATOR.finditer(typed) for edge in each.span()), len(typed)]
        starts, ends = bounds[::2], bounds[1::2]
        items, first = [], 0
        while first < len(starts):
            start = starts[first]
            reach = [x for x in ends[first + 1 : first + _LONGEST_ITEM] if x - start <= _LONGEST_ITEM]
            spans = [typed[start:end].strip() for end in (ends[first], *reach)]
            last = next((n for n in range(len(spans) - 1, 0, -1) if self._known_reading(spans[n])), 0)
            if item := spans[last]:
                items.append(_bounded(item, *self._known_reading(item) or _likeliest_reading(item)))
            first += last + 1
        if not items:
            raise InvalidInputError(t("nobody-listed"))
        return items

    def _known_reading(self, item: str) -> tuple[str, int] | None:
        tests: tuple[Callable[[str], bool], ...] = (self.knows, self.knows_in_any_number)
        return next((each for is_known in tests for each in _readings(item) if is_known(each[0])), None)

    def find(self, typed: str) -> str:
        """The id of the sheet that `typed` names."""
        if typed in self._labels:
            return typed
        if found := self._by_name.get(fold(typed)) or self._by_singular.get(_singular(typed)):
            return found
        wanted = _words(_singular(typed))
        names = [(_words(name), id) for name, id in self._by_singular.items() if wanted]
        exact = [id for name, id in names if name == wanted]
        close = exact[-1:] or list(dict.fromkeys(id for name, id in names if f" {wanted}" in f" {name}"))
        if len(close) == 1:
            return close[0]
        if close:
            candidates = tuple(self._labels[id] for id in close)
            raise InvalidInputError(t("ambiguous-name", name=typed[:80], candidates=candidates))
        raise InvalidInputError(self.unknown(typed))

    def unknown(self, typed: str) -> Text:
        if guess := nearest(typed, self._by_name):
            return t("misspelt-name", name=typed[:80], guess=self._labels[self._by_name[guess]])
        return t("unknown-name", name=typed[:80], known=tuple(self._labels.values()) or "—")

    def tally(self, counted: Iterable[tuple[str, int]]) -> tuple[Group, ...]:
        """One group for each kind, however often it is named."""
        counts = Counter[str]()
        for name, count in counted:
            model = self.find(name)
            counts[model] += count
            _bounded(t("headcount", name=self._labels[model], count=counts[model]), model, counts[model])
            require_few_enough(counts.total())
        return tuple(Group(model, count) for model, count in counts.items())


def read_groups(game: Game, models: Mapping[str, Values], typed: str) -> tuple[Group, ...]:
    roster = Roster(game, models)
    return roster.tally(roster.counted(typed))


def require_few_enough(listed: int) -> None:
    if listed > MOST_LISTED:
        raise InvalidInputError(t("too-many-listed", most=MOST_LISTED))


def _readings(item: str) -> Iterator[tuple[str, int]]:
    """As a bare name first, then with each count that it might hold."""
    yield item, 1
    for match in filter(None, (_COUNT_LAST.fullmatch(item), _COUNT_FIRST.fullmatch(item))):
        yield match["name"].strip(), int(match["count"])
    first, _, rest = item.partition(" ")
    if rest and fold(first) in _NUMBERS:
        yield rest.strip(), _NUMBERS[fold(first)]


def _likeliest_reading(item: str) -> tuple[str, int]:
    bare, *counted = _readings(item)
    return counted[0] if counted else bare


def _bounded(given: str | Text, name: str, count: int) -> tuple[str, int]:
    if not 1 <= count <= MOST_OF_A_KIND:
        shown = given[:80] if isinstance(given, str) else given
        raise InvalidInputError(t("bad-headcount", given=shown, most=MOST_OF_A_KIND))
    return name, count


def _singular(name: str) -> str:
    def stem(match: re.Match[str]) -> str:
        word = match[0]
        ending = next((ending for ending in _PLURAL_ENDINGS if word.endswith(ending)), "")
        return word.removesuffix(ending) + _PLURAL_ENDINGS.get(ending, "") if len(word) > 2 else word

    return re.sub(r"\w+", stem, fold(name))


def _words(name: str) -> str:
    return " ".join(re.findall(r"\w+", name))
