"""The roll of Evolution 2: three parameters and three dice, added up."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from paravent.dice import D6, Dice
from paravent.engine import Draw, Faces, Modifier, Remark, ShownDie, Throw, Working, nonzero
from paravent.games.evolution.checks.keep import Keep, Keeper, hand_of, lay_out
from paravent.games.evolution.checks.roll import AttemptCheck, Terms, Verdict
from paravent.games.evolution.house_rules import SecondRules
from paravent.games.evolution.words import t
from paravent.language import Signed, Text

DICE = 3
LESSON_FACE, RELAPSE_FACE = 6, 1


@dataclass(frozen=True, slots=True)
class SecondVerdict(Verdict):
    run: int
    """The sum of the dice that form runs."""
    lesson: int
    """The sum of the other dice, when the Evolution die shows 6."""
    relapse: bool
    """Whether the Evolution die shows 1."""

    def touches_the_sheet(self) -> bool:
        return self.evolved or self.lesson > 0 or self.relapse


class Thrown(NamedTuple):
    score: int
    run: int
    lesson: int
    relapse: bool
    fumbled: bool


@dataclass(frozen=True)
class Handful(Draw[Thrown]):
    rolled: int
    counted: int
    shortest_run: int
    fumbling_ones: int
    evolution_die: bool

    def best(self, faces: tuple[int, ...]) -> Keep:
        return Keeper(self.shortest_run).best(hand_of(faces), self.counted)

    def fumbles(self, faces: tuple[int, ...]) -> bool:
        return faces.count(1) >= self.fumbling_ones

    def _thrown(self, faces: tuple[int, ...], best: Keep, evolution_die: int | None) -> Thrown:
        lesson = sum(faces) if evolution_die == LESSON_FACE else 0
        return Thrown(best[0], best[1], lesson, evolution_die == RELAPSE_FACE, self.fumbles(faces))

    def read(self, dice: Dice) -> Thrown:
        faces = dice.draw("dice", self.rolled, D6)
        apart = dice.draw("evolution", 1, D6)[0] if self.evolution_die else None
        return self._thrown(faces, self.best(faces), apart)

    def distribution(self) -> Mapping[Thrown, Fraction]:
        hands = Counter(tuple(sorted(faces)) for faces in product(D6.faces, repeat=self.rolled))
        ways = Counter[Thrown]()
        for hand, throws in hands.items():
            best = self.best(hand)
            for apart in D6.faces if self.evolution_die else (None,):
                ways[self._thrown(hand, best, apart)] += throws
        total = ways.total()
        # From worst to best, so that the same luck means the same to two checks that a forecast compares.
        return {x: Fraction(ways[x], total) for x in sorted(ways, key=lambda x: (not x.fumbled, x))}


@dataclass(frozen=True, kw_only=True)
class SumCheck(AttemptCheck[SecondRules, Thrown, SecondVerdict]):
    @property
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

    def notation(self) -> Text:
        dice, added = self.throw(), Signed(self.added)
        if dice.counted < dice.rolled:
            return t("notation-pool", rolled=dice.rolled, kept=dice.counted, added=added)
        return t("notation-sum", rolled=dice.rolled, added=added)

    def throw(self) -> Handful:
        rolled = DICE + self.attempt.hargne
        counted = 1 if self.attempt.is_unskilled else rolled
        return Handful(rolled, counted, self.shortest_run, self.rules.fumble, self.rules.evolution_die)

    def judge(self, thrown: Thrown) -> SecondVerdict:
        score, run, lesson, relapse, fumbled = thrown
        total = score + self.added
        return SecondVerdict(*self.outcome_of(total, fumbled), total, run > 0, run, lesson, relapse)

    def explain(self, faces: Faces) -> Working:
        pool, handful = faces["dice"], self.throw()
        score, run, runs = handful.best(pool)
        throws = [Throw(lay_out([ShownDie(6, face) for face in pool], handful.counted, runs))]
        for face in faces.get("evolution", ()):
            throws.append(Throw((ShownDie(6, face, coloured=True),), t("evolution-die")))
        fumble = Remark("fumble", t("remark-fumble-ones", ones=pool.count(1)))
        working = self.working(score, run, fumble if handful.fumbles(pool) else None)
        return replace(working, throws=tuple(throws), remarks=(*self._remarks(faces), *working.remarks))

    def _remarks(self, faces: Faces) -> Iterator[Remark]:
        if self.attempt.hargne:
            yield Remark("hargne", t("remark-fourth-die"))
        if faces.get("evolution") in ((LESSON_FACE,), (RELAPSE_FACE,)):
            yield Remark("evolution-die-apart", t("remark-die-apart"))
