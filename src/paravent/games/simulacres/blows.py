"""A hit: where it falls, and what the damage table makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from paravent.dice.sources import D6, Dice
from paravent.engine import Faces, Modifier, Play, Roll, Sum, Throw, Working, common, merged
from paravent.engine.world.hashing import remembered
from paravent.games.simulacres.arms import armour_at, damage_label
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import Character, Creature, anyone_with
from paravent.games.simulacres.circumstances import COLUMNS_BY_RANGE
from paravent.games.simulacres.damage import Damage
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
_ZONE_DICE = {ranged: ZoneDie(ranged) for ranged in (False, True)}


@dataclass(frozen=True, eq=False)
class Attack:
    """All that settles what a hit does, but for its MR and its dice."""

    rules: HouseRules
    attacker: Character
    target: Character
    is_ranged: bool
    columns: tuple[Damage | None, Damage | None]
    """In PV, and in PS."""
    aimed: Zone | None
    zone_die: ZoneDie | None


def attack_of(
    rules: HouseRules, attacker: Character, target: Character, weapon: Weapon, aimed: Zone | None
) -> Attack:
    steps = COLUMNS_BY_RANGE.get(attacker.stance.distance, 0) if weapon.is_ranged else 0
    return _attack(rules, _unplaced(attacker), _unplaced(target), weapon, steps, aimed)


def _unplaced(character: Character) -> Character:
    """No stance, so that the same attack comes back from one passe to the next."""
    return anyone_with(character.sheet, id=character.id)


@lru_cache(maxsize=4096)
def _attack(
    rules: HouseRules, attacker: Character, target: Character, weapon: Weapon, steps: int, aimed: Zone | None
) -> Attack:
    pv, ps = (each.moved(steps) if each else None for each in weapon.damage)
    zone_die = _ZONE_DICE[weapon.is_ranged] if not aimed and body_of(rules, target) else None
    return Attack(rules, attacker, target, weapon.is_ranged, (pv, ps), aimed, zone_die)


class _Account(NamedTuple):
    was_parried: bool
    margin: int
    total: int


class Harm(NamedTuple):
    attack: Attack
    zone: Zone | None
    pv: int
    ps: int
    account: _Account | None = None
    """For the log. Without it, a forecast takes blows that do the same harm as one."""


def roll_blow(play: Play, attack: Attack, margin: int, was_parried: bool) -> Harm:
    zone = play.roll(attack.attacker, "zone", attack.zone_die) if attack.zone_die else attack.aimed
    total = margin + play.roll(attack.attacker, "damage", _DAMAGE_DICE)
    harm = _harm(attack, zone, total)
    return harm._replace(account=_Account(was_parried, margin, total)) if play.attended else harm


@remembered
def _harm(attack: Attack, zone: Zone | None, total: int) -> Harm:
    protection = armour_at(attack.rules, attack.target, zone).protection
    off_total, off_points = (
        (protection, 0) if attack.rules.armour_reduces is ArmourReduces.TOTAL else (0, protection)
    )
    pv, ps = (max(each.points(total - off_total) - off_points, 0) if each else 0 for each in attack.columns)
    return Harm(attack, zone, pv, ps)


def land(play: Play, rules: HouseRules, victim: Character, harm: Harm) -> Character:
    if harm.account:
        _tell(play, harm.attack, harm.zone, harm.account)
    elif not harm.pv and not harm.ps:
        return victim
    return wound(play, rules, victim, harm.pv, harm.ps, harm.zone)


def _tell(play: Play, attack: Attack, zone: Zone | None, account: _Account) -> None:
    attacker, victim = attack.attacker, attack.target
    rule = "melee-duel" if account.was_parried else "ranged" if attack.is_ranged else "melee"
    play.note(rule, "hits", who=attacker, target=victim)
    play.note(
        "damage" if isinstance(attacker.sheet, Creature) else "weapons",
        "damage-total",
        who=attacker,
        target=victim,
        margin=account.margin,
        total=account.total,
        columns=damage_label(*attack.columns),
    )
    if protection := armour_at(attack.rules, victim, zone).protection:
        if attack.rules.armour_reduces is ArmourReduces.TOTAL:
            play.note("armour-total", "armour-off-total", who=victim, points=protection)
        else:
            play.note("armour", "armour-off-points", who=victim, points=protection)
