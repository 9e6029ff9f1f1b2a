"""Wound boxes, the five stages that they make, and what those cost."""

from enum import IntEnum

from paravent.engine import Gauge, Severity, Status
from paravent.games.imputrescibles.character import Character, World
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import Signed, Text, slug


class Stage(IntEnum):
    HEALTHY = 0
    BRUISED = 1
    WOUNDED = 2
    BADLY_WOUNDED = 3
    DYING = 4
    DEAD = 5

    @property
    def label(self) -> Text:
        return t(f"stage-{slug(self.name)}")

    def penalty(self, rules: HouseRules) -> int:
        return (0, 0, rules.wounded_penalty, rules.badly_wounded_penalty, *[rules.dying_penalty] * 2)[self]


_SEVERITIES = (Severity.WELL, Severity.HURT, Severity.HURT, Severity.GRAVE, Severity.GRAVE, Severity.DEAD)


def boxes(character: Character) -> int:
    return Stage.DEAD * character.sheet.ranks.constitution


def stage(character: Character) -> Stage:
    """The best stage that still has a blank box."""
    return Stage(min(character.vitals.wounds // character.sheet.ranks.constitution, Stage.DEAD))


def wound_penalty(rules: HouseRules, character: Character) -> int:
    return 0 if character.sheet.undead else stage(character).penalty(rules)


def status(world: World, character: Character) -> Status:
    penalty = wound_penalty(world.rules, character)
    blank = max(boxes(character) - character.vitals.wounds, 0)
    return Status(
        word=stage(character).label,
        severity=_SEVERITIES[stage(character)],
        gauges=(Gauge(t("boxes"), blank, boxes(character)),),
        penalty=t("physical-penalty", penalty=Signed(penalty)) if penalty else None,
    )
