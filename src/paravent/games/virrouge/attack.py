"""An attack, from the roll to the wound, with the four criticals."""

from collections.abc import Sequence
from dataclasses import dataclass

from paravent.engine import Choice, Id, Modifier, Open, Play, Question
from paravent.engine.fight.combat import spent
from paravent.engine.rolls.roll import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS
from paravent.engine.world.hashing import changed, remembered
from paravent.games.virrouge.breath import exert
from paravent.games.virrouge.catalogue import ListedSkill, Weapon, Zone
from paravent.games.virrouge.character import Character, Sheet, Stance, World, listed_skill
from paravent.games.virrouge.checks import check_on, situation
from paravent.games.virrouge.defence import WhichDefence, defend
from paravent.games.virrouge.equipment import Arm, arm_named, roll_resistance, struck_piece, working_arm
from paravent.games.virrouge.health import is_conscious
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.percentile import PercentileCheck
from paravent.games.virrouge.rolls import DamageRoll, die
from paravent.games.virrouge.words import t
from paravent.games.virrouge.wounds import lose_pv, take_blow
from paravent.language import Signed, Text

FUMBLED_FIST_DIE = 4


def zone_penalty(rules: HouseRules, zone: Zone) -> int:
    return {Zone.TORSO: 0, Zone.HEAD: rules.head_penalty}.get(zone, rules.limb_penalty)


@remembered
def damage_roll(rules: HouseRules, weapon: Weapon) -> DamageRoll:
    return DamageRoll(weapon, listed_skill(rules, weapon.skill).damage_bonus)


@dataclass(frozen=True, slots=True)
class Blow:
    """An attack as it is declared."""

    arm: Arm
    zone: Zone
    skill: ListedSkill
    damage: DamageRoll
    check: PercentileCheck


def _blow(
    rules: HouseRules,
    sheet: Sheet,
    setback: int,
    arm: Arm,
    off_balance: bool,
    zone: Zone = Zone.TORSO,
    extra: tuple[Modifier, ...] = (),
    insist: bool = False,
) -> Blow:
    hindrances = _hindrances(rules, zone, off_balance)
    check = check_on(rules, sheet, setback, arm.row.skill, *hindrances, *extra, insist=insist)
    return Blow(arm, zone, listed_skill(rules, arm.row.skill), damage_roll(rules, arm.row), check)


@remembered
def _hindrances(rules: HouseRules, zone: Zone, off_balance: bool) -> tuple[Modifier, ...]:
    return (
        Modifier(zone_penalty(rules, zone), t(f"aimed-at-{zone}"), "combat-numbers"),
        Modifier(rules.off_balance_penalty * off_balance, t("off-balance"), "combat-numbers"),
    )


@remembered
def usual_blow(rules: HouseRules, sheet: Sheet, setback: int, last_used: str, off_balance: bool) -> Blow:
    return _blow(rules, sheet, setback, working_arm(rules, sheet.weapons, last_used), off_balance)


def attack(
    play: Play,
    world: World,
    actor: Character,
    *,
    target: Id,
    weapon: str,
    zone: str = Zone.TORSO,
    modifier: int = 0,
    roleplay: int = 0,
    insist: bool = False,
) -> World:
    arm, extra = arm_named(world.rules, actor, weapon), situation(modifier, roleplay)
    play.require(not arm.breakage, "resistance", "item-unusable", item=arm.label)
    setback, off_balance = actor.vitals.setback, actor.stance.off_balance
    blow = _blow(world.rules, actor.sheet, setback, arm, off_balance, Zone(zone), extra, insist)
    return strike(play, world, actor, world[target], blow)


def strike(play: Play, world: World, actor: Character, target: Character, blow: Blow) -> World:
    rules = world.rules
    if play.attended:
        play.note("turn", "attacks", who=actor, target=target, weapon=blow.arm.label)
    # Its PE depend on the result, and would give a secret one away.
    stance = _having_struck(actor.stance, target.id, blow.arm.row.name)
    actor = play.pay(actor, actor.having(actor.sheet, actor.vitals, stance))
    result = play.roll(actor, "attack", blow.check)
    actor = exert(play, rules, actor, actor.stance, blow.skill, result)

    if result.outcome is FAILURE:
        return world.put(actor)
    if result.outcome is CRITICAL_FAILURE:
        return _fumble(play, world, actor, blow)
    defender = actor if target.id == actor.id else target
    actor, defender = _hit(play, rules, actor, defender, blow, result.outcome is CRITICAL_SUCCESS)
    return world.put(actor, defender)


@remembered
def _having_struck(stance: Stance, target: Id, weapon: str) -> Stance:
    after: Stance = changed(spent(stance), target=target, weapon=weapon, off_balance=False)
    return after


def _hit(
    play: Play, rules: HouseRules, attacker: Character, defender: Character, blow: Blow, critical: bool
) -> tuple[Character, Character]:
    """The attacker and the defender afterwards."""
    arm, zone, nature = blow.arm, blow.zone, blow.arm.row.nature
    defender, defence = defend(play, WhichDefence(rules, defender, attacker, arm.row, critical))
    if defence is SUCCESS:
        play.note("defence", "stopped", who=defender)
        return attacker, defender
    if defence is CRITICAL_SUCCESS:
        return _turn_the_tables(play, rules, attacker, defender, arm)

    fumbled = defence is CRITICAL_FAILURE
    if critical:
        play.note("critical-attack", "goes-through", who=defender)
    if fumbled:
        play.note("fumbled-defence", "wide-open", who=defender)
    armoured = not (critical or fumbled)
    damage = play.roll(attacker, "damage", blow.damage)
    defender = take_blow(play, rules, defender, damage, nature, zone, armoured)
    if not armoured and (piece := struck_piece(rules, defender, zone, nature)):
        defender = roll_resistance(play, defender, piece)
    return attacker, defender


def _turn_the_tables(
    play: Play, rules: HouseRules, attacker: Character, defender: Character, arm: Arm
) -> tuple[Character, Character]:
    play.note("critical-defence", "seizes-initiative", who=defender)
    play.note("critical-defence", "thrown-off", who=attacker, penalty=Open(Signed(rules.off_balance_penalty)))
    if not arm.row.natural:
        attacker = roll_resistance(play, attacker, arm)
    return attacker.with_stance(off_balance=True), defender.with_stance(goes_first=True)


@dataclass(frozen=True)
class WhoIsHit(Question[Id]):
    world: World
    culprit: Character

    def text(self) -> Text:
        return t("who-is-hit", who=self.culprit.who)

    def choices(self) -> Sequence[Choice[Id]]:
        allies = (
            each
            for each in self.world.fighters
            if each.stance.side == self.culprit.stance.side
            and each.id != self.culprit.id
            and is_conscious(each)
            and not each.stance.yielded
            and each.id not in self.world.unseen
        )
        return [Choice(each.id, t("someone", who=each.who), each.id) for each in (self.culprit, *allies)]

    def advice(self) -> Id:
        return self.culprit.id


def _fumble(play: Play, world: World, culprit: Character, blow: Blow) -> World:
    arm = blow.arm
    if arm.row.natural:
        lost = play.roll(culprit, "fist", die(FUMBLED_FIST_DIE, "fumbled-attack"))
        play.note("fumbled-attack", "fist-hurt", who=culprit, points=lost)
        culprit = lose_pv(play, culprit, lost)
    else:
        culprit = roll_resistance(play, culprit, arm)
    world = world.put(culprit)
    victim = world[play.ask(None, "victim", WhoIsHit(world, culprit))]
    play.note("fumbled-attack", "blow-strays", who=victim)
    damage = play.roll(culprit, "damage", blow.damage)
    return world.put(take_blow(play, world.rules, victim, damage, arm.row.nature, Zone.TORSO, armoured=True))
