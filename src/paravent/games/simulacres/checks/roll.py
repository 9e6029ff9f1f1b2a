"""The game's one test: two dice under a value, and more dice for a critical success."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from paravent.dice import Dice
from paravent.engine import (
    Aim,
    DiceSum,
    Draw,
    Faces,
    JudgedCheck,
    Modifier,
    Outcome,
    Remark,
    Result,
    Roll,
    Sum,
    Throw,
    Working,
    common,
    total_of,
)
from paravent.games.simulacres.words import t

DOUBLE_ONE, DOUBLE_SIX = 2, 12
_SUCCESS_WORDS = {6: "excellent", 4: "very-good", 2: "good", 0: "normal"}
_FAILURE_WORDS = {4: "very-bad", 2: "bad", 0: "nearly"}


@dataclass(frozen=True)
class Verdict(Result):
    gap: int
    """The value less the two dice."""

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
class PlainDice(DiceSum, Roll[int]):
    """Dice that are only added up. Their part is named after the rule that calls for them."""

    def explain(self, faces: Faces) -> Working:
        rolled = Sum.of([Modifier(sum(faces[self.part]), common("dice"), self.part)])
        return Working(rule=self.part, throws=(Throw.of(faces[self.part]),), rolled=rolled)


@dataclass(frozen=True)
class _Pool(Draw[tuple[int, int]]):
    """The two dice, and what the dice of a critical success add."""

    critical_up_to: int
    critical_dice: PlainDice

    def read(self, dice: Dice) -> tuple[int, int]:
        total = DiceSum(2).read(dice)
        return total, self.critical_dice.read(dice) if total <= self.critical_up_to else 0

    def distribution(self) -> Mapping[tuple[int, int], Fraction]:
        extra, nothing = self.critical_dice.distribution(), {0: Fraction(1)}
        return {
            (total, bonus): chance * share
            for total, chance in DiceSum(2).distribution().items()
            for bonus, share in (extra if total <= self.critical_up_to else nothing).items()
        }


@dataclass(frozen=True, kw_only=True)
class RollUnder(JudgedCheck[tuple[int, int], Verdict]):
    terms: tuple[Modifier, ...]
    """The scores and the talent."""
    talent: int = 0
    """Already among the terms: above 0, it also makes criticals likelier and greater."""
    keenness: int = 0
    """So many more totals are critical."""
    tie_succeeds: bool

    @property
    def value(self) -> int:
        return total_of(self.terms) + total_of(self.modifiers)

    @property
    def highest_success(self) -> int:
        return self.value if self.tie_succeeds else self.value - 1

    def aim(self) -> Aim:
        return Aim.under(self.value, self.tie_succeeds)

    def throw(self) -> _Pool:
        mastery = max(self.talent, 0)
        critical_up_to = max(min(DOUBLE_ONE + mastery + self.keenness, self.highest_success), DOUBLE_ONE)
        return _Pool(critical_up_to, PlainDice(1 + mastery, part="critical"))

    def judge(self, thrown: tuple[int, int]) -> Verdict:
        total, bonus = thrown
        if total == DOUBLE_SIX:
            outcome = Outcome.CRITICAL_FAILURE
        elif total <= self.throw().critical_up_to:
            outcome = Outcome.CRITICAL_SUCCESS
        else:
            outcome = Outcome.SUCCESS if total <= self.highest_success else Outcome.FAILURE
        gap = self.value - total
        return Verdict(outcome, outcome.margin(gap) + bonus, total, gap)

    def explain(self, faces: Faces) -> Working:
        total, extra_faces = sum(faces["pool"]), faces.get("critical", ())
        throws = [Throw.of(faces["pool"])]
        if extra_faces:
            throws.append(Throw.of(extra_faces, label=t("critical-dice")))
        verdict = self.judge((total, sum(extra_faces)))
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
