"""Carrying wounds over when a table starts or stops counting PV by zone.

The zones stay written down while they do not count, so that switching back finds each wound where it was.
"""

from dataclasses import replace

from paravent.games.simulacres.body import ByZone, Zone
from paravent.games.simulacres.character import Character, FullSheet
from paravent.games.simulacres.health import Body, Condition, condition
from paravent.games.simulacres.house_rules import HouseRules

_FIRST_TO_SUFFER = (Zone.TORSO, Zone.LEFT_LEG, Zone.RIGHT_LEG)


def under_new_rules(old: HouseRules, new: HouseRules, character: Character) -> Character:
    sheet, vitals = character.sheet, character.vitals
    if old.localised == new.localised or not isinstance(sheet, FullSheet):
        return character
    is_dead = condition(old, character) is Condition.DEAD
    body = Body(sheet.build, vitals.wounds)
    if not new.localised:
        return character.with_vitals(pv_lost=_lost_in_all(body), dead=is_dead)
    wounds = _zones_that_come_to(body, min(vitals.pv_lost, sheet.build.pv), is_dead)
    return character.with_vitals(wounds=wounds, pv_lost=0, dead=is_dead)


def from_a_file(rules: HouseRules, character: Character) -> Character:
    """Carries over the wounds that are written only in the way that this table does not count."""
    by_zone, in_all = any(character.vitals.wounds.points), bool(character.vitals.pv_lost)
    if by_zone == in_all:
        return character
    return under_new_rules(replace(rules, localised=by_zone), rules, character)


def _lost_in_all(body: Body) -> int:
    """Wounds add up, but only those who are down are left without a PV."""
    return body.build.pv if body.is_down else min(sum(body.wounds.points), body.build.pv - 1)


def _zones_that_come_to(body: Body, lost: int, is_dead: bool) -> ByZone:
    """What was healed meanwhile comes off the worst zones, and what was lost puts no zone out of use."""
    if is_dead and not body.is_failing:
        body = _hit(body, Zone.TORSO, body.left(Zone.TORSO))
    while _lost_in_all(body) < lost:
        body = _hit(body, next(zone for zone in _FIRST_TO_SUFFER if body.left(zone) > 1), 1)
    while _lost_in_all(body) > lost:
        body = _hit(body, body.worst_zone, -1)
    return body.wounds


def _hit(body: Body, zone: Zone, points: int) -> Body:
    return Body(body.build, replace(body.wounds, **{zone.value: body.wounds[zone] + points}))
