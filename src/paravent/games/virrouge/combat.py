"""A fighter's turn: what it may do, and what it would do by itself."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Action, Combat, Form, Offer, Option, Pick, Play, Tactics, Timing, Values
from paravent.engine.fight.combat import PLAIN
from paravent.engine.fight.manoeuvres import PASS, WAIT
from paravent.engine.fight.targets import target_field
from paravent.games.virrouge import breath, initiative
from paravent.games.virrouge.aftermath import aftermath
from paravent.games.virrouge.attack import attack, damage_roll, strike, usual_blow, zone_penalty
from paravent.games.virrouge.care_forms import STABILISE, dying_friends, treatment
from paravent.games.virrouge.catalogue import Weapon, Zone
from paravent.games.virrouge.character import TURN_SECONDS, Character, Stance, World, listed_skill
from paravent.games.virrouge.checks import sheet_check
from paravent.games.virrouge.defence import cost_words
from paravent.games.virrouge.equipment import Arm, arm_named, arms, usual_arm
from paravent.games.virrouge.forms import CIRCUMSTANCES, INSIST, ROLEPLAY, filled_in
from paravent.games.virrouge.health import can_fight, is_conscious, pe_left
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.games.virrouge.wounds import bleed_for_a_turn
from paravent.language import Signed, Text


def _cost(rules: HouseRules, weapon: Weapon) -> int:
    return listed_skill(rules, weapon.skill).pe_cost


def _weapon_option(rules: HouseRules, arm: Arm) -> Option:
    if arm.breakage:
        return Option(arm.row.name, arm.label, group=t("broken-weapons"))
    return Option(arm.row.name, arm.label, damage_roll(rules, arm.row).formula)


def _zone_option(rules: HouseRules, zone: Zone) -> Option:
    penalty = zone_penalty(rules, zone)
    return Option(zone.value, t(f"field-{zone}"), t("signed", number=Signed(penalty)) if penalty else None)


def _attack_form(world: World, actor: Character, given: Values) -> Form:
    rules = world.rules
    names = dict.fromkeys(arm.row.name for arm in arms(rules, actor))
    weapons = tuple(_weapon_option(rules, arm_named(rules, actor, name)) for name in names)
    weapon = Pick("weapon", t("weapon"), options=weapons, default=usual_arm(rules, actor).row.name)
    zones = tuple(_zone_option(rules, zone) for zone in Zone)
    skill = arm_named(rules, actor, filled_in(weapon, given)).row.skill
    return (
        target_field(world, actor, COMBAT.foes_of(world, actor)),
        weapon,
        Pick("zone", t("zone"), options=zones, default=Zone.TORSO.value, rule="zones"),
        replace(CIRCUMSTANCES, advanced=True),
        ROLEPLAY,
        replace(INSIST, advanced=not sheet_check(rules, actor, skill).may_skip_roll),
    )


ATTACK = Action("attack", t("action-attack"), attack, _attack_form, timing=Timing.TURN)
FULL_REST = Action("full_rest", t("action-full-rest"), breath.full_rest, timing=Timing.TURN)
GUARDED_REST = Action("guarded_rest", t("action-guarded-rest"), breath.guarded_rest, timing=Timing.TURN)


def _is_short_of_breath(actor: Character, cost: int) -> bool:
    """Whether its attack would cost PV, and a rest could help."""
    return actor.vitals.pe_spent > 0 and pe_left(actor.sheet.max_pe, actor.vitals) < cost


def _offers(world: World, actor: Character) -> Iterator[Offer]:
    attacks, rests = [*_attack_offers(world, actor)], [*_rest_offers(actor)]
    aid = [treatment(STABILISE, friend) for friend in dying_friends(world, actor)]
    cost = _cost(world.rules, usual_arm(world.rules, actor).row)
    yield from rests + aid + attacks if _is_short_of_breath(actor, cost) else attacks + aid + rests
    yield from (WAIT, PASS)


def _attack_offers(world: World, actor: Character) -> Iterator[Offer]:
    if target := COMBAT.usual_foe(world, actor):
        arm = usual_arm(world.rules, actor)
        detail = t("weapon-and-cost", weapon=arm.label, cost=cost_words(actor, _cost(world.rules, arm.row)))
        yield Offer(ATTACK.id, t("attack-someone", who=target.who), {"target": target.id}, detail)
        yield Offer(ATTACK.id, t("other-attack"), detail=t("other-attack.detail"), opens_form=True)


def _rest_offers(actor: Character) -> Iterator[Offer]:
    if actor.vitals.pe_spent:
        yield Offer(GUARDED_REST.id, GUARDED_REST.label, detail=t("action-guarded-rest.detail"))
        if not actor.stance.has_defended:
            yield Offer(FULL_REST.id, FULL_REST.label, detail=t("action-full-rest.detail"))


def _play_turn(play: Play, world: World, actor: Character, tactics: Tactics) -> World:
    is_sensible, stance = tactics is not PLAIN, actor.stance
    target = COMBAT.target_for(world, actor, tactics)
    if target is None:
        return COMBAT.pass_turn(play, world, actor)
    blow = usual_blow(world.rules, actor.sheet, actor.vitals.setback, stance.weapon, stance.off_balance)
    if is_sensible and _is_short_of_breath(actor, blow.skill.pe_cost):
        keeps_its_guard = stance.has_defended or COMBAT.is_threatened(world, actor)
        return (breath.guarded_rest if keeps_its_guard else breath.full_rest)(play, world, actor)
    return strike(play, world, actor, target, blow)


def _tags(world: World, fighter: Character) -> Iterator[Text]:
    if not is_conscious(fighter):
        return
    if fighter.stance.defenceless:
        yield t("tag-defenceless")
    if fighter.stance.winded:
        yield t("tag-winded")
    if fighter.stance.goes_first:
        yield t("tag-goes-first")
    if fighter.stance.off_balance:
        yield t("tag-off-balance", penalty=Signed(world.rules.off_balance_penalty))


COMBAT: Combat = Combat(
    stance_type=Stance,
    turn_rule="turn",
    round_seconds=lambda rules: TURN_SECONDS,
    can_fight=can_fight,
    begin_round=initiative.begin_round,
    end_round=bleed_for_a_turn,
    aftermath=aftermath,
    moves=(ATTACK, FULL_REST, GUARDED_REST, STABILISE),
    offers=_offers,
    play_turn=_play_turn,
    tags=_tags,
)
