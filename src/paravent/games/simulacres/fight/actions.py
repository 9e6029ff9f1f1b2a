"""A fighter's moves. Each is only a declaration, which may be changed until the passe is settled."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from paravent.engine import (
    PASS,
    Action,
    Field,
    Flag,
    Form,
    Id,
    Offer,
    Option,
    Pick,
    Play,
    Timing,
    Values,
    aimed_at,
    is_afar,
    require_reach,
    row_named,
    target_field,
    usual_foe,
)
from paravent.games.simulacres.character import Plan
from paravent.games.simulacres.checks import energies
from paravent.games.simulacres.checks.circumstances import range_of, ranges_across
from paravent.games.simulacres.checks.forms import DISTANCE, MODIFIER, spending_fields
from paravent.games.simulacres.fight.attack import intend
from paravent.games.simulacres.fight.order import Order
from paravent.games.simulacres.fight.tactics import stand_on_guard
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.gear.damage import damage_label
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.scores import Energies
from paravent.games.simulacres.special.drowning import let_go
from paravent.games.simulacres.words import t


def attack(
    play: Play,
    scene: Scene,
    actor: Figure,
    *,
    target: Id,
    weapon: str = "",
    distance: str = "normal",
    zone: str | None = None,
    faces_one: bool = False,
    **spending: Any,
) -> None:
    arm = row_named(actor.build.arms, weapon) or actor.in_hand()
    play.require(not actor.busy, "passe", "passe-is-lost", who=actor)
    play.require(arm in actor.usable(), "zone-out", "no-arm-left", who=actor)
    actor.require_able(play, arm.formula)
    require_reach(play, actor, scene[target], arm.is_ranged)
    order = _order(play, actor, Plan(zone=Zone(zone) if zone else None, faces_one=faces_one), spending)
    play.note("passe", "declares-attack", who=actor, target=scene[target], weapon=arm.label)
    if arm.is_ranged and is_afar(actor, scene[target]):
        play.note("range-by-places", "range-across", range=range_of(distance).source)
    actor.declare(order)
    actor.target, actor.weapon, actor.distance = target, weapon, distance
    intend(play, actor, order, scene[target])
    play.paid()


def defend(play: Play, scene: Scene, actor: Figure, **spending: Any) -> None:
    stand_on_guard(play, actor, _order(play, actor, Plan(attacks=False), spending))


def _order(play: Play, actor: Figure, plan: Plan, spending: Values) -> Order:
    """Nothing is spent before the passe, but it must be there to spend."""
    wanted, purse = Energies(*energies.declared(spending)), energies.purse_in(actor, spending)
    in_ep = min(spending.get("ep_share", 0), wanted.total)
    energies.require_means(play, actor, in_ep, actor.ep)
    energies.require_means(play, actor, wanted.total - in_ep, purse)
    plan = replace(plan, energies=wanted, pays_ep=purse is actor.ep, ep_share=in_ep)
    return Order(replace(plan, modifier=spending["modifier"]))


def _attack_form(scene: Scene, actor: Figure, given: Values) -> Form:
    arms, target = actor.build.arms, target_field(scene, actor)
    foe = aimed_at(scene, target, given)
    usual = actor.arm_for(foe) if foe else actor.in_hand()
    fields: list[Field] = [replace(target, clears=("distance",)) if scene.has_places else target]
    if not actor.build.is_creature:
        options = tuple(Option(x.name, x.label, damage_label(*x.row.damage)) for x in arms)
        fields.append(Pick("weapon", t("weapon"), options=options, default=usual.name, rule="weapons"))
    if (row_named(arms, str(given.get("weapon") or "")) or usual).is_ranged:
        fields.append(_distance_field(scene, actor, foe))
    else:
        fields.append(Flag("faces_one", t("faces-one"), advanced=True, rule="outnumbered"))
    if any(each.build.is_localised for each in scene.fighters() if each is not actor):
        zones = Option.for_members(Zone)
        fields.append(
            Pick("zone", t("aim-at"), options=zones, optional=True, advanced=True, rule="localised")
        )
    return (*fields, *_defence_form(scene, actor, given))


def _distance_field(scene: Scene, actor: Figure, foe: Figure | None) -> Pick:
    if foe is None or not scene.has_places:
        return replace(DISTANCE, default=actor.distance)
    ranges = ranges_across(scene.steps(actor, foe))
    options = tuple(each for each in DISTANCE.options if each.value in ranges)
    return replace(DISTANCE, options=options, default=ranges[0], rule="range-by-places")


def _attack_offers(scene: Scene, actor: Figure) -> Iterator[Offer]:
    target = usual_foe(scene, actor)
    if target and actor.build.has_combat and not actor.busy:
        arm = actor.arm_for(target)
        if actor.may_try(arm.formula):
            yield Offer("attack", t("attack-target", who=target.who), {"target": target.id}, arm.label)
        yield Offer("attack", t("attack-otherwise"), detail=t("attack-otherwise.detail"), opens_form=True)


def _defence_form(scene: Scene, actor: Figure, given: Values) -> Form:
    return (*spending_fields(actor, given), MODIFIER)


def _defence_offers(scene: Scene, actor: Figure) -> Iterator[Offer]:
    if actor.build.has_combat and any(actor.build.energies) and (actor.purse.left or actor.ep.left):
        yield Offer("defend", t("defend-hard"), detail=t("defend-hard.detail"), opens_form=True, priority=-1)


def _hold_offers(scene: Scene, actor: Figure) -> list[Offer]:
    return [Offer("let-go", t("let-go"), priority=-1)] if actor.prey else []


ONLY_DEFEND = replace(PASS, label=t("defend"), detail=t("defend.detail"))
FIGHT_ACTIONS = (
    Action("attack", t("attack"), attack, _attack_form, _attack_offers, timing=Timing.TURN, declares=True),
    Action("defend", t("defend"), defend, _defence_form, _defence_offers, timing=Timing.TURN, declares=True),
    Action("let-go", t("let-go"), let_go, offered=_hold_offers, timing=Timing.FIGHT),
)
