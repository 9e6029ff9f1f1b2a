"""The roll of Evolution 1: roll a Characteristic's worth of dice, keep a skill's worth."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from paravent.dice import D6, Dice
from paravent.engine import Draw, Faces, Modifier, Remark, ShownDie, Sum, Throw, Working, nonzero, total_of
from paravent.games.evolution.checks.keep import Keep, Keeper, hand_of, lay_out
from paravent.games.evolution.checks.pool_odds import Pool, readings
from paravent.games.evolution.checks.roll import AttemptCheck, Terms, Verdict
from paravent.games.evolution.house_rules import FirstRules
from paravent.games.evolution.words import t
from paravent.language import InvalidInputError, Signed, Text

QUALITY_DICE, HARGNE_POINTS = 2, 6
# Past these, exact odds take seconds. The largest pool that a fight can make is 21g18.
MOST_ROLLED, MOST_ROLLED_TIMES_KEPT = 40, 400


class Thrown(NamedTuple):
    score: int
    evolved: bool
    fumbled: bool


@dataclass(frozen=True)
class PoolDice(Draw[Thrown]):
    pool: Pool
    fumbling_ones: int | None
    """So many 1s make a Défaillance, or with `None` a 1 on the first die that another confirms."""
    confirming_face: int = 0

    def values(self, faces: tuple[int, ...]) -> list[int]:
        return [1 if face == 2 and self.pool.twos_are_ones else face for face in faces]

    def best(self, values: list[int]) -> Keep:
        return Keeper(self.pool.shortest_run).best(hand_of(values), self.pool.kept)

    def fumbles(self, values: list[int], confirming: tuple[int, ...]) -> bool:
        if self.fumbling_ones is None:
            return any(face >= self.confirming_face for face in confirming)
        return values.count(1) >= self.fumbling_ones

    def read(self, dice: Dice) -> Thrown:
        values = self.values(dice.draw("pool", self.pool.rolled, D6))
        confirming = dice.draw("confirm", 1, D6) if self.fumbling_ones is None and values[0] == 1 else ()
        score, bonus, _ = self.best(values)
        return Thrown(score, bonus > 0, self.fumbles(values, confirming))

    def distribution(self) -> Mapping[Thrown, Fraction]:
        # Each throw splits into equal shares, by which of its dice came first and by the confirming die.
        shares = self.pool.rolled * D6.sides
        ways = Counter[tuple[bool, int, bool]]()
        for (score, evolved, ones), throws in readings(self.pool).items():
            if self.fumbling_ones is None:
                fumbling = ones * (D6.sides + 1 - self.confirming_face)
            else:
                fumbling = shares if ones >= self.fumbling_ones else 0
            ways[False, score, evolved] += throws * fumbling
            ways[True, score, evolved] += throws * (shares - fumbling)
        total = ways.total()
        # From worst to best, so that the same luck means the same to two pools that a forecast compares.
        return {
            Thrown(score, evolved, not stands): Fraction(count, total)
            for (stands, score, evolved), count in sorted((+ways).items())
        }


@dataclass(frozen=True, kw_only=True)
class PoolCheck(AttemptCheck[FirstRules, Thrown, Verdict]):
    def __post_init__(self) -> None:
        super().__post_init__()
        rolled, kept, *_ = self.pool
        if rolled > MOST_ROLLED or rolled * kept > MOST_ROLLED_TIMES_KEPT:
            limits = {"most": MOST_ROLLED, "product": MOST_ROLLED_TIMES_KEPT}
            raise InvalidInputError(t("pool-too-large", rolled=rolled, kept=kept, **limits))

    @property
    def rolled(self) -> Sum:
        attempt = self.attempt
        quality = [replace(attempt.quality, value=QUALITY_DICE)] if attempt.quality else []
        terms = (*attempt.characteristic, *quality, *attempt.rolled, *attempt.reserve)
        return Sum.of(_within(terms, self.rules.fewest_rolled, None), t("dice-rolled"))

    @property
    def kept(self) -> Sum:
        attempt = self.attempt
        terms = attempt.characteristic if attempt.skill is None else attempt.skill
        if attempt.is_unskilled:
            terms = (*nonzero(*terms), Modifier(1 - total_of(terms), t("unskilled"), "unskilled"))
        return Sum.of(_within((*terms, *attempt.kept), 1, self.rolled.value), t("dice-kept"))

    @property
    def pool(self) -> Pool:
        return Pool(self.rolled.value, self.kept.value, self.shortest_run, self.attempt.hargne)

    @property
    def additions(self) -> Terms:
        hargne = [Modifier(HARGNE_POINTS, t("hargne-source"), "hargne")] if self.attempt.hargne else []
        return (*self.attempt.characteristic, *hargne, *self.modifiers)

    def notation(self) -> Text:
        rolled, kept, *_ = self.pool
        return t("notation-pool", rolled=rolled, kept=kept, added=Signed(self.added))

    def throw(self) -> PoolDice:
        pool, option = self.pool, self.rules.fumble
        if option == "confirmed":
            return PoolDice(pool, None, self.rules.confirming_face)
        return PoolDice(pool, pool.rolled // 2 + 1 if option == "majority" else option)

    def judge(self, thrown: Thrown) -> Verdict:
        total = thrown.score + self.added
        return Verdict(*self.outcome_of(total, thrown.fumbled), total, thrown.evolved)

    def explain(self, faces: Faces) -> Working:
        throw = self.throw()
        values, confirming = throw.values(faces["pool"]), faces.get("confirm", ())
        score, bonus, runs = throw.best(values)
        dice = [
            ShownDie(6, face, counts_as=None if value == face else value)
            for face, value in zip(faces["pool"], values, strict=True)
        ]
        dice[0] = replace(dice[0], coloured=throw.fumbling_ones is None)
        notation = t("pool", rolled=throw.pool.rolled, kept=throw.pool.kept)
        throws = [Throw(lay_out(dice, throw.pool.kept, runs), notation)]
        if confirming:
            throws.append(Throw.of(confirming, label=t("confirming-die")))
        fumbled = throw.fumbles(values, confirming)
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
