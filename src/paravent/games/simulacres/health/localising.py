"""Carrying wounds over when a table starts or stops counting PV by zone.

The zones stay written down while they do not count, so that switching back finds each wound where it was.
"""

from dataclasses import replace
from typing import Any

from paravent.engine import Character
from paravent.games.simulacres.character import Stance, Vitals
from paravent.games.simulacres.fighter import Figure
from paravent.games.simulacres.health.body import Body
from paravent.games.simulacres.health.states import DEAD
from paravent.games.simulacres.health.zones import TORSO, Zone
from paravent.games.simulacres.house_rules import HouseRules

Stored = Character[Any, Vitals, Stance]
_FIRST_TO_SUFFER = (TORSO, Zone.LEFT_LEG, Zone.RIGHT_LEG)


def under_new_rules(old: HouseRules, new: HouseRules, character: Stored) -> Stored:
    figure = Figure(old, character)
    if old.localised == new.localised or figure.body is None:
        return character
    figure.dead = figure.state is DEAD
    if new.localised:
        _bring_zones_to(figure.body, figure.missing(figure.pv), figure.dead)
    figure.pv.mark(0 if new.localised else _lost_in_all(figure.body))
    return figure.frozen()


def from_a_file(rules: HouseRules, character: Stored) -> Stored:
    """Carries over the wounds that are written only in the way that this table does not count."""
    by_zone, in_all = any(character.vitals.wounds.points), bool(character.vitals.pv_lost)
    if by_zone == in_all:
        return character
    return under_new_rules(replace(rules, localised=by_zone), rules, character)


def _lost_in_all(body: Body) -> int:
    """Wounds add up, but only those who are down are left without a PV."""
    return body.physique.pv if body.is_down() else min(sum(body.wounds), body.physique.pv - 1)


def _bring_zones_to(body: Body, lost: int, is_dead: bool) -> None:
    """What was healed meanwhile comes off the worst zones, and what was lost puts no zone out of use."""
    if is_dead and not body.is_failing:
        body.wound(TORSO, body.left(TORSO))
    while _lost_in_all(body) < lost:
        body.wound(next(zone for zone in _FIRST_TO_SUFFER if body.left(zone) > 1), 1)
    while _lost_in_all(body) > lost:
        body.wound(body.worst_zone(), -1)
