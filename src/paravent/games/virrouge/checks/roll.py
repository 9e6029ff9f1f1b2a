"""The game's one roll: a d100 under a score."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from paravent.dice import Dice
from paravent.engine import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    SUCCESS,
    Aim,
    DiceSum,
    Draw,
    Faces,
    JudgedCheck,
    Modifier,
    Remark,
    Result,
    Sum,
    Throw,
    Working,
    total_of,
)
from paravent.games.virrouge.words import t

FLOURISH_UNDER = 20
_D100 = DiceSum(1, 100, "d100")


@dataclass(frozen=True, slots=True)
class SkillResult(Result):
    flourish: bool = False
    """Whether the face is one that is critical for having insisted, and so teaches nothing."""
    outmatched: bool = False
    """Whether the face is a plain success where only a critical would do."""


@dataclass(frozen=True)
class _NoDie(Draw[int]):
    def read(self, dice: Dice) -> int:
        return 0

    def distribution(self) -> Mapping[int, Fraction]:
        return {0: Fraction(1)}


@dataclass(frozen=True, kw_only=True)
class PercentileCheck(JudgedCheck[int, SkillResult]):
    skill: Modifier
    critical: int
    fumble: int
    insist: bool
    """Roll even when the score makes it needless. It changes nothing under that score."""
    tie_succeeds: bool
    automatic_from: int | Literal["never"]
    needs_critical: bool = False
    """Against a critical attack."""
    score: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "score", self.skill.value + total_of(self.modifiers))

    @property
    def may_skip_roll(self) -> bool:
        return self.automatic_from != "never" and self.score >= self.automatic_from

    @property
    def is_automatic(self) -> bool:
        return not self.insist and self.may_skip_roll

    @property
    def is_insisted(self) -> bool:
        return self.insist and self.may_skip_roll

    @property
    def highest_critical(self) -> int:
        return max(self.critical, FLOURISH_UNDER - 1) if self.is_insisted else self.critical

    def aim(self) -> Aim:
        if self.needs_critical:
            return Aim.under(self.highest_critical, or_equal=True)
        return Aim.under(self.score, self.tie_succeeds)

    def throw(self) -> Draw[int]:
        return _NoDie() if self.is_automatic else _D100

    def judge(self, face: int) -> SkillResult:
        if not face:
            return SkillResult(SUCCESS, margin=0, total=None)
        margin, flourish = self.score - face, face < FLOURISH_UNDER and self.is_insisted
        if flourish or face <= self.critical:
            outcome = CRITICAL_SUCCESS
        elif face >= self.fumble:
            outcome = CRITICAL_FAILURE
        else:
            outcome = SUCCESS if self._is_enough(margin) else FAILURE
        if outcome is SUCCESS and self.needs_critical:
            return SkillResult(FAILURE, 0, face, outmatched=True)
        return SkillResult(outcome, outcome.margin(margin), face, flourish)

    def _is_enough(self, margin: int) -> bool:
        return margin > 0 or (margin == 0 and self.tie_succeeds)

    def explain(self, faces: Faces) -> Working:
        terms = (self.skill, *self.modifiers)
        if self.is_automatic:
            remarks = (
                Remark("automatic", t("remark-automatic", score=self.automatic_from), tells_target=True),
                Remark("margin", t("remark-no-margin"), tells_target=True),
            )
            return Working(rule="automatic", target=Sum.of(terms, t("score")), remarks=remarks)
        (face,) = faces["d100"]
        return Working(
            rule="check",
            throws=(Throw.of([face], _D100.sides),),
            rolled=Sum.of([Modifier(face, t("d100"), "check")]),
            target=Sum.of(terms, t("against-score")),
            remarks=tuple(self._remarks(face)),
            verdict=t("verdict-outmatched") if self.judge(face).outmatched else None,
        )

    def _remarks(self, face: int) -> Iterator[Remark]:
        def remark(rule: str, message: str, **values: int) -> Remark:
            # Each one says something of the roller's numbers.
            return Remark(rule, t(f"remark-{message}", **values), tells_target=True)

        result = self.judge(face)
        if result.flourish:
            yield remark("automatic", "flourish", under=FLOURISH_UNDER)
            return
        if result.outmatched:
            yield remark("critical-attack", "outmatched", threshold=self.highest_critical)
            return
        if self.is_insisted:
            yield remark("automatic-risk", "insisted")
        if result.outcome is CRITICAL_SUCCESS:
            yield remark("critical", "critical", threshold=self.critical)
        elif result.outcome is CRITICAL_FAILURE:
            yield remark("critical", "fumble", threshold=self.fumble)
        elif face == self.score:
            yield remark("tie", "tie-succeeds" if self.tie_succeeds else "tie-fails")
        if result.succeeded != self._is_enough(self.score - face):
            yield remark("critical-unmodified", "critical-wins")


def winner(first: Result, second: Result) -> int | None:
    """Of two opposed results: a failure never wins, a critical beats a plain success, then margins decide."""
    ranks = [
        (result.outcome is CRITICAL_SUCCESS, result.margin) if result.succeeded else (False, -1)
        for result in (first, second)
    ]
    return None if ranks[0] == ranks[1] else ranks.index(max(ranks))
