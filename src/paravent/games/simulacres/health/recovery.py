"""What the passing of time gives back."""

from paravent.engine import DAY, HOUR, MINUTE, WEEK, Open, Play, elapse, heal
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.body import Meter
from paravent.games.simulacres.health.states import DEAD, DYING
from paravent.games.simulacres.health.wounds import sink, tell_gain, tell_state
from paravent.games.simulacres.health.zones import Pool, Zone
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.words import t


def paces(rules: HouseRules) -> dict[str, int]:
    """How many seconds a point takes to come back."""
    return {Pool.PV: DAY, Pool.PS: HOUR, Pool.EP: WEEK, Pool.RESERVE: rules.reserve_minutes * MINUTE}


def pass_time(play: Play, scene: Scene, figure: Figure, seconds: int, resting: bool) -> None:
    before = figure.state
    if before in (DYING, DEAD):
        sink(play, figure, seconds)
        if figure.state is DYING:
            play.note("zone-out", "still-dying", who=figure)
        return
    if figure.missing(figure.pv):
        figure.wound_age = min(figure.wound_age + seconds, HOUR)
    mending = list(figure.meters.values()) if resting else [figure.pv]
    gains = {meter: _mend(play, figure, meter, seconds) for meter in mending}
    for meter, gained in gains.items():
        tell_gain(play, "recovery", figure, meter, gained)
    tell_state(play, figure, before)
    for meter in figure.meters.values():
        if figure.missing(meter) and not gains.get(meter) and not figure.is_npc:
            pace = t(f"pace-{meter.name}", minutes=Open(scene.rules.reserve_minutes))
            message = "needs-more-time" if meter in mending else "needs-rest"
            play.note("recovery", message, who=figure, pool=meter.label, pace=pace)


def let_pass(play: Play, scene: Scene, seconds: int) -> None:
    """The time that something takes, where no fight counts the passes."""
    for each in scene.everyone:
        sink(play, each, seconds)
    elapse(play, scene, seconds)


def _mend(play: Play, figure: Figure, meter: Meter, seconds: int) -> int:
    """Localised PV come back in each zone."""
    counter = f"towards_{meter.name}"
    points, remainder = divmod(getattr(figure, counter) + seconds, paces(figure.rules)[meter.name])
    gauges = Zone if meter is figure.pv and figure.zones else [meter.name]
    gained = sum(heal(play, figure, points, gauge) for gauge in gauges)
    setattr(figure, counter, remainder if figure.missing(meter) else 0)
    return gained
