"""The game's one roll: two dice, at or under a threshold."""

from dataclasses import dataclass

from paravent.engine import (
    Aim,
    DiceSum,
    Faces,
    JudgedCheck,
    Modifier,
    Outcome,
    Remark,
    Result,
    Sum,
    Throw,
    Working,
    common,
    total_of,
)
from paravent.games.imputrescibles.character import HIGHEST_RANK, LOWEST_RANK
from paravent.games.imputrescibles.words import t

DOUBLE_ONE, DOUBLE_SIX = 2, 12
_TWO_DICE = DiceSum(2)


@dataclass(frozen=True, kw_only=True)
class ThresholdCheck(JudgedCheck[int, Result]):
    ranks: tuple[Modifier, Modifier]
    """A Characteristic that is used alone stands here twice."""
    tie_succeeds: bool
    rule: str = "check"
    """The rule that calls for it."""

    @property
    def threshold(self) -> int:
        return total_of(self.ranks) + total_of(self.modifiers)

    def aim(self) -> Aim:
        return Aim.under(self.threshold, self.tie_succeeds)

    def throw(self) -> DiceSum:
        return _TWO_DICE

    def judge(self, total: int) -> Result:
        margin = self.threshold - total
        if total == DOUBLE_ONE and self._all_ranks_are(LOWEST_RANK):
            return Result(Outcome.SUCCESS, 0, total)
        if total == DOUBLE_ONE:
            outcome = Outcome.CRITICAL_SUCCESS
        elif total == DOUBLE_SIX:
            outcome = Outcome.FAILURE if self._all_ranks_are(HIGHEST_RANK) else Outcome.CRITICAL_FAILURE
        elif margin > 0 or (margin == 0 and self.tie_succeeds):
            outcome = Outcome.SUCCESS
        else:
            outcome = Outcome.FAILURE
        return Result(outcome, outcome.margin(margin), total)

    def _all_ranks_are(self, rank: int) -> bool:
        return all(used.value == rank for used in self.ranks)

    def explain(self, faces: Faces) -> Working:
        total = sum(faces["pool"])
        remarks = []
        if total in (DOUBLE_ONE, DOUBLE_SIX):
            remarks.append(Remark("critical", t(f"double-{self.judge(total).outcome}")))
        return Working(
            rule=self.rule,
            throws=(Throw.of(faces["pool"]),),
            rolled=Sum.of([Modifier(total, common("dice"), "check")]),
            target=Sum.of((*self.ranks, *self.modifiers), t("against-threshold")),
            remarks=tuple(remarks),
        )
