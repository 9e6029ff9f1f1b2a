"""The places of a table and the ways that join them. There is no grid: a distance is a count of ways."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from paravent.engine.sheets.schema import Name
from paravent.engine.words import t
from paravent.language import InvalidInputError, fold, nearest

MOST_PLACES = 20
MOST_WAYS = MOST_PLACES * (MOST_PLACES - 1) // 2

Way = tuple[Name, Name]


@dataclass(frozen=True)
class Layout:
    """Whoever has no place is in the first. With no places, everyone is within reach of everyone."""

    places: tuple[Name, ...] = ()
    ways: tuple[Way, ...] = ()
    """The open ones."""
    closed: tuple[Way, ...] = ()
    """Remembered, so that they can be opened again."""

    @classmethod
    def of(
        cls,
        places: Sequence[str],
        ways: Iterable[Sequence[str]] | None = None,
        closed: Iterable[Sequence[str]] = (),
    ) -> "Layout":
        """From names as they were typed. Without `ways`, the places are joined in a row."""
        if len(places) > MOST_PLACES:
            raise InvalidInputError(t("too-many-places", most=MOST_PLACES))
        keys = [fold(name) for name in places]
        for name in places:
            if keys.count(fold(name)) > 1:
                raise InvalidInputError(t("place-twice", place=name))
        bare = cls(tuple(places))
        shut = {bare.way(*ends) for ends in closed}
        opened = {bare.way(*ends) for ends in (pairwise(places) if ways is None else ways)} - shut
        return cls(bare.places, bare.in_order(opened), bare.in_order(shut))

    def named(self, typed: str) -> str:
        """The place of that name, whatever its case and accents."""
        if place := self.find(typed):
            return place
        if not self.places:
            raise InvalidInputError(t("no-places", place=typed[:80]))
        if guess := nearest(typed, self.places):
            raise InvalidInputError(t("misspelt-place", place=typed[:80], guess=guess))
        raise InvalidInputError(t("unknown-place", place=typed[:80], known=self.places))

    def find(self, typed: str) -> str | None:
        return next((place for place in self.places if fold(place) == fold(typed)), None)

    def way(self, one: str, other: str) -> Way:
        """A way leads in both directions, so its ends are kept in the order of the places."""
        first, second = sorted((self.named(one), self.named(other)), key=self.places.index)
        if first == second:
            raise InvalidInputError(t("way-to-itself", place=first))
        return first, second

    def in_order(self, ways: Iterable[Way]) -> tuple[Way, ...]:
        return tuple(sorted(ways, key=lambda way: [self.places.index(end) for end in way]))

    def with_way(self, way: Way, is_open: bool) -> "Layout":
        closed = [each for each in self.closed if each != way]
        return Layout.of(self.places, (*self.ways, way), closed if is_open else (*closed, way))

    def where(self, place: str) -> str:
        """Where someone stands, given a character's `place`."""
        return place if place in self.places else self.places[0] if self.places else ""

    def next_to(self, place: str) -> list[str]:
        return [x for x in self.places if (place, x) in self.ways or (x, place) in self.ways]

    @cached_property
    def steps(self) -> Mapping[str, Mapping[str, int]]:
        """From each place, how many open ways lead to each of those that can be reached."""
        neighbours = {place: self.next_to(place) for place in self.places}
        return {place: _steps_from(place, neighbours) for place in self.places}


def _steps_from(start: str, neighbours: Mapping[str, list[str]]) -> dict[str, int]:
    steps, queue = {start: 0}, [start]
    for place in queue:
        for neighbour in neighbours[place]:
            if neighbour not in steps:
                steps[neighbour] = steps[place] + 1
                queue.append(neighbour)
    return steps


NOWHERE = Layout()
