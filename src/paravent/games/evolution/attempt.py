"""A check as both editions describe it, and the verdict that both come to."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from paravent.engine import Check, Modifier, Outcome, Remark, Result, Sum, Working, common, total_of
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.keep import NO_RUNS
from paravent.games.evolution.words import t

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


@dataclass(frozen=True)
class Verdict(Result):
    evolved: bool
    """Whether the dice that count hold a run."""

    @property
    def fumbled(self) -> bool:
        return self.outcome is Outcome.CRITICAL_FAILURE

    @property
    def regressed(self) -> bool:
        return self.fumbled and self.evolved


def confrontation_winner(first: Verdict, second: Verdict) -> int | None:
    """The higher total wins and a Défaillance loses, as does any failure that the GM decrees."""
    ranks = [
        (True, side.outcome is Outcome.CRITICAL_SUCCESS, side.total or 0) if side.succeeded else (False,)
        for side in (first, second)
    ]
    return None if ranks[0] == ranks[1] else ranks.index(max(ranks))


RulesT = TypeVar("RulesT", bound=HouseRules)
VerdictT = TypeVar("VerdictT", bound=Verdict)


@dataclass(frozen=True, kw_only=True)
class AttemptCheck(Check[VerdictT], Generic[RulesT, VerdictT]):
    """What does not depend on how the dice are counted."""

    rules: RulesT
    attempt: Attempt

    @property
    @abstractmethod
    def additions(self) -> Terms:
        """All that the total holds besides dice and runs."""

    @property
    def shortest_run(self) -> int:
        return NO_RUNS if self.attempt.is_unskilled else self.rules.shortest_run

    @property
    def lowest_success(self) -> int | None:
        target = self.attempt.target
        reaching_is_enough = self.rules.tie_succeeds and not self.attempt.defence
        return target if target is None or reaching_is_enough else target + 1

    def judge(self, total: int, fumbled: bool) -> tuple[Outcome, int]:
        """The outcome and the margin. A side of a Confrontation has no margin, and fails only by fumbling."""
        if fumbled:
            outcome = Outcome.CRITICAL_FAILURE
        elif self.lowest_success is None or total >= self.lowest_success:
            outcome = Outcome.SUCCESS
        else:
            outcome = Outcome.FAILURE
        return outcome, 0 if self.attempt.target is None else outcome.margin(total - self.attempt.target)

    def dice_needed(self) -> int:
        """The lowest score of the dice that succeeds."""
        if self.lowest_success is None:
            return 0
        return max(self.lowest_success - total_of(self.additions), 0)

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
