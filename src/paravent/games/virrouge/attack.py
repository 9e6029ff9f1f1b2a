"""An attack, from the roll to the wound, with the four criticals."""

from collections.abc import Sequence
from dataclasses import dataclass

from paravent.engine import Choice, Id, Modifier, Open, Outcome, Play, Question
from paravent.engine.fight import acted
from paravent.games.virrouge.breath import exert
from paravent.games.virrouge.catalogue import Weapon, Zone
from paravent.games.virrouge.character import Character, World, listed_skill
from paravent.games.virrouge.checks import sheet_check, situation
from paravent.games.virrouge.defence import WhichDefence, defend
from paravent.games.virrouge.equipment import Arm, arm_named, roll_resistance, struck_piece
from paravent.games.virrouge.health import is_conscious
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.rolls import DamageRoll, die
from paravent.games.virrouge.words import t
from paravent.games.virrouge.wounds import lose_pv, take_blow
from paravent.language import Signed, Text

FUMBLED_FIST_DIE = 4


def zone_penalty(rules: HouseRules, zone: Zone) -> int:
    return {Zone.TORSO: 0, Zone.HEAD: rules.head_penalty}.get(zone, rules.limb_penalty)


def damage_roll(rules: HouseRules, weapon: Weapon) -> DamageRoll:
    return DamageRoll(weapon, listed_skill(rules, weapon.skill).damage_bonus)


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
    rules, aim = world.rules, Zone(zone)
    arm = arm_named(rules, actor, weapon)
    play.require(not arm.breakage, "resistance", "item-unusable", item=arm.label)
    play.note("turn", "attacks", who=actor, target=world[target], weapon=arm.label)

    hindrances = (
        Modifier(zone_penalty(rules, aim), t(f"aimed-at-{aim}"), "combat-numbers"),
        Modifier(rules.off_balance_penalty * actor.stance.off_balance, t("off-balance"), "combat-numbers"),
    )
    extra = (*hindrances, *situation(modifier, roleplay))
    result = play.roll(actor, "attack", sheet_check(rules, actor, arm.row.skill, *extra, insist=insist))
    actor = acted(actor.with_stance(target=target, weapon=arm.row.name, off_balance=False))
    actor = exert(play, rules, actor, listed_skill(rules, arm.row.skill), result)
    world = world.put(actor)

    if result.outcome is Outcome.CRITICAL_FAILURE:
        return _fumble(play, world, actor, arm)
    if not result.succeeded:
        return world
    return _hit(play, world, actor, world[target], arm, aim, result.outcome is Outcome.CRITICAL_SUCCESS)


def _hit(
    play: Play, world: World, attacker: Character, defender: Character, arm: Arm, zone: Zone, critical: bool
) -> World:
    rules, nature = world.rules, arm.row.nature
    defender, defence = defend(play, WhichDefence(rules, defender, attacker, arm.row, critical))
    if defence is Outcome.CRITICAL_SUCCESS:
        return world.put(*_turn_the_tables(play, rules, attacker, defender, arm))
    if defence is Outcome.SUCCESS and not critical:
        play.note("defence", "stopped", who=defender)
        return world.put(defender)

    fumbled = defence is Outcome.CRITICAL_FAILURE
    if critical:
        play.note("critical-attack", "goes-through", who=defender)
    if fumbled:
        play.note("fumbled-defence", "wide-open", who=defender)
    armoured = not (critical or fumbled)
    damage = play.roll(attacker, "damage", damage_roll(rules, arm.row))
    defender = take_blow(play, rules, defender, damage, nature, zone, armoured)
    if not armoured and (piece := struck_piece(rules, defender, zone, nature)):
        defender = roll_resistance(play, defender, piece)
    return world.put(defender)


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


def _fumble(play: Play, world: World, culprit: Character, arm: Arm) -> World:
    if arm.row.natural:
        lost = play.roll(culprit, "fist", die(FUMBLED_FIST_DIE, "fumbled-attack"))
        play.note("fumbled-attack", "fist-hurt", who=culprit, points=lost)
        culprit = lose_pv(play, culprit, lost)
    else:
        culprit = roll_resistance(play, culprit, arm)
    world = world.put(culprit)
    victim = world[play.ask(None, "victim", WhoIsHit(world, culprit))]
    play.note("fumbled-attack", "blow-strays", who=victim)
    damage = play.roll(culprit, "damage", damage_roll(world.rules, arm.row))
    return world.put(take_blow(play, world.rules, victim, damage, arm.row.nature, Zone.TORSO, armoured=True))
