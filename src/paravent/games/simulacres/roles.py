"""Who attacks whom in a passe d'armes, who faces whom, and what that does to their tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from paravent.engine import Id
from paravent.engine.fight.targets import opponent
from paravent.engine.world.frozen import Effect
from paravent.engine.world.hashing import remembered
from paravent.games.simulacres.arms import armour_at, carried, formula_with, usable_among, wielded
from paravent.games.simulacres.blows import Attack, attack_of
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import ABSENT, Character, Creature, Sheet, anyone_with
from paravent.games.simulacres.equipment import Weapon
from paravent.games.simulacres.fight_checks import Situation, aiming_penalty, fight_check
from paravent.games.simulacres.health import body_of
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roll_under import RollUnder
from paravent.games.simulacres.scores import Formula
from paravent.games.simulacres.stance import Plan, Stance

MOST_FACED = 3
GANGING_UP = 1


def has_combat(character: Character) -> bool:
    return not isinstance(character.sheet, Creature) or character.sheet.combat != ABSENT


@dataclass(frozen=True, eq=False)
class Posture:
    """All that the roles depend on in a fighter. It leaves its wounds out, so it recurs."""

    who: Character
    plan: Plan
    stands: bool
    drowns: bool
    arm: Zone | None
    weapon: Weapon
    guard: Weapon
    """What it holds when it attacks nobody."""


@remembered
def posture_of(
    rules: HouseRules,
    id: Id,
    sheet: Sheet,
    stance: Stance,
    effects: tuple[Effect, ...],
    can_fight: bool,
    arm: Zone | None,
) -> Posture:
    who = replace(anyone_with(sheet, id=id), stance=stance, effects=effects)
    weapons = usable_among(carried(rules, who), arm)
    weapon, guard = (wielded(weapons, stance.weapon, to_parry) for to_parry in (False, True))
    drowns = isinstance(sheet, Creature) and sheet.drowns
    return Posture(who, stance.intent, can_fight and not stance.yielded, drowns, arm, weapon, guard)


@dataclass(frozen=True, eq=False)
class Role:
    """The part of a fighter who makes a test."""

    posture: Posture
    who: Character
    spends: bool
    """Whether it has declared any Energies."""
    purpose: str
    weapon: Weapon
    formula: Formula
    situation: Situation
    check: RollUnder
    """Without malaise or Energies."""
    target: Character | None
    attack: Attack | None
    is_parried: bool
    """Whether its target's test opposes its own."""
    is_armless: bool
    is_overwhelmed: bool


@dataclass(frozen=True, eq=False)
class Cast:
    roles: tuple[Role, ...]
    meetings: tuple[tuple[int, Role, int | None], ...]
    """Each role between its own place and that of the role whose test opposes it."""
    rivals: tuple[int | None, ...]
    """For each role, the place of the one test that it must beat to hit, or match not to be hit."""
    stances: tuple[tuple[Id, Stance], ...]
    """Those that change once the passe is over."""
    drowners: frozenset[Id]
    """Those who hold a prey, or could take one."""


class _Front(NamedTuple):
    """How a fighter meets those who attack it hand to hand."""

    assailants: Sequence[Id] = ()
    faced: Sequence[Id] = ()
    """Those of them whom its test opposes."""
    faces_one: bool = False

    def gives_the_edge(self, attacker: Id) -> bool:
        """To one of several, or to one who is ignored for someone else. A foe faced alone is neither."""
        is_faced_alone = len(self.faced) == 1 and attacker in self.faced
        return (
            attacker in self.assailants
            and not is_faced_alone
            and (len(self.assailants) > 1 or self.faces_one)
        )


_CLEAR = _Front()


@remembered
def cast(rules: HouseRules, unseen: frozenset[Id], fighters: tuple[Posture, ...]) -> Cast:
    by_id = {each.who.id: each for each in fighters}
    standing = [each for each in fighters if each.stands]
    visible = [each.who for each in standing if each.who.id not in unseen]
    targets = {x: None if _lies_in_wait(x, unseen) else _target(x, by_id, visible) for x in standing}
    assailants: dict[Posture, list[Id]] = {}
    for fighter, target in targets.items():
        if target and target.stands and not fighter.weapon.is_ranged:
            assailants.setdefault(target, []).append(fighter.who.id)
    fronts = {
        each: _Front(ids, _faced(each, targets[each], ids), each.plan.faces_one)
        for each, ids in assailants.items()
    }
    roles = []
    for fighter, target in targets.items():
        front, opposite = fronts.get(fighter, _CLEAR), fronts.get(target, _CLEAR) if target else _CLEAR
        if target or front.faced:
            has_edge, is_parried = opposite.gives_the_edge(fighter.who.id), fighter.who.id in opposite.faced
            is_overwhelmed = len(front.assailants) > MOST_FACED
            roles.append(
                role_of(rules, fighter, target, len(front.faced), has_edge, is_parried, is_overwhelmed)
            )
    stances = [(each.who.id, after) for each in fighters if (after := _ready_again(each, targets.get(each)))]
    drowners = (each.who.id for each in fighters if each.who.stance.prey or (each.drowns and each.stands))
    places = {role.who.id: place for place, role in enumerate(roles)}
    meetings = [
        (place, role, places[role.target.id] if role.target and role.is_parried else None)
        for place, role in enumerate(roles)
    ]
    rivals = [parry if role.target else _lone_assailant(place, meetings) for place, role, parry in meetings]
    return Cast(tuple(roles), tuple(meetings), tuple(rivals), tuple(stances), frozenset(drowners))


def _lone_assailant(defender: int, meetings: list[tuple[int, Role, int | None]]) -> int | None:
    opposed = [place for place, _, parry in meetings if parry == defender]
    return opposed[0] if len(opposed) == 1 else None


def _lies_in_wait(fighter: Posture, unseen: frozenset[Id]) -> bool:
    return fighter.who.id in unseen and not fighter.who.stance.plan


def _target(fighter: Posture, by_id: Mapping[Id, Posture], visible: list[Character]) -> Posture | None:
    """A declared target holds while it is in the fight, even an ally or someone on the ground."""
    if not fighter.plan.attacks or not has_combat(fighter.who):
        return None
    stance = fighter.who.stance
    if stance.plan and (declared := by_id.get(stance.target or "")):
        return declared
    usual = opponent(fighter.who, visible)
    return by_id[usual.id] if usual else None


def _faced(fighter: Posture, target: Posture | None, assailants: list[Id]) -> list[Id]:
    if (fighter.weapon if target else fighter.guard).is_ranged or not has_combat(fighter.who):
        return []
    if not fighter.plan.faces_one and len(assailants) <= MOST_FACED:
        return assailants
    if target:
        return [each for each in assailants if each == target.who.id]
    last = fighter.who.stance.target
    return [last if last and last in assailants else assailants[0]]


@remembered
def role_of(
    rules: HouseRules,
    fighter: Posture,
    target: Posture | None,
    faced: int = 0,
    has_edge: bool = False,
    is_parried: bool = False,
    is_overwhelmed: bool = False,
) -> Role:
    who, plan, weapon = fighter.who, fighter.plan, fighter.weapon if target else fighter.guard
    zone = plan.zone if target and body_of(rules, target.who) else None
    situation = Situation(
        outnumbered=min(1 - faced, 0),
        outnumbering=GANGING_UP if has_edge else 0,
        evasion=-armour_at(rules, target.who, zone).evasion if target else 0,
        aiming=aiming_penalty(weapon, zone, target.arm) if target and zone else 0,
        distance=who.stance.distance if weapon.is_ranged else "normal",
        modifier=plan.modifier,
    )
    return Role(
        posture=fighter,
        who=who,
        spends=plan.energies.total > 0,
        purpose="shot" if weapon.is_ranged else "melee" if target else "parry",
        weapon=weapon,
        formula=formula_with(rules, who, weapon),
        situation=situation,
        check=fight_check(rules, who.sheet, weapon, situation),
        target=target.who if target else None,
        attack=attack_of(rules, who, target.who, weapon, zone) if target else None,
        is_parried=is_parried,
        is_armless=not fighter.arm,
        is_overwhelmed=is_overwhelmed,
    )


@remembered
def _ready_again(fighter: Posture, target: Posture | None) -> Stance | None:
    """`None` when it is ready as it is."""
    stance = fighter.who.stance
    last = target.who.id if target else stance.target
    if stance.actions and not stance.plan and not stance.busy and stance.target == last:
        return None
    return fighter.who.with_stance(plan=None, busy=False, actions=1, target=last).stance
