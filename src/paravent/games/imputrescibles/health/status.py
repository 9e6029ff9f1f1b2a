"""A character's health at a glance."""

from paravent.engine import Gauge, Status
from paravent.games.imputrescibles.fighter import Person, Scene
from paravent.games.imputrescibles.words import t
from paravent.language import Signed


def status(scene: Scene, person: Person) -> Status:
    penalty, arm = person.wound_penalty() if person.is_alive() else 0, person.in_hand()
    gauges = [Gauge(t("blank-boxes"), person.health(), person.build.boxes)]
    if arm.is_firearm:
        gauges.append(Gauge(t("field-shots"), person.shots_left(arm), arm.shots, is_health=False))
    return Status(
        word=person.shape().label,
        severity=person.severity(),
        gauges=tuple(gauges),
        penalty=t("physical-penalty", penalty=Signed(penalty)) if penalty else None,
    )
