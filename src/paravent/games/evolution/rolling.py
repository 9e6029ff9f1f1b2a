"""The rolls that fights and hazards call for by themselves."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import Any

from paravent.dice import parse
from paravent.engine import Play, merged
from paravent.engine.rolls.amounts import FreeRoll
from paravent.engine.rolls.contests import winning_chance
from paravent.engine.rolls.roll import AnyCheck
from paravent.engine.world.clock import affected
from paravent.engine.world.hashing import hashed_once
from paravent.games.evolution.attempt import Attempt, AttemptCheck, Terms, Verdict, confrontation_winner
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import attempt_of, parameters_of, quality_is_usual
from paravent.games.evolution.condition import Condition, condition
from paravent.games.evolution.edition import edition
from paravent.games.evolution.experience import likeliest
from paravent.games.evolution.house_rules import HouseRules

MOST_TRIALS = 2048
"""The size of a cache of trials, each of which keeps its odds."""


@hashed_once
@dataclass(frozen=True)
class Trial:
    """An attempt, with the Characteristic and the skill that it exercises."""

    rules: HouseRules
    characteristic: Characteristic
    skill: str | None
    attempt: Attempt
    modifiers: Terms = ()

    @cached_property
    def check(self) -> AttemptCheck[Any, Any]:
        return edition(self.rules).check(self.attempt, self.modifiers)

    def amended(self, **changes: Any) -> "Trial":
        """The same, with these changes to its attempt."""
        return replace(self, attempt=replace(self.attempt, **changes))


@lru_cache(maxsize=MOST_TRIALS)
def usual_trial(
    who: Condition, characteristic: Characteristic, skill: str | None, target: int | None
) -> Trial:
    quality = quality_is_usual(who.rules, who.sheet, characteristic, skill)
    attempt = attempt_of(who, characteristic, skill, target=target, quality=quality)
    return Trial(who.rules, characteristic, skill, attempt)


def undergo(
    play: Play, world: World, who: Character, purpose: str, trial: Trial, against: Character | None = None
) -> tuple[World, Verdict]:
    """Rolls it, and notes its experience and its Régressions with no question asked."""
    verdict: Verdict = play.roll(who, purpose, trial.check, against)
    if not play.attended:
        return world, verdict
    rules = world.rules
    parameter = likeliest(parameters_of(rules, who, trial.characteristic, trial.skill))
    return world.put(edition(rules).aftermath(play, world[who.id], verdict, [parameter], brisk=True)), verdict


def raw_trial(rules: HouseRules, who: Character, used: Characteristic) -> Trial:
    """One side of a raw Confrontation."""
    return usual_trial(condition(rules, who), used, None, None)


def chance_against(rules: HouseRules, rival: Character, used: Characteristic, check: AnyCheck) -> Fraction:
    """That `check` wins a raw Confrontation with `rival`."""
    theirs = affected(rival, raw_trial(rules, rival, used).check)
    return winning_chance(_totals(check), _totals(theirs), lambda *sides: confrontation_winner(*sides) == 0)


def _totals(check: AnyCheck) -> dict[Verdict, Fraction]:
    """Without what a Confrontation ignores, which leaves far fewer pairs to weigh."""
    odds = check.distribution().items()
    return merged((Verdict(x.outcome, 0, x.total if x.succeeded else None, False), p) for x, p in odds)


def confront(
    play: Play, world: World, challenger: Character, rival: Character, purpose: str, used: Characteristic
) -> tuple[World, bool]:
    """A raw Confrontation, and whether the challenger wins it."""
    rules, pair = world.rules, (world[challenger.id], world[rival.id])

    def side(sides: tuple[Character, Character]) -> tuple[Character, Verdict]:
        who, other = sides
        play.stake(who, other, partial(chance_against, rules, other, used))
        after, verdict = undergo(play, world, who, purpose, raw_trial(rules, who, used))
        return after[who.id], verdict

    (challenger, first), (rival, second) = play.together((pair, pair[::-1]), side)
    winner = confrontation_winner(first, second)
    play.crown(None if winner is None else pair[winner], pair)
    return world.put(challenger, rival), winner == 0


@lru_cache(maxsize=512)
def dice(formula: str, rule: str) -> FreeRoll:
    """Dice that are only added up: they make no Evolution."""
    return FreeRoll(parse(formula), rule)
