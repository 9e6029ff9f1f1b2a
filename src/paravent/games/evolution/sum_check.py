"""The roll of Evolution 2: three parameters and three dice, added up."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from paravent.dice.sources import D6, Dice
from paravent.engine import Faces, Modifier, Remark, ShownDie, Throw, Working, merged, nonzero, total_of
from paravent.games.evolution.attempt import AttemptCheck, Terms, Verdict
from paravent.games.evolution.house_rules import SecondRules
from paravent.games.evolution.keep import Keep, Keeper, hand_of, lay_out
from paravent.games.evolution.words import t

DICE = 3
LESSON_FACE, RELAPSE_FACE = 6, 1


@dataclass(frozen=True)
class SecondVerdict(Verdict):
    run: int
    """The sum of the dice that form runs."""
    lesson: int
    """The sum of the other dice, when the Evolution die shows 6."""
    relapse: bool
    """Whether the Evolution die shows 1."""


class Reading(NamedTuple):
    score: int
    run: int
    sum_of_dice: int
    fumbled: bool


class Handful(NamedTuple):
    """The dice of a check, the Evolution die apart."""

    rolled: int
    counted: int
    shortest_run: int
    fumbling_ones: int

    def best(self, faces: tuple[int, ...]) -> Keep:
        return Keeper(self.shortest_run).best(hand_of(faces), self.counted)

    def read(self, faces: tuple[int, ...]) -> Reading:
        score, run, _ = self.best(faces)
        return Reading(score, run, sum(faces), faces.count(1) >= self.fumbling_ones)


@dataclass(frozen=True, kw_only=True)
class SumCheck(AttemptCheck[SecondRules, SecondVerdict]):
    @cached_property
    def handful(self) -> Handful:
        rolled = DICE + self.attempt.hargne
        counted = 1 if self.attempt.is_unskilled else rolled
        return Handful(rolled, counted, self.shortest_run, self.rules.fumble)

    @cached_property
    def additions(self) -> Terms:
        attempt = self.attempt
        quality = [attempt.quality] if attempt.quality else []
        skill = () if attempt.is_unskilled else attempt.skill or ()
        converted = (
            Modifier(dice.value * self.rules.points_per_die, dice.source, "conversion")
            for dice in attempt.rolled
        )
        return nonzero(
            *attempt.characteristic, *quality, *skill, *converted, *attempt.reserve, *self.modifiers
        )

    @cached_property
    def _added(self) -> int:
        return total_of(self.additions)

    def read(self, dice: Dice) -> SecondVerdict:
        reading = self.handful.read(dice.draw("dice", self.handful.rolled, D6))
        return self._verdict(reading, dice.draw("evolution", 1, D6)[0] if self.rules.evolution_die else None)

    def _verdict(self, reading: Reading, evolution_die: int | None) -> SecondVerdict:
        total = reading.score + self._added
        return SecondVerdict(
            *self.judge(total, reading.fumbled),
            total,
            evolved=reading.run > 0,
            run=reading.run,
            lesson=reading.sum_of_dice if evolution_die == LESSON_FACE else 0,
            relapse=evolution_die == RELAPSE_FACE,
        )

    def distribution(self) -> Mapping[SecondVerdict, Fraction]:
        throws = _throws(self.handful, self.rules.evolution_die)
        return merged((self._verdict(*throw), chance) for throw, chance in throws.items())

    def chance(self) -> Fraction:
        return _chance(self.handful, self.dice_needed())

    def explain(self, faces: Faces) -> Working:
        pool = faces["dice"]
        score, run, runs = self.handful.best(pool)
        throws = [Throw(lay_out([ShownDie(6, face) for face in pool], self.handful.counted, runs))]
        for face in faces.get("evolution", ()):
            throws.append(Throw((ShownDie(6, face, coloured=True),), t("evolution-die")))
        fumble = Remark("fumble", t("remark-fumble-ones", ones=pool.count(1)))
        working = self.working(score, run, fumble if self.handful.read(pool).fumbled else None)
        return replace(working, throws=tuple(throws), remarks=(*self._remarks(faces), *working.remarks))

    def _remarks(self, faces: Faces) -> Iterator[Remark]:
        if self.attempt.hargne:
            yield Remark("hargne", t("remark-fourth-die"))
        if faces.get("evolution") in ((LESSON_FACE,), (RELAPSE_FACE,)):
            yield Remark("evolution-die-apart", t("remark-die-apart"))


@cache
def _odds(handful: Handful) -> Mapping[Reading, Fraction]:
    hands = Counter(tuple(sorted(faces)) for faces in product(D6.faces, repeat=handful.rolled))
    return merged((handful.read(hand), Fraction(ways, hands.total())) for hand, ways in hands.items())


@cache
def _throws(handful: Handful, evolution_die: bool) -> Mapping[tuple[Reading, int | None], Fraction]:
    """With the Evolution die's face, or `None` where it tells nothing."""
    faces = [face if evolution_die and face in (LESSON_FACE, RELAPSE_FACE) else None for face in D6.faces]
    odds = _odds(handful).items()
    return merged(((reading, face), chance / len(faces)) for reading, chance in odds for face in faces)


@lru_cache(maxsize=4096)
def _chance(handful: Handful, needed: int) -> Fraction:
    odds = _odds(handful).items()
    return sum((p for reading, p in odds if reading.score >= needed and not reading.fumbled), Fraction(0))
