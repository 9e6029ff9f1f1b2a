"""A fight's actions as the table sees them: their forms and their buttons."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from paravent.engine import (
    Action,
    Form,
    Offer,
    Option,
    Pick,
    Timing,
    Values,
    reaches,
    target_field,
    usual_foe,
)
from paravent.games.imputrescibles.checks.check import MODIFIER, traits_field
from paravent.games.imputrescibles.fight import attack
from paravent.games.imputrescibles.fighter import Arm, Person, Scene
from paravent.games.imputrescibles.gear import arms
from paravent.games.imputrescibles.special.grip import is_held
from paravent.games.imputrescibles.words import t
from paravent.language import Text


def _holstered(actor: Person) -> list[Arm]:
    return [arm for arm in actor.shape().best_first if arm not in (actor.in_hand(), actor.build.fists)]


def _summary(actor: Person, arm: Arm) -> Text:
    if arm.is_firearm:
        return t("firearm", weapon=arm.label, damage=arm.row.formula, left=actor.shots_left(arm))
    return t("melee-weapon", weapon=arm.label, damage=arm.row.formula)


def _weapon_field(held: Iterable[Arm], likeliest: list[Arm]) -> Pick:
    options = tuple(Option(arm.name, arm.label, arm.row.formula) for arm in held)
    default = likeliest[0].name if likeliest else None
    return Pick("weapon", t("weapon"), options=options, default=default, rule="weapons")


def _attack_form(scene: Scene, actor: Person, given: Values) -> Form:
    weapon = _weapon_field([*actor.build.carried, actor.build.fists], [actor.usable()])
    return target_field(scene, actor), weapon, *traits_field(actor, advanced=True), MODIFIER


def _attack_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    if (target := usual_foe(scene, actor)) and reaches(actor, target, actor.usable().is_firearm):
        label = t("attack-someone", who=target.who)
        yield Offer("attack", label, {"target": target.id}, _summary(actor, actor.usable()))
        yield Offer("attack", t("attack-otherwise"), opens_form=True)


def _to_reload(scene: Scene, actor: Person) -> Text | None:
    arm = actor.in_hand()
    return _summary(actor, arm) if actor.shots_left(arm) < arm.shots else None


def _drawing(action: str, arm: Arm, cost: Text) -> Offer:
    return Offer(action, t("draw-weapon", weapon=arm.label), {"weapon": arm.name}, cost)


def _draw_form(scene: Scene, actor: Person, given: Values) -> Form:
    return (_weapon_field(actor.build.carried, _holstered(actor)),)


def _draw_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    held, holstered = actor.in_hand(), _holstered(actor)
    is_worth_it = not held.is_firearm and actor.shape().best_first[0] is not held
    for place, arm in enumerate(holstered[:2] if actor.usable() is actor.build.fists else ()):
        yield replace(_drawing("draw", arm, t("one-action")), priority=is_worth_it and not place)
    if holstered:
        yield Offer("draw", t("change-weapon"), opens_form=True, folded=True)


def _early_draw_form(scene: Scene, actor: Person, given: Values) -> Form:
    return (_weapon_field([*actor.build.carried, actor.build.fists], _holstered(actor)),)


def _early_draw_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    if not scene.round:
        yield from (_drawing("draw-early", arm, t("free-before-initiative")) for arm in _holstered(actor))
        if actor.is_npc and actor.drawn != actor.build.fists.name and actor.build.carried:
            yield Offer("draw-early", t("stay-unarmed"), {"weapon": actor.build.fists.name})


def _may_reload_all(scene: Scene, actor: Person) -> bool:
    return actor.has_fired() and actor.is_alive() and not (arms.is_under_way(scene, actor) or actor.ride)


def _when_held(scene: Scene, actor: Person) -> Text | None:
    return t("one-action") if is_held(actor) else None


def _unless_stuck(offer: Offer, scene: Scene, actor: Person) -> list[Offer]:
    is_stuck = any("moving" in each.prevents and each.shown_to != "gm" for each in actor.conditions)
    return [] if is_stuck else [offer]


_RUN = Offer("run", t("run"), detail=t("one-action"), folded=True)
_FLEE = Offer("flee", t("flee"), detail=t("one-action"), shows_chance=False, folded=True)

FIGHT_ACTIONS = (
    Action("attack", t("attack"), attack.attack, _attack_form, _attack_offers, timing=Timing.TURN),
    Action("reload", t("reload"), arms.reload, offered=_to_reload, timing=Timing.TURN),
    Action("draw", t("draw"), arms.draw, _draw_form, _draw_offers, timing=Timing.TURN),
    Action(
        "draw-early", t("draw"), arms.draw_early, _early_draw_form, _early_draw_offers, timing=Timing.FIGHT
    ),
    Action("break-free", t("break-free"), attack.break_free, offered=_when_held, timing=Timing.TURN),
    Action("run", t("run"), attack.run, offered=partial(_unless_stuck, _RUN), timing=Timing.TURN),
    Action("flee", t("flee"), attack.flee, offered=partial(_unless_stuck, _FLEE), timing=Timing.TURN),
)
ACTIONS = (Action("reload-all", t("reload-all"), arms.reload_all, offered=_may_reload_all),)
