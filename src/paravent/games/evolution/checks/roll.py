"""A check as both editions describe it, and the verdict that both come to."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Generic, Self, TypeVar

from paravent.engine import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    SUCCESS,
    Aim,
    JudgedCheck,
    Modifier,
    Outcome,
    Remark,
    Result,
    Sum,
    Working,
    common,
    nonzero,
    total_of,
)
from paravent.games.evolution.checks.keep import NO_RUNS
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t
from paravent.language import Text

Terms = tuple[Modifier, ...]


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """What a character brings to a check. Each edition turns it into dice and points in its own way."""

    characteristic: Terms
    skill: Terms | None
    """`None` in a raw check."""
    target: int | None
    """`None` in a Confrontation."""
    quality: Modifier | None = None
    """The Quality that applies, with its score where it has one."""
    hargne: bool = False
    rolled: Terms = ()
    kept: Terms = ()
    """Dice that Evolution 1 would add to those rolled and those kept, or take away."""
    reserve: Terms = ()
    """What is spent from reserves of Séduction and Répartie."""
    defence: Terms = ()
    """In an attack, what the target is made of. It must then be exceeded."""

    @property
    def is_unskilled(self) -> bool:
        return self.skill is not None and total_of(self.skill) <= 0

    def after_opening(self, turns: int) -> "Attempt":
        banked = nonzero(Modifier(turns, t("opening"), "create-opening"))
        return replace(self, rolled=(*self.rolled, *banked), kept=(*self.kept, *banked))


@dataclass(frozen=True, slots=True)
class Verdict(Result):
    """A forecast draws among tens of thousands of these, so they are kept small."""

    evolved: bool
    """Whether the dice that count hold a run."""
    succeeded: bool = field(init=False, repr=False, compare=False)
    leaves_a_mark: bool = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "succeeded", self.outcome.succeeded)
        object.__setattr__(self, "leaves_a_mark", self.touches_the_sheet())

    def regresses(self) -> bool:
        """In a Défaillance, a run is a Régression instead of an Evolution."""
        return self.evolved and self.outcome is CRITICAL_FAILURE

    def touches_the_sheet(self) -> bool:
        return self.regresses()


def _showing(side: Verdict) -> tuple[int, ...]:
    return (True, side.outcome is CRITICAL_SUCCESS, side.total or 0) if side.succeeded else (False,)


def outdoes(side: Verdict, other: Verdict) -> bool:
    """The higher total wins a Confrontation. A Défaillance loses, as does any failure that the GM decrees."""
    return _showing(side) > _showing(other)


def confrontation_winner(first: Verdict, second: Verdict) -> int | None:
    return 0 if outdoes(first, second) else 1 if outdoes(second, first) else None


RulesT = TypeVar("RulesT", bound=HouseRules)
ThrownT = TypeVar("ThrownT", bound=Hashable)
VerdictT = TypeVar("VerdictT", bound=Verdict)


@dataclass(frozen=True, kw_only=True)
class AttemptCheck(JudgedCheck[ThrownT, VerdictT], Generic[RulesT, ThrownT, VerdictT]):
    """What does not depend on how the dice are counted. A throw has a `score`, and may be `fumbled`."""

    rules: RulesT
    attempt: Attempt
    added: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "added", total_of(self.additions))

    @property
    @abstractmethod
    def additions(self) -> Terms:
        """All that the total holds besides dice and runs."""

    @abstractmethod
    def notation(self) -> Text:
        """The roll as a sheet writes it: `5g3+5`, `3d6+9`."""

    def amended(self, **changes: Any) -> Self:
        """The same, with these changes to its attempt."""
        return replace(self, attempt=replace(self.attempt, **changes))

    @property
    def shortest_run(self) -> int:
        return NO_RUNS if self.attempt.is_unskilled else self.rules.shortest_run

    @property
    def lowest_success(self) -> int | None:
        target = self.attempt.target
        reaching_is_enough = self.rules.tie_succeeds and not self.attempt.defence
        return target if target is None or reaching_is_enough else target + 1

    def aim(self) -> Aim:
        if self.lowest_success is None:
            return Aim(None, t("aim-highest", roll=self.notation()))
        return Aim(self.attempt.target, t("aim", roll=self.notation(), needed=self.lowest_success))

    def outcome_of(self, total: int, fumbled: bool) -> tuple[Outcome, int]:
        """The outcome and the margin. A side of a Confrontation has no margin, and fails only by fumbling."""
        target, needed = self.attempt.target, self.lowest_success
        outcome = CRITICAL_FAILURE if fumbled else SUCCESS if needed is None or total >= needed else FAILURE
        return outcome, 0 if target is None else outcome.margin(total - target)

    def chance(self) -> Fraction:
        """From the dice alone: the odds lab asks for hundreds, and need not judge each throw."""
        needed = 0 if self.lowest_success is None else self.lowest_success - self.added

        def succeeds(thrown: Any) -> bool:
            return bool(thrown.score >= needed and not thrown.fumbled)

        return self.throw().chance_that(succeeds)

    def working(self, score: int, bonus: int, fumble: Remark | None) -> Working:
        """The sum and the remarks, for dice that score `score`, `bonus` of it from runs."""
        attempt = self.attempt
        evolution = [Modifier(bonus, t("evolution"), "evolution")] if bonus else []
        rolled = Sum.of((Modifier(score - bonus, common("dice"), "check"), *self.additions, *evolution))
        remarks = []
        if attempt.skill is None:
            remarks.append(Remark("raw", t("raw")))
        if attempt.is_unskilled:
            remarks.append(Remark("unskilled", t("remark-unskilled")))
        if attempt.target is None:
            remarks.append(Remark("confrontation", t("remark-confrontation")))
        if fumble:
            remarks += [fumble, Remark("regression", t("remark-regression"))] if bonus else [fumble]
        elif rolled.value == attempt.target and attempt.defence:
            remarks.append(Remark("attack", t("remark-defence-holds"), tells_target=True))
        elif rolled.value == attempt.target:
            tie = t("remark-tie-succeeds" if self.rules.tie_succeeds else "remark-tie-fails")
            remarks.append(Remark("tie", tie, tells_target=True))
        label = t("against-defence" if attempt.defence else "against-target")
        target = None if attempt.target is None else Sum(attempt.target, attempt.defence, label)
        verdict = t("verdict-regression" if bonus else "verdict-fumble") if fumble else None
        if attempt.target is None and not fumble:
            verdict = t("verdict-total", total=rolled.value)
        return Working(rule="check", rolled=rolled, target=target, remarks=tuple(remarks), verdict=verdict)


AnyAttempt = AttemptCheck[Any, Any, Any]
