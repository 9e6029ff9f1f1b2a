"""Wound boxes, the five stages that they make, and what those cost."""

from dataclasses import replace
from enum import IntEnum

from paravent.engine import Combat, Gauge, Play, Severity, Status
from paravent.engine.world.hashing import interned, remembered
from paravent.games.imputrescibles import arms
from paravent.games.imputrescibles.character import Character, Sheet, Stance, Vitals, World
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
_STAGES = tuple(Stage)
_ROWS = int(Stage.DEAD)
"""A sheet has a row of boxes for each stage but the last, as long as its Constitution."""


def boxes(character: Character) -> int:
    return boxes_on(character.sheet)


def boxes_on(sheet: Sheet) -> int:
    return _ROWS * sheet.ranks.constitution


def stage(character: Character) -> Stage:
    return stage_at(character.sheet, character.vitals.wounds)


def stage_at(sheet: Sheet, wounds: int) -> Stage:
    """The best stage that still has a blank box."""
    return _STAGES[min(wounds // sheet.ranks.constitution, _ROWS)]


def blank_boxes(character: Character) -> int:
    """Under 0 for someone whose Constitution has fallen below what their wounds need."""
    return boxes_on(character.sheet) - character.vitals.wounds


def is_alive(character: Character) -> bool:
    """Whether it has a blank box. Spelt out, here and below, since no question is asked more often."""
    return character.vitals.wounds < _ROWS * character.sheet.ranks.constitution


def can_fight(rules: HouseRules, character: Character) -> bool:
    return character.vitals.wounds < _ROWS * character.sheet.ranks.constitution


def require_alive(play: Play, actor: Character) -> None:
    play.require(is_alive(actor), "wound-penalty", "is-dead", who=actor)


def stands(character: Character) -> bool:
    return character.stance.side is not None and not character.stance.yielded and is_alive(character)


ORDER = Combat(stance_type=Stance, can_fight=can_fight)
"""Who is whose foe, which the moves need to know before they can be listed."""


def wound(play: Play, world: World, victim: Character, amount: int) -> World:
    """Fills boxes in, or clears them when `amount` is negative."""
    after = victim.having(victim.sheet, _wounded(victim.vitals, boxes_on(victim.sheet), amount))
    if play.attended and stage(after) is not stage(victim):
        if is_alive(after):
            play.note("health", t("new-stage", who=after, stage=stage(after).label))
        else:
            play.note("wound-penalty", t("dies", who=after))
    return world.put(after)


@remembered
def _wounded(vitals: Vitals, most: int, amount: int) -> Vitals:
    return interned(replace(vitals, wounds=min(vitals.wounds + amount, max(most, vitals.wounds))))


def wound_penalty(rules: HouseRules, character: Character) -> int:
    return stage_penalty(rules, character.sheet, stage(character))


def stage_penalty(rules: HouseRules, sheet: Sheet, reached: Stage) -> int:
    return 0 if sheet.undead else reached.penalty(rules)


def status(world: World, character: Character) -> Status:
    penalty = wound_penalty(world.rules, character) if is_alive(character) else 0
    gauges = [Gauge(t("boxes"), blank_boxes(character), boxes(character))]
    if (weapon := arms.in_hand(world.rules, character)).is_firearm:
        gauges.append(
            Gauge(t("field-shots"), arms.shots_left(character, weapon), weapon.shots, is_health=False)
        )
    return Status(
        word=stage(character).label,
        severity=_SEVERITIES[stage(character)],
        gauges=tuple(gauges),
        penalty=t("physical-penalty", penalty=Signed(penalty)) if penalty else None,
    )
