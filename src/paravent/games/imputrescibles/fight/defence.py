"""Choosing a dodge or a parry, and rolling a reaction, which a mere success does not win."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Final

from paravent.engine import (
    CRITICAL_SUCCESS,
    AnyCheck,
    Choice,
    Play,
    Question,
    Result,
    expected,
    may_defend,
    weighed,
)
from paravent.games.imputrescibles.checks.roll import ThresholdCheck
from paravent.games.imputrescibles.fighter import Arm, Person
from paravent.games.imputrescibles.words import t
from paravent.language import Text

DODGE: Final = "dodge"
PARRY: Final = "parry"
TAKE: Final = "take"
WORTH_AN_ACTION: Final = 0.5
"""The chance from which a sensible player gives up an action to react."""


def beats(reaction: Result, margin: int) -> bool:
    return reaction.outcome is CRITICAL_SUCCESS or (reaction.succeeded and reaction.margin > margin)


def chance_to_beat(check: AnyCheck, margin: int) -> Fraction:
    return check.chance_that(lambda reaction: beats(reaction, margin))


def odds_to_beat(who: Person, purpose: str, check: ThresholdCheck, rival: Person, margin: int) -> float:
    return expected(weighed(who, purpose, check, rival), beats, margin)


def outdoes(play: Play, who: Person, purpose: str, check: ThresholdCheck, rival: Person, margin: int) -> bool:
    play.stake(who, rival, chance_to_beat, margin)
    has_won = beats(play.roll(who, purpose, check, rival), margin)
    play.crown(who, has_won)
    return has_won


def choose_defence(play: Play, defender: Person, attacker: Person, arm: Arm, margin: int) -> str:
    if not may_defend(defender):
        return TAKE
    if defender.build.is_undead:
        play.note("foes", "never-defends", who=defender)
    elif defender.actions == 0:
        play.note("actions", "no-action-to-defend", who=defender)
    elif arm.is_firearm and not defender.rules.dodge_firearms:
        play.note("parry-melee", "no-defence-from-bullets")
    else:
        return play.ask(defender, "defence", HowToDefend(defender, attacker, arm, margin))
    return TAKE


class HowToDefend(Question[str]):
    def __init__(self, defender: Person, attacker: Person, arm: Arm, margin: int) -> None:
        self.defender = defender
        self.attacker = attacker
        self.arm = arm
        self.margin = margin

    def text(self) -> Text:
        return t("attacks-you", who=self.attacker, weapon=self.arm.label)

    def choices(self) -> Sequence[Choice[str]]:
        shape = self.defender.shape()
        parry = [] if self.arm.is_firearm else [self._choice(PARRY, shape.parry)]
        return [self._choice(DODGE, shape.dodge), *parry, Choice(TAKE, t("defence-take"), TAKE)]

    def _choice(self, defence: str, check: ThresholdCheck) -> Choice[str]:
        chance = chance_to_beat(weighed(self.defender, defence, check, self.attacker), self.margin)
        label, detail = t(f"defence-{defence}"), t(f"defence-{defence}.detail")
        return Choice(defence, label, defence, detail, chance=chance, against=self.attacker)

    def advice(self) -> str:
        """The likeliest to work, if it is likely or the blow deadly. A parry wins a tie, for its riposte."""
        defender, shape = self.defender, self.defender.shape()
        best, odds = DODGE, odds_to_beat(defender, DODGE, shape.dodge, self.attacker, self.margin)
        if not self.arm.is_firearm:
            parrying = odds_to_beat(defender, PARRY, shape.parry, self.attacker, self.margin)
            if parrying >= odds:
                best, odds = PARRY, parrying
        is_deadly = self.arm.average + self.margin >= defender.health()
        return best if odds >= WORTH_AN_ACTION or is_deadly else TAKE

    def plain(self) -> str:
        return TAKE
