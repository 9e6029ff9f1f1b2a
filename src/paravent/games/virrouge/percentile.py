"""The game's one roll: a d100 under a score."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple

from paravent.dice.sources import D100, Dice
from paravent.engine import Check, Faces, Modifier, Outcome, Remark, Result, Sum, Throw, Working, total_of
from paravent.games.virrouge.words import t

FLOURISH_UNDER = 20


@dataclass(frozen=True)
class SkillResult(Result):
    flourish: bool = False
    """Whether the face is one that is critical for having insisted, and so teaches nothing."""
    outmatched: bool = False
    """Whether the face is a plain success where only a critical would do."""


AUTOMATIC = SkillResult(Outcome.SUCCESS, margin=0, total=None)
_CERTAINLY_AUTOMATIC = MappingProxyType({AUTOMATIC: Fraction(1)})


class _Scale(NamedTuple):
    """All that a face is read against: checks that share it share their odds."""

    score: int
    critical: int
    fumble: int
    tie_succeeds: bool
    insisted: bool
    needs_critical: bool

    def judge(self, face: int) -> SkillResult:
        flourish = self.insisted and face < FLOURISH_UNDER
        if flourish or face <= self.critical:
            outcome = Outcome.CRITICAL_SUCCESS
        elif face >= self.fumble:
            outcome = Outcome.CRITICAL_FAILURE
        elif self.is_under_score(face):
            outcome = Outcome.SUCCESS
        else:
            outcome = Outcome.FAILURE
        if outcome is Outcome.SUCCESS and self.needs_critical:
            return SkillResult(Outcome.FAILURE, 0, face, outmatched=True)
        return SkillResult(outcome, outcome.margin(self.score - face), face, flourish)

    def is_under_score(self, face: int) -> bool:
        return face < self.score or (face == self.score and self.tie_succeeds)


@lru_cache(maxsize=1024)
def _distribution(scale: _Scale) -> Mapping[SkillResult, Fraction]:
    return MappingProxyType(dict.fromkeys(map(scale.judge, D100.faces), Fraction(1, D100.sides)))


@lru_cache(maxsize=2048)
def _chance(scale: _Scale, *outcomes: Outcome) -> Fraction:
    return Fraction(sum(result.outcome in outcomes for result in _distribution(scale)), D100.sides)


@dataclass(frozen=True, kw_only=True)
class PercentileCheck(Check[SkillResult]):
    skill: Modifier
    critical: int
    fumble: int
    insist: bool
    """Roll even when the score makes it needless. It changes nothing under that score."""
    tie_succeeds: bool
    automatic_from: int | Literal["never"]
    needs_critical: bool = False
    """Against a critical attack."""

    @cached_property
    def score(self) -> int:
        return self.skill.value + total_of(self.modifiers)

    @property
    def may_skip_roll(self) -> bool:
        return self.automatic_from != "never" and self.score >= self.automatic_from

    @property
    def is_automatic(self) -> bool:
        return self.may_skip_roll and not self.insist

    @cached_property
    def _scale(self) -> _Scale:
        insisted = self.may_skip_roll and self.insist
        return _Scale(
            self.score, self.critical, self.fumble, self.tie_succeeds, insisted, self.needs_critical
        )

    def read(self, dice: Dice) -> SkillResult:
        return AUTOMATIC if self.is_automatic else self._scale.judge(*dice.draw("d100", 1, D100))

    def distribution(self) -> Mapping[SkillResult, Fraction]:
        return _CERTAINLY_AUTOMATIC if self.is_automatic else _distribution(self._scale)

    def chance(self) -> Fraction:
        if self.is_automatic:
            return Fraction(1)
        return _chance(self._scale, Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)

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
            throws=(Throw.of([face], D100.sides),),
            rolled=Sum.of([Modifier(face, t("d100"), "check")]),
            target=Sum.of(terms, t("against-score")),
            remarks=tuple(self._remarks(face)),
            verdict=t("verdict-outmatched") if self._scale.judge(face).outmatched else None,
        )

    def _remarks(self, face: int) -> Iterator[Remark]:
        def remark(rule: str, message: str, **values: int) -> Remark:
            # Each one says something of the roller's numbers.
            return Remark(rule, t(f"remark-{message}", **values), tells_target=True)

        result = self._scale.judge(face)
        if result.flourish:
            yield remark("automatic", "flourish", under=FLOURISH_UNDER)
            return
        if result.outmatched:
            highest = max(self.critical, FLOURISH_UNDER - 1) if self._scale.insisted else self.critical
            yield remark("critical-attack", "outmatched", threshold=highest)
            return
        if self._scale.insisted:
            yield remark("automatic-risk", "insisted")
        if result.outcome is Outcome.CRITICAL_SUCCESS:
            yield remark("critical", "critical", threshold=self.critical)
        elif result.outcome is Outcome.CRITICAL_FAILURE:
            yield remark("critical", "fumble", threshold=self.fumble)
        elif face == self.score:
            yield remark("tie", "tie-succeeds" if self.tie_succeeds else "tie-fails")
        if result.succeeded != self._scale.is_under_score(face):
            yield remark("critical-unmodified", "critical-wins")
