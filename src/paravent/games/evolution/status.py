"""A character's health at a glance."""

from paravent.engine import Gauge, Severity, Status
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.edition import edition
from paravent.games.evolution.health import (
    Health,
    health,
    hit_points,
    hit_points_left,
    is_bleeding,
    is_conscious,
)
from paravent.games.evolution.words import t


def status(world: World, character: Character) -> Status:
    rules = world.rules
    level, most = health(rules, character), hit_points(rules, character.sheet)
    dice = 0 if level is Health.DEAD else level.penalty(rules).value
    is_out_cold = level.is_critical and not is_conscious(rules, character)
    penalty = edition(rules).dice_worth(dice) if dice else None
    # In a fight, the turn order has a tag for it.
    if character.stance.side is None and is_bleeding(rules, character):
        penalty = t("bleeding-out", penalty=penalty) if penalty else t("tag-bleeding")
    return Status(
        word=t("out-cold", health=level.label) if is_out_cold else level.label,
        severity=Severity.GRAVE if level.is_critical and not is_out_cold else level.severity,
        gauges=(Gauge(t("hit-points"), hit_points_left(rules, character), most),),
        penalty=penalty,
    )
