"""A fighter's moves. Each is only a declaration, which may be changed until the passe is settled."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from paravent.engine import Action, Field, Flag, Form, Id, Offer, Option, Pick, Play, Tactics, Timing, Values
from paravent.engine.fight.combat import GANG, PLAIN
from paravent.engine.fight.manoeuvres import PASS
from paravent.engine.fight.targets import target_field
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.world.hashing import changed, interned, remembered
from paravent.games.simulacres import drowning, energies
from paravent.games.simulacres.arms import carried, damage_label, formula_with, in_hand, usable
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import Character, Creature, Sheet, Vitals, World, anyone_with
from paravent.games.simulacres.forms import DISTANCE, MODIFIER, spending_fields
from paravent.games.simulacres.gauges import Pool, left
from paravent.games.simulacres.health import body_of
from paravent.games.simulacres.passe import PASSE, intend_attack
from paravent.games.simulacres.roles import has_combat
from paravent.games.simulacres.rolling import hindrance
from paravent.games.simulacres.stance import ATTACK, DEFEND, Plan, Stance
from paravent.games.simulacres.words import t

BREATH_KEPT = 3
"""The PS that a sensible fighter does not turn into Energies."""


def attack(
    play: Play,
    world: World,
    actor: Character,
    *,
    target: Id,
    weapon: str = "",
    distance: str = "normal",
    zone: str | None = None,
    faces_one: bool = False,
    **spending: Any,
) -> World:
    rules = world.rules
    chosen = row_named(carried(rules, actor), weapon) or in_hand(rules, actor)
    play.require(not actor.stance.busy, "passe", "passe-is-lost", who=actor)
    play.require(chosen in usable(rules, actor), "zone-out", "no-arm-left", who=actor)
    if objection := hindrance(rules, actor, formula_with(rules, actor, chosen)):
        play.require(False, *objection)
    plan = _paid(play, actor, Plan(zone=Zone(zone) if zone else None, faces_one=faces_one), spending)
    play.note("passe", "declares-attack", who=actor, target=world[target], weapon=t.term(chosen.name))
    ready = actor.with_stance(plan=plan, actions=0, target=target, weapon=weapon, distance=distance)
    intend_attack(play, rules, ready, world[target])
    return world.put(play.pay(actor, ready))


def defend(play: Play, world: World, actor: Character, **spending: Any) -> World:
    plan = _paid(play, actor, DEFEND, spending) if spending else DEFEND
    play.note("passe", "declares-defence", who=actor)
    return world.put(play.pay(actor, actor.with_stance(plan=plan, actions=0)))


def _paid(play: Play, actor: Character, plan: Plan, spending: Values) -> Plan:
    """Nothing is spent before the passe, but it must be there to spend."""
    declared = energies.Declaration.of(actor, spending)
    energies.require_means(play, actor, declared.energies.total, declared.paid_with)
    pays_ep = declared.paid_with is Pool.EP
    return replace(plan, energies=declared.energies, pays_ep=pays_ep, modifier=spending["modifier"])


@remembered
def _sensible_plan(sheet: Sheet, vitals: Vitals) -> Plan:
    fighter = anyone_with(sheet, vitals)
    purse = energies.purses(fighter)[0]
    spare = left(fighter, purse) - (BREATH_KEPT if purse is Pool.PS else 0)
    spent = sheet.energies.at_most(max(spare, 0))
    return interned(Plan(energies=spent)) if spent.total else ATTACK


def play_turn(play: Play, world: World, actor: Character, tactics: Tactics) -> World:
    plan = ATTACK if tactics is PLAIN else _sensible_plan(actor.sheet, actor.vitals)
    if plan is ATTACK and tactics is not GANG and not play.attended and not actor.stance.busy:
        return world  # It is what the passe takes for granted, of whoever has declared nothing.
    target = PASSE.target_for(world, actor, tactics)
    if not target or actor.stance.busy or not has_combat(actor):
        return defend(play, world, actor)
    if play.attended:
        play.note("passe", "declares-target", who=actor, target=target)
    return world.put(actor.having(actor.sheet, actor.vitals, _having_declared(actor.stance, plan, target.id)))


@remembered
def _having_declared(stance: Stance, plan: Plan, target: Id) -> Stance:
    declared: Stance = changed(stance, plan=plan, actions=0, target=target)
    return declared


def _attack_form(world: World, actor: Character, given: Values) -> Form:
    rules, foes = world.rules, PASSE.foes_of(world, actor)
    weapons, usual = carried(rules, actor), in_hand(rules, actor)
    weapon = row_named(weapons, str(given.get("weapon") or "")) or usual
    fields: list[Field] = [target_field(world, actor, foes)]
    if not isinstance(actor.sheet, Creature):
        options = tuple(Option(x.name, t.term(x.name), damage_label(*x.damage)) for x in weapons)
        fields.append(Pick("weapon", t("weapon"), options=options, default=usual.name, rule="weapons"))
    if weapon.is_ranged:
        fields.append(replace(DISTANCE, default=actor.stance.distance))
    else:
        fields.append(Flag("faces_one", t("faces-one"), advanced=True, rule="outnumbered"))
    if any(body_of(rules, each) for each in world.fighters if each.id != actor.id):
        zones = tuple(Option(zone.value, zone.label) for zone in Zone)
        fields.append(
            Pick("zone", t("aim-at"), options=zones, optional=True, advanced=True, rule="localised")
        )
    return (*fields, *spending_fields(actor, given), MODIFIER)


def _defence_form(world: World, actor: Character, given: Values) -> Form:
    return (*spending_fields(actor, given), MODIFIER)


MOVES = (
    Action("attack", t("attack"), attack, _attack_form, timing=Timing.TURN, declares=True),
    Action("defend", t("defend"), defend, _defence_form, timing=Timing.TURN, declares=True),
    Action("let-go", t("let-go"), drowning.let_go, timing=Timing.FIGHT),
)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    rules, target = world.rules, PASSE.usual_foe(world, actor)
    if target and has_combat(actor) and not actor.stance.busy:
        weapon = in_hand(rules, actor)
        if not hindrance(rules, actor, formula_with(rules, actor, weapon)):
            detail = t.term(weapon.name)
            yield Offer("attack", t("attack-target", who=target.who), {"target": target.id}, detail)
        yield Offer("attack", t("attack-otherwise"), detail=t("attack-otherwise.detail"), opens_form=True)
    yield replace(PASS, label=t("defend"), detail=t("defend.detail"))
    if has_combat(actor) and energies.can_spend(actor):
        yield Offer("defend", t("defend-hard"), detail=t("defend-hard.detail"), opens_form=True)
    if actor.stance.prey:
        yield Offer("let-go", t("let-go"))
