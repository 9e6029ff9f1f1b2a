"""A character's health at a glance."""

from paravent.engine import Gauge, Status
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.words import t
from paravent.language import Signed


def status(scene: Scene, person: Person) -> Status:
    setback = 0 if person.is_dead() else person.setback
    return Status(
        word=t(f"state-{person.state()}"),
        severity=person.severity(),
        gauges=(Gauge(t("pv"), person.health(), person.max_pv), Gauge(t("pe"), person.pe(), person.max_pe)),
        penalty=t("next-check-penalty", penalty=Signed(setback)) if setback else None,
    )
