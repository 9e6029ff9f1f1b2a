"""The game's one test: two dice under a value, and more dice for a critical success."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, Self

from paravent.dice.sources import D6, Dice
from paravent.engine import (
    Check,
    Faces,
    Modifier,
    Outcome,
    Remark,
    Result,
    Roll,
    Sum,
    Throw,
    Working,
    common,
    merged,
    total_of,
)
from paravent.engine.world.hashing import hashed_once
from paravent.games.simulacres.words import t

DOUBLE_ONE, DOUBLE_SIX = 2, 12
_SUCCESS_WORDS = {6: "excellent", 4: "very-good", 2: "good", 0: "normal"}
_FAILURE_WORDS = {4: "very-bad", 2: "bad", 0: "nearly"}


@cache
def sums(count: int) -> Mapping[int, Fraction]:
    if count == 0:
        return {0: Fraction(1)}
    return merged((total + face, p / 6) for total, p in sums(count - 1).items() for face in D6.faces)


@hashed_once
@dataclass(frozen=True)
class Verdict(Result):
    gap: int
    """The value less the two dice."""

    @cached_property
    def succeeded(self) -> bool:
        return self.outcome.succeeded

    @cached_property
    def lacks_its_dice(self) -> bool:
        """Whether the GM made it a critical, so that its dice are still to be rolled."""
        return self.outcome is Outcome.CRITICAL_SUCCESS and not self.bonus

    @property
    def bonus(self) -> int:
        """What the dice of a critical success added to the MR."""
        return self.margin - self.outcome.margin(self.gap)

    def with_bonus(self, bonus: int) -> Self:
        return replace(self, margin=self.margin + bonus)

    def forced(self, outcome: Outcome) -> Self:
        """A critical's dice go with the critical."""
        if outcome is self.outcome:
            return self
        return replace(self, outcome=outcome, margin=outcome.margin(self.gap))


@dataclass(frozen=True)
class CriticalDice(Roll[int]):
    count: int

    def read(self, dice: Dice) -> int:
        return sum(dice.draw("critical", self.count, D6))

    def distribution(self) -> Mapping[int, Fraction]:
        return sums(self.count)

    def explain(self, faces: Faces) -> Working:
        rolled = Sum.of([Modifier(sum(faces["critical"]), common("dice"), "critical")])
        return Working(rule="critical", throws=(Throw.of(faces["critical"]),), rolled=rolled)


class _Numbers(NamedTuple):
    """All that the odds depend on."""

    value: int
    mastery: int
    tie_succeeds: bool

    @property
    def critical_dice(self) -> CriticalDice:
        return CriticalDice(1 + self.mastery)

    def judge(self, total: int) -> Verdict:
        """The verdict of the two dice alone."""
        gap = self.value - total
        is_under = gap > 0 or (gap == 0 and self.tie_succeeds)
        if total == DOUBLE_SIX:
            outcome = Outcome.CRITICAL_FAILURE
        elif total == DOUBLE_ONE or (is_under and total <= DOUBLE_ONE + self.mastery):
            outcome = Outcome.CRITICAL_SUCCESS
        else:
            outcome = Outcome.SUCCESS if is_under else Outcome.FAILURE
        return Verdict(outcome, outcome.margin(gap), total, gap)


@lru_cache(maxsize=1024)
def _distribution(numbers: _Numbers) -> Mapping[Verdict, Fraction]:
    chances = {}
    for total, chance in sums(2).items():
        verdict = numbers.judge(total)
        is_critical = verdict.outcome is Outcome.CRITICAL_SUCCESS
        for bonus, share in (numbers.critical_dice.distribution() if is_critical else sums(0)).items():
            chances[verdict.with_bonus(bonus)] = chance * share
    return chances


@lru_cache(maxsize=1024)
def _chance(numbers: _Numbers) -> Fraction:
    return sum((p for total, p in sums(2).items() if numbers.judge(total).succeeded), Fraction(0))


@hashed_once
@dataclass(frozen=True, kw_only=True)
class RollUnder(Check[Verdict]):
    terms: tuple[Modifier, ...]
    """The scores and the talent."""
    talent: int = 0
    """Already among the terms: above 0, it also makes criticals likelier and greater."""
    tie_succeeds: bool

    @property
    def value(self) -> int:
        return total_of(self.terms) + total_of(self.modifiers)

    @cached_property
    def _numbers(self) -> _Numbers:
        return _Numbers(self.value, max(self.talent, 0), self.tie_succeeds)

    @property
    def critical_dice(self) -> CriticalDice:
        return self._numbers.critical_dice

    def read(self, dice: Dice) -> Verdict:
        verdict = self._numbers.judge(sum(dice.draw("pool", 2, D6)))
        if verdict.outcome is Outcome.CRITICAL_SUCCESS:
            return verdict.with_bonus(self.critical_dice.read(dice))
        return verdict

    def distribution(self) -> Mapping[Verdict, Fraction]:
        return _distribution(self._numbers)

    def chance(self) -> Fraction:
        return _chance(self._numbers)

    def explain(self, faces: Faces) -> Working:
        total, extra_faces = sum(faces["pool"]), faces.get("critical", ())
        throws = [Throw.of(faces["pool"])]
        if extra_faces:
            throws.append(Throw.of(extra_faces, label=t("critical-dice")))
        verdict = self._numbers.judge(total).with_bonus(sum(extra_faces))
        against = t("against-at-most" if self.tie_succeeds else "against-under")
        return Working(
            rule="check",
            throws=tuple(throws),
            rolled=Sum.of([Modifier(total, common("dice"), "check")]),
            target=Sum.of((*self.terms, *self.modifiers), against),
            details=(_raised_margin(verdict),) if verdict.bonus else (),
            remarks=_remarks(verdict),
        )


def _raised_margin(verdict: Verdict) -> Sum:
    terms = (
        Modifier(verdict.margin - verdict.bonus, t("gap"), "check"),
        Modifier(verdict.bonus, t("roll-critical"), "critical"),
    )
    return Sum(verdict.margin, terms, t("raised-margin"), tells_target=True)


def _remarks(verdict: Verdict) -> tuple[Remark, ...]:
    remarks = []
    if verdict.total in (DOUBLE_ONE, DOUBLE_SIX):
        remarks.append(Remark("critical", t("double-one" if verdict.succeeded else "double-six")))
    elif verdict.bonus:
        remarks.append(Remark("critical", t("critical-by-talent")))
    elif verdict.gap == 0 and not verdict.succeeded:
        remarks.append(Remark("check", t("tie-fails"), tells_target=True))
    # A double 6 that spoils a sure thing has an ME of 0, but it is no near miss.
    if verdict.succeeded or verdict.total != DOUBLE_SIX or verdict.gap <= 0:
        remarks.append(Remark("margin-words", t(f"margin-{margin_word(verdict)}"), tells_target=True))
    return tuple(remarks)


def margin_word(result: Result) -> str:
    words = _SUCCESS_WORDS if result.succeeded else _FAILURE_WORDS
    return next(word for least, word in words.items() if abs(result.margin) >= least)
