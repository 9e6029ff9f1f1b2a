"""An attack, from the roll to the wound, with the four criticals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from paravent.engine import Choice, Id, Modifier, Open, Outcome, Play, Question
from paravent.engine.fight import acted
from paravent.engine.frozen import REMEMBERED, hashed_once
from paravent.games.virrouge.breath import exert
from paravent.games.virrouge.catalogue import ListedSkill, Weapon, Zone
from paravent.games.virrouge.character import Character, Sheet, World, listed_skill
from paravent.games.virrouge.checks import check_on, situation
from paravent.games.virrouge.defence import WhichDefence, defend
from paravent.games.virrouge.equipment import Arm, arm_named, roll_resistance, struck_piece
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


def damage_roll(rules: HouseRules, weapon: Weapon) -> DamageRoll:
    return DamageRoll(weapon, listed_skill(rules, weapon.skill).damage_bonus)


@hashed_once
@dataclass(frozen=True)
class Blow:
    """An attack as it is declared, whoever makes it."""

    arm: Arm
    zone: Zone
    skill: ListedSkill
    damage: DamageRoll
    modifiers: tuple[Modifier, ...]
    insist: bool


@lru_cache(maxsize=REMEMBERED)
def blow_with(
    rules: HouseRules,
    arm: Arm,
    off_balance: bool,
    zone: Zone = Zone.TORSO,
    extra: tuple[Modifier, ...] = (),
    insist: bool = False,
) -> Blow:
    modifiers = (
        Modifier(zone_penalty(rules, zone), t(f"aimed-at-{zone}"), "combat-numbers"),
        Modifier(rules.off_balance_penalty * off_balance, t("off-balance"), "combat-numbers"),
        *extra,
    )
    return Blow(arm, zone, listed_skill(rules, arm.row.skill), damage_roll(rules, arm.row), modifiers, insist)


@lru_cache(maxsize=REMEMBERED)
def _attack_check(rules: HouseRules, sheet: Sheet, setback: int, blow: Blow) -> PercentileCheck:
    return check_on(rules, sheet, setback, blow.arm.row.skill, *blow.modifiers, insist=blow.insist)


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
    blow = blow_with(world.rules, arm, actor.stance.off_balance, Zone(zone), extra, insist)
    return strike(play, world, actor, world[target], blow)


def strike(play: Play, world: World, actor: Character, target: Character, blow: Blow) -> World:
    rules, stance, weapon = world.rules, actor.stance, blow.arm.row.name
    if play.attended:
        play.note("turn", "attacks", who=actor, target=target, weapon=blow.arm.label)
    result = play.roll(actor, "attack", _attack_check(rules, actor.sheet, actor.vitals.setback, blow))
    if stance.off_balance or stance.target != target.id or stance.weapon != weapon:
        actor = actor.with_stance(target=target.id, weapon=weapon, off_balance=False)
    actor = exert(play, rules, acted(actor), blow.skill, result)

    if result.succeeded:
        critical = result.outcome is Outcome.CRITICAL_SUCCESS
        return world.put(
            *_hit(play, rules, actor, actor if target.id == actor.id else target, blow, critical)
        )
    if result.outcome is Outcome.CRITICAL_FAILURE:
        return _fumble(play, world, actor, blow)
    return world.put(actor)


def _hit(
    play: Play, rules: HouseRules, attacker: Character, defender: Character, blow: Blow, critical: bool
) -> tuple[Character, Character]:
    """The attacker and the defender afterwards."""
    arm, zone, nature = blow.arm, blow.zone, blow.arm.row.nature
    defender, defence = defend(play, WhichDefence(rules, defender, attacker, arm.row, critical))
    if defence is Outcome.SUCCESS and not critical:
        play.note("defence", "stopped", who=defender)
        return attacker, defender
    if defence is Outcome.CRITICAL_SUCCESS:
        return _turn_the_tables(play, rules, attacker, defender, arm)

    fumbled = defence is Outcome.CRITICAL_FAILURE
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
