"""The rolls that fights and hazards call for by themselves."""

from dataclasses import dataclass
from functools import lru_cache

from paravent.dice import parse
from paravent.engine import Play
from paravent.engine.free_roll import FreeRoll
from paravent.games.evolution.attempt import Attempt, Terms, Verdict, confrontation_winner
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import attempt_of, parameters_of, quality_is_usual
from paravent.games.evolution.edition import edition
from paravent.games.evolution.experience import likeliest
from paravent.games.evolution.house_rules import HouseRules


@dataclass(frozen=True)
class Trial:
    """An attempt, with the Characteristic and the skill that it exercises."""

    characteristic: Characteristic
    skill: str | None
    attempt: Attempt
    modifiers: Terms = ()


def usual_trial(
    rules: HouseRules, who: Character, characteristic: Characteristic, skill: str | None, target: int | None
) -> Trial:
    quality = quality_is_usual(rules, who.sheet, characteristic, skill)
    return Trial(
        characteristic, skill, attempt_of(rules, who, characteristic, skill, target=target, quality=quality)
    )


def undergo(
    play: Play, world: World, who: Character, purpose: str, trial: Trial, against: Character | None = None
) -> tuple[World, Verdict]:
    """Rolls it, and notes its experience and its Régressions with no question asked."""
    rules, used, skill = world.rules, trial.characteristic, trial.skill
    check = edition(rules).check(trial.attempt, trial.modifiers)
    verdict: Verdict = play.roll(who, purpose, check, against)
    parameter = likeliest(parameters_of(rules, who, used, skill))
    return world.put(edition(rules).aftermath(play, world[who.id], verdict, [parameter], brisk=True)), verdict


def confront(
    play: Play, world: World, challenger: Character, rival: Character, purpose: str, used: Characteristic
) -> tuple[World, bool]:
    """A raw Confrontation, and whether the challenger wins it."""

    def side(who: Character) -> tuple[Character, Verdict]:
        after, verdict = undergo(play, world, who, purpose, usual_trial(world.rules, who, used, None, None))
        return after[who.id], verdict

    (challenger, first), (rival, second) = play.together((world[challenger.id], world[rival.id]), side)
    return world.put(challenger, rival), confrontation_winner(first, second) == 0


@lru_cache(maxsize=512)
def dice(formula: str, rule: str) -> FreeRoll:
    """Dice that are only added up: they make no Evolution."""
    return FreeRoll(parse(formula), rule)
