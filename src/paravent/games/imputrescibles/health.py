"""Wound boxes, the five stages that they make, and what those cost."""

from enum import IntEnum

from paravent.engine import Gauge, Play, Severity, Status
from paravent.games.imputrescibles import arms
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


def blank_boxes(character: Character) -> int:
    return max(boxes(character) - character.vitals.wounds, 0)


def is_alive(character: Character) -> bool:
    return blank_boxes(character) > 0


def stands(character: Character) -> bool:
    return character.stance.side is not None and not character.stance.yielded and is_alive(character)


def foes_of(world: World, fighter: Character) -> list[Character]:
    others = (x for x in world.fighters if x.stance.side != fighter.stance.side and x.id not in world.unseen)
    return list(filter(stands, others))


def wound(play: Play, world: World, victim: Character, amount: int) -> World:
    """Fills boxes in, or clears them when `amount` is negative."""
    filled = min(victim.vitals.wounds, boxes(victim))
    after = victim.with_vitals(wounds=min(filled + amount, boxes(victim)))
    if stage(after) is not stage(victim):
        if is_alive(after):
            play.note("health", t("new-stage", who=after, stage=stage(after).label))
        else:
            play.note("wound-penalty", t("dies", who=after))
    return world.put(after)


def wound_penalty(rules: HouseRules, character: Character) -> int:
    return 0 if character.sheet.undead else stage(character).penalty(rules)


def status(world: World, character: Character) -> Status:
    penalty = wound_penalty(world.rules, character)
    gauges = [Gauge(t("boxes"), blank_boxes(character), boxes(character))]
    if (weapon := arms.in_hand(world.rules, character)).is_firearm:
        gauges.append(Gauge(t("field-shots"), arms.shots_left(character, weapon), weapon.shots))
    return Status(
        word=stage(character).label,
        severity=_SEVERITIES[stage(character)],
        gauges=tuple(gauges),
        penalty=t("physical-penalty", penalty=Signed(penalty)) if penalty else None,
    )
