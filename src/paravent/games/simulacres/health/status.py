"""A character's health at a glance."""

from math import ceil

from paravent.engine import Gauge, Status
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.states import DYING
from paravent.games.simulacres.words import t
from paravent.language import Signed, Text


def status(scene: Scene, figure: Figure) -> Status:
    gauges = [Gauge(x.label, x.left, x.size) for x in figure.meters.values() if x.size]
    if body := figure.zones:
        gauges[0] = Gauge(figure.pv.label, figure.health(), sum(body.physique.zones))
    return Status(figure.state.label, figure.severity(), tuple(gauges), _burden(figure))


def _burden(figure: Figure) -> Text | None:
    if figure.state is DYING:
        return t("tag-dying", passes=max(ceil(figure.seconds_to_live() / figure.rules.passe_seconds), 1))
    return (
        t("malaise-penalty", penalty=Signed(figure.malaise))
        if figure.malaise and figure.can_fight()
        else None
    )
