"""A passe d'armes: every declaration is settled at once, from the state before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from paravent.engine import Id, Play, better_success
from paravent.engine.targets import usual_target
from paravent.games.simulacres import drowning, energies
from paravent.games.simulacres.arms import armour_at, formula_with, in_hand, weapon_arm
from paravent.games.simulacres.blows import Blow, land, roll_blow
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import ABSENT, Character, Creature, World
from paravent.games.simulacres.equipment import Weapon
from paravent.games.simulacres.fight_checks import Situation, aiming_penalty, fight_check
from paravent.games.simulacres.health import body_of, can_fight
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roll_under import RollUnder, Verdict
from paravent.games.simulacres.rolling import roll_test
from paravent.games.simulacres.scores import NO_ENERGY, Energies
from paravent.games.simulacres.stance import Plan
from paravent.games.simulacres.wounds import sink

MOST_FACED = 3
GANGING_UP = 1


@dataclass(slots=True, eq=False)
class _Role:
    """One fighter's part in the passe, filled in as it is worked out."""

    fighter: Character
    plan: Plan
    weapon: Weapon
    target: Character | None
    assailants: list[Id] = field(default_factory=list)
    """Those who attack it hand to hand."""
    faced: list[Id] = field(default_factory=list)
    """Those of them whom its test opposes."""
    energies: Energies = NO_ENERGY
    verdict: Verdict | None = None


def is_standing(rules: HouseRules, character: Character) -> bool:
    return character.stance.side is not None and not character.stance.yielded and can_fight(rules, character)


def has_combat(character: Character) -> bool:
    return not isinstance(character.sheet, Creature) or character.sheet.combat != ABSENT


def settle(play: Play, world: World) -> World:
    rules, before = world.rules, world
    roles = _cast(world)
    testing = [role for role in roles.values() if role.target or role.faced]
    for role in testing:
        if role.plan.energies.total or role.fighter.vitals.effort:
            formula = formula_with(rules, role.fighter, role.weapon)
            role.fighter, role.energies = energies.strain(play, rules, role.fighter, formula, role.plan)
    play.together(testing, lambda role: _test(play, rules, role, roles))
    blows = [blow for role in testing if (blow := _outcome(play, rules, role, roles))]
    world = world.put(*(_ready_again(roles.get(each.id), each) for each in world.fighters))
    for harm in play.together(blows, lambda blow: roll_blow(play, rules, blow)):
        world = world.put(land(play, rules, world[harm.blow.target.id], harm))
    world = drowning.struggle(play, world, roles.keys(), blows)
    for each in before.characters.values():
        if (body := body_of(rules, each)) and body.is_failing:
            world = world.put(sink(play, rules, world[each.id], rules.passe_seconds))
    return world


def _cast(world: World) -> dict[Id, _Role]:
    standing = [each for each in world.characters.values() if is_standing(world.rules, each)]
    roles = {}
    for fighter in standing:
        plan = fighter.stance.intent
        target = _target(world, fighter, standing) if plan.attacks and has_combat(fighter) else None
        roles[fighter.id] = _Role(fighter, plan, in_hand(world.rules, fighter, to_parry=not target), target)
    for role in roles.values():
        if role.target and not role.weapon.is_ranged and role.target.id in roles:
            roles[role.target.id].assailants.append(role.fighter.id)
    for role in roles.values():
        if role.assailants:
            role.faced = _faced(role)
    return roles


def _target(world: World, fighter: Character, standing: list[Character]) -> Character | None:
    """A declared target holds while it is in the fight, even an ally or someone on the ground."""
    stance = fighter.stance
    declared = world.characters.get(stance.target or "") if stance.plan else None
    if declared and declared.stance.side is not None:
        return declared
    usual: Character | None = usual_target(
        fighter, [x for x in standing if x.stance.side != stance.side and x.id not in world.unseen]
    )
    return usual


def _faced(role: _Role) -> list[Id]:
    if role.weapon.is_ranged or not has_combat(role.fighter):
        return []
    if not role.plan.faces_one and len(role.assailants) <= MOST_FACED:
        return role.assailants
    if role.target:
        return [each for each in role.assailants if each == role.target.id]
    last = role.fighter.stance.target
    return [last if last and last in role.assailants else role.assailants[0]]


def _aimed(rules: HouseRules, role: _Role) -> Zone | None:
    return role.plan.zone if role.plan.zone and role.target and body_of(rules, role.target) else None


def _has_the_edge(role: _Role, defender: _Role | None) -> bool:
    """Whether it is one of several, or is ignored for someone else. A foe who is faced alone is neither."""
    if defender is None or role.weapon.is_ranged or defender.faced == [role.fighter.id]:
        return False
    return len(defender.assailants) > 1 or defender.plan.faces_one


def _test(play: Play, rules: HouseRules, role: _Role, roles: Mapping[Id, _Role]) -> None:
    target = role.target
    purpose = "shot" if role.weapon.is_ranged else "melee" if target else "parry"
    role.verdict = roll_test(play, role.fighter, purpose, _check(rules, role, roles), against=target)


def declared_check(rules: HouseRules, fighter: Character, weapon: Weapon, target: Character) -> RollUnder:
    """The test that a declared attack leads to, before anyone else's declaration counts."""
    plan = fighter.stance.intent
    return _check(rules, _Role(fighter, plan, weapon, target, energies=plan.energies), {})


def _check(rules: HouseRules, role: _Role, roles: Mapping[Id, _Role]) -> RollUnder:
    target, weapon, zone = role.target, role.weapon, _aimed(rules, role)
    situation = Situation(
        outnumbered=min(1 - len(role.faced), 0),
        outnumbering=GANGING_UP if target and _has_the_edge(role, roles.get(target.id)) else 0,
        evasion=-armour_at(rules, target, zone).evasion if target else 0,
        aiming=aiming_penalty(rules, weapon, target, zone) if target and zone else 0,
        distance=role.fighter.stance.distance if weapon.is_ranged else "normal",
        modifier=role.plan.modifier,
        energies=role.energies,
    )
    return fight_check(rules, role.fighter, weapon, situation)


def _outcome(play: Play, rules: HouseRules, role: _Role, roles: Mapping[Id, _Role]) -> Blow | None:
    fighter, target, verdict = role.fighter, role.target, role.verdict
    if len(role.assailants) > MOST_FACED:
        play.note("outnumbered", "overwhelmed", who=fighter)
    if target and not weapon_arm(rules, fighter):
        play.note("gear", "no-arm-left", who=fighter)
    if target is None or verdict is None:
        return None
    defender = roles.get(target.id)
    parry = defender.verdict if defender and fighter.id in defender.faced else None
    if not verdict.succeeded:
        play.note("ranged" if role.weapon.is_ranged else "melee", "misses", who=fighter, target=target)
        return None
    if parry and (winner := better_success(verdict, parry)) != 0:
        play.note("duel-tie" if winner is None else "melee-duel", "parried", who=fighter, target=target)
        return None
    rule = "melee-duel" if parry else "ranged" if role.weapon.is_ranged else "melee"
    return Blow(fighter, target, role.weapon, verdict.margin, _aimed(rules, role), rule)


def _ready_again(role: _Role | None, fighter: Character) -> Character:
    fighter = role.fighter if role else fighter
    stance = fighter.stance
    target = role.target.id if role and role.target else stance.target
    if stance.actions and not stance.plan and not stance.busy and stance.target == target:
        return fighter
    return fighter.with_stance(plan=None, busy=False, actions=1, target=target)
