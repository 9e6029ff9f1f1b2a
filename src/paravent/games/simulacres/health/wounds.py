"""Losing PV and PS, dying, and being saved from it."""

from typing import TYPE_CHECKING

from paravent.engine import HOUR, WOUNDS, Open, Play, harm, heal
from paravent.games.simulacres.health.body import Meter
from paravent.games.simulacres.health.states import DYING, State
from paravent.games.simulacres.health.zones import TORSO, Zone

if TYPE_CHECKING:
    from paravent.games.simulacres.fighter import Figure


def wound(play: Play, victim: "Figure", pv: int, ps: int, zone: Zone | None = None) -> int:
    """Gives the PV lost or, where there are none, the PS."""
    before, pv, ps = victim.state, pv if victim.pv.size else 0, ps if victim.ps.size else 0
    lost = 0
    if not pv and not ps:
        play.note("damage", "unharmed", who=victim)
    if ps:
        play.note("damage", "loses", who=victim, points=Open(ps), pool=victim.ps.label)
        lost = harm(play, victim, ps, "ps")
    if pv and victim.build.is_localised:
        zone = zone or TORSO
        play.note("localised", "loses-in-zone", who=victim, points=Open(pv), zone=zone.label)
        lost = harm(play, victim, pv, zone)
    elif pv:
        play.note("damage", "loses", who=victim, points=Open(pv), pool=victim.pv.label)
        lost = harm(play, victim, pv)
    if not victim.can_fight():
        tell_state(play, victim, before)
    return lost


def lose_points(play: Play, victim: "Figure", meter: Meter, points: int, zone: Zone | None = None) -> int:
    """`wound`, on any one gauge."""
    if meter is victim.pv or not points or not meter.size:
        return wound(play, victim, points if meter.size else 0, 0, zone)
    before = victim.state
    play.note("damage", "loses", who=victim, points=Open(points), pool=meter.label)
    lost = harm(play, victim, points, meter.name)
    if not victim.can_fight():
        tell_state(play, victim, before)
    return lost


def tell_state(play: Play, figure: "Figure", before: State) -> None:
    if figure.state is not before:
        play.note(figure.state.rule, "now-in-condition", who=figure, condition=figure.state.label)


def tell_gain(play: Play, rule: str, figure: "Figure", meter: Meter, gained: int) -> None:
    if gained:
        points = Open(gained) if meter is figure.pv else gained
        play.note(rule, "regains", who=figure, points=points, pool=meter.label)


def sink(play: Play, figure: "Figure", seconds: int) -> None:
    """What time does to someone who is dying."""
    if figure.state is not DYING:
        return
    if seconds < figure.seconds_to_live():
        figure.dying_for += seconds
    else:
        play.note("zone-out", "dies-untreated", who=figure)
        figure.dead, figure.dying_for = True, 0
        figure.assess()


def is_fresh(patient: "Figure") -> bool:
    """First aid gives a PV back once, and within the hour."""
    return not patient.tended and patient.wound_age < HOUR


def pv_to_treat(patient: "Figure") -> int:
    body = patient.zones
    return patient.missing(patient.pv) if body is None else body.lost(body.worst_zone())


def treat(play: Play, patient: "Figure", succeeded: bool) -> None:
    """What a try at first aid does."""
    before, restores = patient.state, is_fresh(patient) or patient.state is not DYING
    patient.tended = True
    if not succeeded:
        return
    if before is DYING:
        play.note("treatment", "stabilised", who=patient)
        patient.stabilised, patient.dying_for = True, 0
        patient.assess()
    if restores:
        tell_gain(play, "first-aid-effect", patient, patient.pv, heal(play, patient, 1, WOUNDS))
    tell_state(play, patient, before)
