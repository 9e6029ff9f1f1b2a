"""A fight's actions as the table sees them: their forms and their buttons."""

from collections.abc import Callable, Iterator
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
    aimed_at,
    is_afar,
    target_field,
    usual_foe,
)
from paravent.games.virrouge.checks.check import CIRCUMSTANCES, INSIST, ROLEPLAY
from paravent.games.virrouge.checks.formulas import zone_penalty
from paravent.games.virrouge.fight.attack import attack
from paravent.games.virrouge.fight.defence import cost_words
from paravent.games.virrouge.fight.tactics import arm_against
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.gear.arms import Arm
from paravent.games.virrouge.gear.catalogue import Zone
from paravent.games.virrouge.health.breath import full_rest, guarded_rest, is_short_of_breath
from paravent.games.virrouge.health.care import dying_friends, patient_form, treatment
from paravent.games.virrouge.health.first_aid import stabilise
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import Signed


def _weapon_option(arm: Arm) -> Option:
    if arm.breakage:
        return Option(arm.name, arm.label, group=t("broken-weapons"))
    return Option(arm.name, arm.label, arm.damage.formula)


def _zone_option(rules: HouseRules, zone: Zone) -> Option:
    penalty = zone_penalty(rules, zone)
    return Option(zone.value, t(f"field-{zone}"), t("signed", number=Signed(penalty)) if penalty else None)


def _attack_form(scene: Scene, actor: Person, given: Values) -> Form:
    names = dict.fromkeys(arm.name for arm in actor.arms())
    weapons = tuple(_weapon_option(actor.arm(name)) for name in names)
    target = target_field(scene, actor)
    foe = aimed_at(scene, target, given)
    usual = arm_against(actor, foe) if foe and is_afar(actor, foe) else actor.usual_arm()
    weapon = Pick("weapon", t("weapon"), options=weapons, default=usual.name)
    zones = tuple(_zone_option(actor.rules, zone) for zone in Zone)
    return (
        target,
        weapon,
        Pick("zone", t("zone"), options=zones, default=Zone.TORSO.value, rule="zones"),
        replace(CIRCUMSTANCES, advanced=True),
        ROLEPLAY,
        replace(INSIST, advanced=not actor.check(actor.arm(weapon.filled_in(given)).skill).may_skip_roll),
    )


def _attack_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    """They come last once an attack would cost PV, and the rests first."""
    if target := usual_foe(scene, actor):
        arm = arm_against(actor, target)
        detail = t("weapon-and-cost", weapon=arm.label, cost=cost_words(actor, arm.skill))
        offer = partial(Offer, "attack", priority=-_is_tired(actor))
        values = {"target": target.id} | ({} if arm is actor.usual_arm() else {"weapon": arm.name})
        yield offer(t("attack-someone", who=target.who), values, detail)
        yield offer(t("other-attack"), detail=t("other-attack.detail"), opens_form=True)


def _is_tired(actor: Person) -> bool:
    return is_short_of_breath(actor, actor.usual_arm().skill)


def _aid_offers(scene: Scene, actor: Person) -> list[Offer]:
    return [treatment("stabilise", friend) for friend in dying_friends(scene, actor)]


def _rest_offers(id: str, label: str, scene: Scene, actor: Person) -> Iterator[Offer]:
    if actor.pe_spent and not (id == "full_rest" and actor.has_defended):
        yield Offer(id, t(label), detail=t(f"{label}.detail"), priority=_is_tired(actor))


def _rest(id: str, label: str, rule: Callable[..., None]) -> Action:
    return Action(id, t(label), rule, offered=partial(_rest_offers, id, label), timing=Timing.TURN)


FIGHT_ACTIONS = (
    Action("attack", t("action-attack"), attack, _attack_form, _attack_offers, timing=Timing.TURN),
    Action("stabilise", t("action-stabilise"), stabilise, patient_form, _aid_offers, timing=Timing.TURN),
    _rest("guarded_rest", "action-guarded-rest", guarded_rest),
    _rest("full_rest", "action-full-rest", full_rest),
)
