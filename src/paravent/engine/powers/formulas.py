"""Formulas that name numbers, like `1d6 + @margin`, and durations, like `@force rounds`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from paravent.dice import RandomDice, evaluate, parse_single
from paravent.engine.rolls.amounts import FreeRoll
from paravent.engine.rolls.prepared import Prepared
from paravent.engine.rule_index import POWERS
from paravent.engine.words import t
from paravent.engine.world.clock import UNITS
from paravent.language import InvalidInputError, fold, nearest

if TYPE_CHECKING:
    from paravent.engine.fight.harm import Hit
    from paravent.engine.play.play import Play
    from paravent.engine.world.fighter import Fighter

Numbers = Mapping[str, int]
"""By `number_key`. One that is missing counts as 0."""

MARGIN: Final = "margin"
SCORE: Final = "score"
DAMAGE: Final = "damage"
_IN_FRENCH = {"marge": MARGIN, "mr": MARGIN, "degats": DAMAGE}
# A name may count dice, as in `(@force)d6` or `@force d6`.
_NAME = re.compile(r"\(@(\w+)\)(?=[dg][\d@(])|@(\w+)(?: +(?=[dg][\d@]))?", re.IGNORECASE)
_LENGTH_AND_UNIT = re.compile(r"(.*?)\s*(?<![@_])([^\W\d_]+)\.?")
_SPELLINGS = {
    "rounds": "round passe",
    "turns": "turn tour",
    "seconds": "second seconde s",
    "minutes": "minute min mn",
    "hours": "hour heure h",
    "days": "day jour j",
    "weeks": "week semaine",
}
_UNITS = {
    word + plural: unit
    for unit, words in _SPELLINGS.items()
    for word in words.split()
    for plural in ("", "s")
}


def number_key(name: str) -> str:
    key = re.sub(r"\W+", "_", fold(name)).strip("_")
    return _IN_FRENCH.get(key, key)


def filled_in(text: str, numbers: Numbers) -> str:
    """`text` with these numbers in place of their names. Other names stay."""
    return _NAME.sub(lambda x: str(numbers.get(number_key(x[1] or x[2]), x[0])), text)


def with_names_changed(text: str, changed: Mapping[str, str]) -> str:
    """By `number_key`."""
    return re.sub(r"(?<=@)\w+", lambda name: changed.get(number_key(name[0]), name[0]), text)


@mypyc_attr(allow_interpreted_subclasses=True)
class Formula:
    """A game's own way of writing damage overrides the last five methods."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.names = tuple(dict.fromkeys(number_key(x[1] or x[2]) for x in _NAME.finditer(text)))
        self._readings = Prepared[tuple[int, ...], FreeRoll | int](self._read)

    def _read(self, values: tuple[int, ...]) -> FreeRoll | int:
        numbers = dict(zip(self.names, values, strict=True))

        def written(name: re.Match[str]) -> str:
            value = numbers[number_key(name[1] or name[2])]
            counts_dice = self.text[name.end() : name.end() + 1].lower() in ("d", "g")
            return str(max(value, 0) if counts_dice else value)

        expression = parse_single(_NAME.sub(written, self.text))
        trial = evaluate(expression, RandomDice(seed=0))
        return FreeRoll(expression, POWERS) if trial.terms else trial.total

    def given(self, numbers: Numbers) -> FreeRoll | int:
        """A plain number where it has no dice."""
        return self._readings[tuple([numbers.get(name, 0) for name in self.names])]

    def mean(self, numbers: Numbers) -> float:
        reading = self.given(numbers)
        return reading if isinstance(reading, int) else reading.urn.mean(_itself, None)

    def roll(self, play: "Play", who: "Fighter | None", purpose: str, numbers: Numbers) -> int:
        reading = self.given(numbers)
        return reading if isinstance(reading, int) else play.roll(who, purpose, reading)

    def tick(self, play: "Play", bearer: "Fighter", numbers: Numbers) -> int:
        """Its roll at one beat of a condition."""
        return self.roll(play, bearer, "condition", numbers)

    def points(self, rolled: int, gauge: str) -> list[tuple[str, int]]:
        """What a roll of it comes to on each gauge, with no armour."""
        return [(gauge, max(rolled, 0))]

    def endured(self, play: "Play", target: "Fighter", rolled: int, gauge: str) -> list[tuple[str, int]]:
        """The same for someone whom the GM hurts with it, and who may hold out against its kind."""
        return self.points(rolled, gauge)

    def hit(self, play: "Play", user: "Fighter", target: "Fighter", rolled: int, gauge: str) -> "Hit":
        return target.hit_by_a_power(play, user, max(rolled, 0), gauge)


def _itself(total: int, given: None) -> int:
    return total


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    return Formula(text)


class Span:
    """A duration."""

    def __init__(self, text: str) -> None:
        parts = _LENGTH_AND_UNIT.fullmatch(text.strip())
        word = fold(parts[2]) if parts else ""
        if parts is None or word not in _UNITS:
            guess = nearest(word, _UNITS)
            cause = "unknown-unit-near" if guess else "unknown-unit"
            raise InvalidInputError(t(cause, given=text, guess=guess or ""))
        self.length = formula(parts[1] or "1")
        self.unit = _UNITS[word]

    def roll(self, play: "Play", who: "Fighter | None", numbers: Numbers) -> int:
        """What takes hold lasts one unit at least."""
        return max(self.length.roll(play, who, "power-duration", numbers), 1)


def seconds_in(unit: str, round_seconds: int) -> int:
    return UNITS.get(unit, round_seconds)


@lru_cache(maxsize=1024)
def span(text: str) -> Span:
    return Span(text)
