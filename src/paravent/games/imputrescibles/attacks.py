"""An attack, from the roll to the wound, and running from one."""

from paravent.engine import Id, Modifier, Open, Play, Result, common
from paravent.engine.fight.combat import acted, reacted
from paravent.games.imputrescibles import arms
from paravent.games.imputrescibles.character import Character, World
from paravent.games.imputrescibles.checks import attack_check, fight_check, trait_modifiers
from paravent.games.imputrescibles.health import ORDER, stands, wound
from paravent.games.imputrescibles.reactions import (
    TAKE,
    Defence,
    HowToDefend,
    WhetherToPursue,
    WhetherToRiposte,
    defences,
    outdo,
)
from paravent.games.imputrescibles.weapons import Weapon, damage_roll
from paravent.games.imputrescibles.words import t


def attack(
    play: Play,
    world: World,
    actor: Character,
    *,
    target: Id,
    weapon: str,
    traits: tuple[str, ...] = (),
    modifier: int = 0,
) -> World:
    rules, used = world.rules, arms.named(world.rules, weapon)
    is_ready = used in (arms.in_hand(rules, actor), arms.fists(rules))
    play.require(is_ready, "actions", t("not-drawn", weapon=used.label))
    play.require(not arms.is_empty(actor, used), "weapons", t("not-loaded", weapon=used.label))
    extra = (*trait_modifiers(actor, traits), Modifier(modifier, common("modifier-source"), "modifiers"))
    return strike(play, world, actor, target, used, extra)


def strike(
    play: Play,
    world: World,
    actor: Character,
    target_id: Id,
    weapon: Weapon,
    extra: tuple[Modifier, ...] = (),
) -> World:
    """A blow or a shot, on the actor's own go."""
    attacker = play.pay(actor, _committed(acted(actor), target_id, weapon))
    return _resolve(play, world, attacker, target_id, weapon, extra)


def _committed(attacker: Character, target_id: Id, weapon: Weapon) -> Character:
    if attacker.stance.target != target_id:
        attacker = attacker.with_stance(target=target_id)
    return arms.having_fired(attacker, weapon) if weapon.is_firearm else attacker


def _resolve(
    play: Play,
    world: World,
    attacker: Character,
    target_id: Id,
    weapon: Weapon,
    extra: tuple[Modifier, ...] = (),
) -> World:
    blow = play.roll(attacker, "attack", attack_check(world.rules, attacker, weapon, extra))
    world = world.put(attacker)
    target = world.characters[target_id]
    if not blow.succeeded:
        if play.attended:
            play.note("attack", "misses", who=attacker, target=target)
        return world

    defence = _choose_defence(play, world, attacker, target, weapon, blow)
    if defence is not TAKE:
        target = reacted(target)
        rule = str(defence)
        if outdo(play, world.rules, target, rule, attacker, blow.margin):
            play.note(rule, f"defended-{rule}", who=target)
            world = world.put(target)
            return _riposte(play, world, target, attacker) if defence is Defence.PARRY else world
        play.note(rule, f"too-slow-{rule}", who=target)

    rolled = play.roll(attacker, "damage", damage_roll(weapon))
    boxes = max(rolled + blow.margin, 0)
    if play.attended:
        hit = t("hits", who=attacker, target=target, boxes=Open(boxes), rolled=rolled, margin=blow.margin)
        play.note("damage", hit)
    return wound(play, world, target, boxes)


def _choose_defence(
    play: Play, world: World, attacker: Character, target: Character, weapon: Weapon, blow: Result
) -> Defence:
    if not stands(target):
        return TAKE
    if target.sheet.undead:
        play.note("foes", "never-defends", who=target)
    elif not target.stance.actions:
        play.note("actions", "no-action-to-defend", who=target)
    elif not defences(world.rules, weapon):
        play.note("parry-melee", "no-defence-from-bullets")
    else:
        return play.ask(target, "defence", HowToDefend(world.rules, target, attacker, weapon, blow.margin))
    return TAKE


def _riposte(play: Play, world: World, defender: Character, attacker: Character) -> World:
    question = WhetherToRiposte(world.rules, defender, attacker)
    if not defender.stance.actions or not play.ask(defender, "riposte", question):
        return world
    play.note("parry", "ripostes", who=defender)
    weapon = arms.usable(world.rules, defender)
    return _resolve(play, world, _committed(reacted(defender), attacker.id, weapon), attacker.id, weapon)


def run(play: Play, world: World, actor: Character) -> World:
    play.roll(actor, "run", fight_check(world.rules, actor, "run"))
    play.note("actions", t("runs", who=actor))
    return world.put(play.pay(actor, acted(actor)))


def flee(play: Play, world: World, actor: Character) -> World:
    rules, runner = world.rules, play.pay(actor, acted(actor))
    world = world.put(runner)
    dash = play.roll(runner, "run", fight_check(rules, runner, "run"))
    if not dash.succeeded:
        play.note("flight", t("cannot-get-away", who=runner))
        return world
    able = (foe for foe in ORDER.foes_of(world, runner) if foe.stance.actions)
    pursuer = max(able, key=lambda foe: fight_check(rules, foe, "run").threshold, default=None)
    if pursuer and play.ask(pursuer, "pursuit", WhetherToPursue(rules, pursuer, runner, dash.margin)):
        world = world.put(reacted(pursuer))
        if outdo(play, rules, pursuer, "run", runner, dash.margin):
            play.note("flight", t("catches", who=pursuer, target=runner))
            return world
    play.note("flight", t("gets-away", who=runner))
    return world.put(runner.with_stance(yielded=True, actions=0))
