"""A character's health at a glance."""

from paravent.engine import Gauge, Status
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.health.levels import Health
from paravent.games.evolution.words import t


def status(scene: Scene, person: Person) -> Status:
    dice = Health(person.level).penalty(scene.rules).value if person.is_alive() else 0
    is_out_cold = person.is_critical and person.unconscious
    penalty = edition(scene.rules).dice_worth(dice) if dice else None
    # In a fight, the turn order has a tag for it.
    if person.is_bleeding() and not person.is_in_the_fight:
        penalty = t("bleeding-out", penalty=penalty) if penalty else t("tag-bleeding")
    return Status(
        word=t("out-cold", health=person.word()) if is_out_cold else person.word(),
        severity=person.severity(),
        gauges=(Gauge(t("hit-points"), person.health(), person.build.hit_points),),
        penalty=penalty,
    )
