"""The checks that fights and hazards call for by themselves."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from paravent.engine import AnyCheck, Play, Prepared, odds_of, total_of, weighed, winning_chance
from paravent.games.evolution.checks.roll import AnyAttempt, Terms, Verdict, outdoes
from paravent.games.evolution.growth.lessons import Parameter, take_stock

if TYPE_CHECKING:
    from paravent.games.evolution.fighter import Person


class Defence:
    """What an attack must exceed."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.value: int = total_of(terms)


class Trial:
    """A check, with what its experience can be noted beside."""

    def __init__(self, check: AnyAttempt, parameters: list[Parameter]) -> None:
        self.check: Any = check
        self.parameters = parameters
        self.against = Prepared[Defence, Trial](lambda x: self.amended(target=x.value, defence=x.terms))
        self._opened = Prepared[int, Trial](
            lambda turns: Trial(replace(check, attempt=check.attempt.after_opening(turns)), parameters)
        )

    def amended(self, **changes: Any) -> Trial:
        return Trial(self.check.amended(**changes), self.parameters)

    def after_opening(self, turns: int) -> Trial:
        return self._opened[turns] if turns else self

    def odds(self, who: Person, purpose: str) -> float:
        return odds_of(weighed(who, purpose, self.check))


def undergo(play: Play, who: Person, purpose: str, trial: Trial, against: Person | None = None) -> Verdict:
    """Rolls it, and notes its experience and its Régressions with no question asked."""
    verdict: Verdict = play.roll(who, purpose, trial.check, against)
    take_stock(play, who, verdict, trial.parameters, True)
    return verdict


def chance_to_win(mine: AnyCheck, theirs: AnyCheck) -> Fraction:
    return winning_chance(mine, theirs, outdoes)


class Side:
    """One of the two in a Confrontation."""

    def __init__(self, who: Person, purpose: str, trial: Trial) -> None:
        self.who = who
        self.purpose = purpose
        self.trial = trial

    def check(self) -> Any:
        return weighed(self.who, self.purpose, self.trial.check)


def confront(play: Play, challenger: Side, rival: Side) -> bool:
    """Whether the challenger wins."""
    first, second = play.together([(challenger, rival), (rival, challenger)], _roll_side)
    has_won = outdoes(first, second)
    play.crown(challenger.who, has_won)
    play.crown(rival.who, outdoes(second, first))
    return has_won


def _roll_side(play: Play, sides: tuple[Side, Side]) -> Verdict:
    own, other = sides
    play.stake(own.who, other.who, chance_to_win, other.check())
    return undergo(play, own.who, own.purpose, own.trial)
