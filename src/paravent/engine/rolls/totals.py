"""Whether the total of a throw tells a roll all that its faces would. It is found by trying them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any

from paravent.dice.errors import RollError
from paravent.dice.sources import Die
from paravent.engine.rolls.roll import Roll
from paravent.engine.rolls.working import Throw, Working
from paravent.engine.words import t

Hand = tuple[int, ...]
Fallen = tuple[tuple[str, Hand], ...]
"""The parts of a roll that have been thrown so far."""

MOST_READINGS = 2000
"""Past so many tries, the faces are asked for."""
MOST_DICE_TRIED = 40


@dataclass(frozen=True)
class Handful:
    """Like dice that a roll draws together."""

    part: str
    count: int
    die: Die

    @property
    def slot(self) -> str:
        """Where a tape keeps them."""
        return f"{self.part}/{self.die}"

    @property
    def totals(self) -> range:
        return range(self.count * self.die.faces[0], self.count * self.die.faces[-1] + 1)


class _Wanted(Exception):  # noqa: N818
    def __init__(self, handful: Handful) -> None:
        self.handful = handful


class _TooManyError(Exception):
    pass


class _Given(dict[str, Hand]):
    def draw(self, part: str, count: int, die: Die) -> Hand:
        if part not in self:
            raise _Wanted(Handful(part, count, die))
        return self[part]


def first_handful(roll: Roll[Any]) -> Handful | None:
    try:
        roll.read(_Given())
    except _Wanted as wanted:
        return wanted.handful
    return None


@lru_cache(maxsize=1024)
def stand_in(roll: Roll[Any], fallen: Fallen, handful: Handful, total: int, kept: Hand = ()) -> Hand | None:
    """Faces with that total, if all such faces read alike whatever is thrown next. They are never shown.

    `kept` are the faces that the same part already has.
    """
    count, faces = handful.count, handful.die.faces
    share, rest = divmod(total, count)
    model = (share + 1,) * rest + (share,) * (count - rest)
    if roll.adds_up(handful.part):
        return model
    if count > MOST_DICE_TRIED:
        return None
    trial = _Trial(roll)
    try:
        for hand in _hands(count, total, faces[0], faces[-1]):
            # Each die takes each place, for the rolls in which one die is special.
            for turned in dict.fromkeys(hand[at:] + hand[:at] for at in range(count)):
                pair = (_Given((*fallen, (handful.part, kept + each))) for each in (model, turned))
                if turned != model and not trial.reads_alike(*pair):
                    return None
    except (_TooManyError, RollError):
        return None
    return model


def _hands(count: int, total: int, lowest: int, highest: int) -> Iterator[Hand]:
    """In rising order."""
    if count == 1:
        yield (total,)
        return
    for face in range(max(lowest, total - (count - 1) * highest), total // count + 1):
        for rest in _hands(count - 1, total - face, face, highest):
            yield (face, *rest)


class _Trial:
    def __init__(self, roll: Roll[Any]) -> None:
        self._roll, self._left = roll, MOST_READINGS

    def reads_alike(self, first: _Given, second: _Given) -> bool:
        read = self._read(first)
        if read != self._read(second):
            return False
        if not isinstance(read, Handful):
            return self._words(first) == self._words(second)
        if len(first) > MOST_DICE_TRIED:
            raise _TooManyError
        return all(
            self.reads_alike(_Given(first, **{read.part: hand}), _Given(second, **{read.part: hand}))
            for hand in combinations_with_replacement(read.die.faces, read.count)
        )

    def _read(self, given: _Given) -> object:
        """The result, or the dice that it still lacks."""
        self._left -= 1
        if self._left < 0:
            raise _TooManyError
        try:
            return self._roll.read(given)
        except _Wanted as wanted:
            return wanted.handful

    def _words(self, given: _Given) -> Working:
        return replace(self._roll.explain(given), throws=())


@dataclass(frozen=True)
class Heard:
    """What is known of a throw: the faces that were given, and the total of the others."""

    die: Die
    faces: Hand
    count: int = 0
    total: int = 0


def as_heard(working: Working, throws: Mapping[str, Heard]) -> Working:
    """`working`, with a total in the place of the faces that stood in for it."""
    shown: list[Throw] = []
    own = list(working.throws)
    for heard in throws.values():
        if heard.count:
            label = t("called-total", count=heard.count, die=str(heard.die), total=heard.total)
            shown.append(Throw.of(heard.faces, heard.die.sides, label))
            continue
        wanted = sorted((heard.die.sides, face) for face in heard.faces)
        same = (x for x in own if sorted((die.sides, die.face) for die in x.dice) == wanted)
        shown.append(next(same, Throw.of(heard.faces, heard.die.sides)))
    return replace(working, throws=tuple(shown))
