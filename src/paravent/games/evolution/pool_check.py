"""The roll of Evolution 1: roll a Characteristic's worth of dice, keep a skill's worth."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from paravent.dice.sources import D6, Dice
from paravent.engine import Faces, Modifier, Remark, ShownDie, Sum, Throw, Working, merged, nonzero, total_of
from paravent.games.evolution.attempt import AttemptCheck, Terms, Verdict
from paravent.games.evolution.house_rules import FirstRules
from paravent.games.evolution.keep import Keep, Keeper, hand_of, lay_out
from paravent.games.evolution.pool_odds import Pool, readings
from paravent.games.evolution.words import t
from paravent.language import InvalidInputError

QUALITY_DICE, HARGNE_POINTS = 2, 6
# Past these, exact odds take seconds. The largest pool that a fight can make is 21g18.
MOST_ROLLED, MOST_ROLLED_TIMES_KEPT = 40, 400


class Fumble(NamedTuple):
    """What makes a Défaillance: so many 1s, or with `None` a 1 on the first die that another confirms."""

    ones: int | None
    confirming_face: int


@dataclass(frozen=True, kw_only=True)
class PoolCheck(AttemptCheck[FirstRules, Verdict]):
    def __post_init__(self) -> None:
        rolled, kept = self.pool.rolled, self.pool.kept
        if rolled > MOST_ROLLED or rolled * kept > MOST_ROLLED_TIMES_KEPT:
            raise InvalidInputError(
                t(
                    "pool-too-large",
                    rolled=rolled,
                    kept=kept,
                    most=MOST_ROLLED,
                    product=MOST_ROLLED_TIMES_KEPT,
                )
            )

    @cached_property
    def rolled(self) -> Sum:
        attempt = self.attempt
        quality = [replace(attempt.quality, value=QUALITY_DICE)] if attempt.quality else []
        terms = (*attempt.characteristic, *quality, *attempt.rolled, *attempt.reserve)
        return Sum.of(_within(terms, self.rules.fewest_rolled, None), t("dice-rolled"))

    @cached_property
    def kept(self) -> Sum:
        attempt = self.attempt
        terms = attempt.characteristic if attempt.skill is None else attempt.skill
        if attempt.is_unskilled:
            terms = (*nonzero(*terms), Modifier(1 - total_of(terms), t("unskilled"), "unskilled"))
        return Sum.of(_within((*terms, *attempt.kept), 1, self.rolled.value), t("dice-kept"))

    @cached_property
    def pool(self) -> Pool:
        return Pool(self.rolled.value, self.kept.value, self.shortest_run, self.attempt.hargne)

    @cached_property
    def additions(self) -> Terms:
        hargne = [Modifier(HARGNE_POINTS, t("hargne-source"), "hargne")] if self.attempt.hargne else []
        return (*self.attempt.characteristic, *hargne, *self.modifiers)

    @cached_property
    def fumble(self) -> Fumble:
        option = self.rules.fumble
        if option == "confirmed":
            return Fumble(None, self.rules.confirming_face)
        return Fumble(self.pool.rolled // 2 + 1 if option == "majority" else option, 0)

    def read(self, dice: Dice) -> Verdict:
        values = self._values(dice.draw("pool", self.pool.rolled, D6))
        confirming = dice.draw("confirm", 1, D6) if self.fumble.ones is None and values[0] == 1 else ()
        score, bonus, _ = self._best(values)
        return self._verdict(score, bonus > 0, self._fumbled(values, confirming))

    def _values(self, faces: tuple[int, ...]) -> list[int]:
        return [1 if face == 2 and self.attempt.hargne else face for face in faces]

    def _best(self, values: list[int]) -> Keep:
        return Keeper(self.shortest_run).best(hand_of(values), self.pool.kept)

    def _fumbled(self, values: list[int], confirming: tuple[int, ...]) -> bool:
        if self.fumble.ones is None:
            return any(face >= self.fumble.confirming_face for face in confirming)
        return values.count(1) >= self.fumble.ones

    def _verdict(self, score: int, evolved: bool, fumbled: bool) -> Verdict:
        total = score + total_of(self.additions)
        return Verdict(*self.judge(total, fumbled), total, evolved)

    def distribution(self) -> Mapping[Verdict, Fraction]:
        return merged((self._verdict(*throw), chance) for throw, chance in _odds(self.pool, self.fumble))

    def chance(self) -> Fraction:
        return _chance(self.pool, self.fumble, self.dice_needed())

    def explain(self, faces: Faces) -> Working:
        values, confirming = self._values(faces["pool"]), faces.get("confirm", ())
        score, bonus, runs = self._best(values)
        dice = [
            ShownDie(6, face, counts_as=None if value == face else value)
            for face, value in zip(faces["pool"], values, strict=True)
        ]
        dice[0] = replace(dice[0], coloured=self.fumble.ones is None)
        notation = t("pool", rolled=self.pool.rolled, kept=self.pool.kept)
        throws = [Throw(lay_out(dice, self.pool.kept, runs), notation)]
        if confirming:
            throws.append(Throw.of(confirming, label=t("confirming-die")))
        fumbled = self._fumbled(values, confirming)
        cause = t("remark-fumble-confirmed") if confirming else t("remark-fumble-ones", ones=values.count(1))
        working = self.working(score, bonus, Remark("fumble", cause) if fumbled else None)
        remarks = [*self._remarks(faces, len(runs), fumbled), *working.remarks]
        return replace(
            working, throws=tuple(throws), details=(self.rolled, self.kept), remarks=tuple(remarks)
        )

    def _remarks(self, faces: Faces, runs: int, fumbled: bool) -> Iterator[Remark]:
        if self.attempt.hargne and 2 in faces["pool"]:
            yield Remark("hargne-twos", t("remark-twos"))
        if runs > 1:
            yield Remark("evolution-runs", t("remark-runs", runs=runs))
        if "confirm" in faces and not fumbled:
            yield Remark("fumble", t("remark-fumble-averted"))


def _within(terms: Terms, low: int, high: int | None) -> Terms:
    """`terms`, and one more if it takes that to bring their sum within the limits."""
    count = total_of(terms)
    if count < low:
        return (*terms, Modifier(low - count, t("pool-floor"), "pool-limits"))
    if high is not None and count > high:
        return (*terms, Modifier(high - count, t("pool-ceiling"), "pool-limits"))
    return terms


@lru_cache(maxsize=512)
def _odds(pool: Pool, fumble: Fumble) -> list[tuple[tuple[int, bool, bool], Fraction]]:
    """The chance of each score, with or without a run, with or without a Défaillance."""
    # Each throw splits into equal shares, by which of its dice came first and by the confirming die's face.
    shares = pool.rolled * D6.sides
    ways = Counter[tuple[int, bool, bool]]()
    for (score, evolved, ones), throws in readings(pool).items():
        if fumble.ones is None:
            fumbling = ones * (D6.sides + 1 - fumble.confirming_face)
        else:
            fumbling = shares if ones >= fumble.ones else 0
        ways[score, evolved, True] += throws * fumbling
        ways[score, evolved, False] += throws * (shares - fumbling)
    total = ways.total()
    return [(throw, Fraction(count, total)) for throw, count in ways.items() if count]


@lru_cache(maxsize=4096)
def _chance(pool: Pool, fumble: Fumble, needed: int) -> Fraction:
    odds = _odds(pool, fumble)
    return sum((p for (score, _, fumbled), p in odds if score >= needed and not fumbled), Fraction(0))
