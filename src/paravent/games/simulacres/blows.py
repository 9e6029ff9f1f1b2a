"""A hit: where it falls, and what the damage table makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from paravent.dice.sources import D6, Dice
from paravent.engine import Faces, Modifier, Play, Roll, Sum, Throw, Working, common, merged
from paravent.games.simulacres.arms import armour_at, damage_label
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import Character, Creature
from paravent.games.simulacres.circumstances import COLUMNS_BY_RANGE
from paravent.games.simulacres.equipment import Weapon
from paravent.games.simulacres.health import body_of
from paravent.games.simulacres.house_rules import ArmourReduces, HouseRules
from paravent.games.simulacres.roll_under import sums
from paravent.games.simulacres.wounds import wound

_LEGS = (Zone.LEFT_LEG, Zone.RIGHT_LEG)
_RANGED_ZONES = (Zone.HEAD, Zone.TORSO, Zone.LEFT_ARM, Zone.RIGHT_ARM, *_LEGS)
_MELEE_ZONES = (Zone.HEAD, Zone.TORSO, Zone.TORSO, Zone.LEFT_ARM, Zone.RIGHT_ARM)


def _zone(ranged: bool, face: int, second: int) -> Zone:
    zones = _RANGED_ZONES if ranged else _MELEE_ZONES
    return zones[face - 1] if face <= len(zones) else _LEGS[second % 2]


@cache
def _zone_chances(ranged: bool) -> Mapping[Zone, Fraction]:
    return merged((_zone(ranged, face, second), Fraction(1, 36)) for face in D6.faces for second in D6.faces)


@dataclass(frozen=True)
class ZoneDie(Roll[Zone]):
    ranged: bool

    def read(self, dice: Dice) -> Zone:
        (face,) = dice.draw("zone", 1, D6)
        needs_a_side = not self.ranged and face > len(_MELEE_ZONES)
        return _zone(self.ranged, face, dice.draw("leg", 1, D6)[0] if needs_a_side else 0)

    def distribution(self) -> Mapping[Zone, Fraction]:
        return _zone_chances(self.ranged)

    def explain(self, faces: Faces) -> Working:
        rolled = (*faces["zone"], *faces.get("leg", ()))
        zone = _zone(self.ranged, rolled[0], rolled[-1])
        return Working(rule="localised", throws=(Throw.of(rolled),), formula=zone.label)


def zone_faces(zone: Zone, ranged: bool) -> list[int]:
    """The faces of the first die that can lead to this zone."""
    return [face for face in D6.faces if any(_zone(ranged, face, leg) is zone for leg in D6.faces)]


@dataclass(frozen=True)
class DamageDice(Roll[int]):
    """The MR is added in a note, where it can be kept from those who may not know it."""

    def read(self, dice: Dice) -> int:
        return sum(dice.draw("damage", 2, D6))

    def distribution(self) -> Mapping[int, Fraction]:
        return sums(2)

    def explain(self, faces: Faces) -> Working:
        rolled = Sum.of([Modifier(sum(faces["damage"]), common("dice"), "damage")])
        return Working(rule="damage", throws=(Throw.of(faces["damage"]),), rolled=rolled)


_DAMAGE_DICE = DamageDice()
_columns_label = cache(damage_label)


class Blow(NamedTuple):
    attacker: Character
    target: Character
    weapon: Weapon
    margin: int
    aimed: Zone | None
    rule: str
    """The one by which it hit."""


class Harm(NamedTuple):
    blow: Blow
    zone: Zone | None
    dice: int


def roll_blow(play: Play, rules: HouseRules, blow: Blow) -> Harm:
    zone = blow.aimed
    if zone is None and body_of(rules, blow.target):
        zone = play.roll(blow.attacker, "zone", ZoneDie(blow.weapon.is_ranged))
    return Harm(blow, zone, play.roll(blow.attacker, "damage", _DAMAGE_DICE))


def land(play: Play, rules: HouseRules, victim: Character, harm: Harm) -> Character:
    attacker, _, weapon, margin, _, rule = harm.blow
    play.note(rule, "hits", who=attacker, target=victim)
    pv, ps = weapon.damage
    if weapon.is_ranged and (steps := COLUMNS_BY_RANGE.get(attacker.stance.distance)):
        pv, ps = (pv.moved(steps) if pv else None), (ps.moved(steps) if ps else None)
    total = margin + harm.dice
    play.note(
        "damage" if isinstance(attacker.sheet, Creature) else "weapons",
        "damage-total",
        who=attacker,
        target=victim,
        margin=margin,
        total=total,
        columns=_columns_label(pv, ps),
    )
    protection = armour_at(rules, victim, harm.zone).protection
    off_total, off_points = (
        (protection, 0) if rules.armour_reduces is ArmourReduces.TOTAL else (0, protection)
    )
    if protection:
        message = "armour-off-total" if off_total else "armour-off-points"
        play.note("armour-total" if off_total else "armour", message, who=victim, points=protection)
    pv_lost, ps_lost = (
        max(each.points(total - off_total) - off_points, 0) if each else 0 for each in (pv, ps)
    )
    return wound(play, rules, victim, pv_lost, ps_lost, harm.zone)
