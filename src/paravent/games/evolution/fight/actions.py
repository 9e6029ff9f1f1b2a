"""A fight's actions as the table sees them: their forms and their buttons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from paravent.engine import (
    PASS,
    Action,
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
    is_vain,
    odds_of,
    reaches,
    require_reach,
    target_field,
    usual_foe,
    weighed,
    worth_attacking,
)
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.check import MODIFIER
from paravent.games.evolution.fight import defence, order, turns
from paravent.games.evolution.fight.attack import Blow, attack
from paravent.games.evolution.fight.formulas import CALMLY, Style
from paravent.games.evolution.fight.tactics import arm_against
from paravent.games.evolution.fighter import Arm, Person, Scene
from paravent.games.evolution.gear.arms import carried
from paravent.games.evolution.health.care import FIRST_AID
from paravent.games.evolution.words import t
from paravent.language import Text


def _attack(
    play: Play,
    scene: Scene,
    actor: Person,
    *,
    target: Id,
    weapon: str,
    rage: bool,
    flurry: bool,
    off_hand: str | None,
    second_target: Id | None,
    characteristic: str | None,
    quality: bool,
    modifier: int,
) -> None:
    style = Style(Characteristic(characteristic) if characteristic else None, rage, quality, modifier)
    arm, second = actor.arm(weapon), None
    require_reach(play, actor, scene[target], not arm.is_melee)
    if off_hand:
        second = Blow(actor.attack_with(actor.arm(off_hand), style), scene[second_target or target])
        require_reach(play, actor, second.target, not second.is_melee)
        is_alone = second.way.arm is arm and carried(scene.rules, actor.sheet).count(arm.row) == 1
        play.require(not is_alone, "ambidextrous", "only-one-weapon", who=actor)
    play.require(off_hand or not second_target, "ambidextrous", "second-target-needs-weapon")
    play.require(arm.is_melee or characteristic != Characteristic.VIGUEUR, "attack-scores", "aim-is-adresse")
    if quality:
        play.note("quality-attack", "attacks-with-quality", who=actor)
    attack(play, scene, actor, Blow(actor.attack_with(arm, style), scene[target]), second, flurry)


def _arm_for(actor: Person, foe: Person | None) -> Arm:
    return arm_against(actor, foe) if foe and is_afar(actor, foe) else actor.in_hand()


def _attack_form(scene: Scene, actor: Person, given: Values) -> Form:
    arms = tuple(Option(arm.name, t.term(arm.name), arm.row.potential) for arm in actor.build.arms)
    strengths = (Characteristic.VIGUEUR, Characteristic.ADRESSE)
    scores = tuple(Option(each.value, each.label, str(actor.score(each))) for each in strengths)
    target, rarely = target_field(scene, actor), partial(Pick, optional=True, advanced=True)
    held = _arm_for(actor, aimed_at(scene, target, given)).name
    return (
        target,
        Pick("weapon", t("weapon"), options=arms, default=held, advanced=len(arms) == 1, rule="weapons"),
        Flag("rage", t("rage-flag"), rule="rage-attack"),
        Flag("flurry", t("flurry-flag"), advanced=actor.actions < 2, rule="flurry"),
        rarely("off_hand", t("off-hand-weapon"), options=arms, rule="ambidextrous"),
        replace(target_field(scene, actor, "second_target", t("second-target"), True), advanced=True),
        rarely("characteristic", t("melee-score"), options=scores, rule="attack-scores"),
        Flag("quality", t("quality-granted"), advanced=True, rule="quality-attack"),
        MODIFIER,
    )


def _chance_to_hit(actor: Person, arm: Arm, foe: Person) -> float:
    blow = Blow(actor.attack_with(arm, CALMLY), foe)
    trial = blow.way.trial.after_opening(actor.opening).against[foe.passive_defence(arm.is_melee)]
    return odds_of(weighed(actor, "attack", blow.check(actor, trial)))


def _first_blow(scene: Scene, actor: Person, foe: Person) -> tuple[Arm, Person]:
    """The usual one, or the likeliest if that cannot hit. A secret Défense is not weighed: it would show."""
    usual = _arm_for(actor, foe), foe
    if foe.is_sealed or _chance_to_hit(actor, *usual):
        return usual
    others = (
        (arm, each)
        for each in worth_attacking(scene, actor)
        for arm in actor.build.arms
        if not each.is_sealed and reaches(actor, each, not arm.is_melee) and not is_vain(each, arm.tags)
    )
    return max((usual, *others), key=lambda blow: _chance_to_hit(actor, *blow))


def _attack_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    if not (usual := usual_foe(scene, actor)):
        return
    arm, foe = _first_blow(scene, actor, usual)
    aim = {"target": foe.id} if arm is _arm_for(actor, foe) else {"target": foe.id, "weapon": arm.name}
    roll = actor.attack_with(arm, CALMLY).trial.after_opening(actor.opening).check.notation()
    yield Offer(
        "attack", t("attack-whom", who=foe.who), aim, t("weapon-roll", weapon=t.term(arm.name), roll=roll)
    )
    yield Offer("attack", t("attack-otherwise"), detail=t("attack-otherwise.detail"), opens_form=True)
    if actor.actions > 1:
        yield Offer("attack", t("flurry"), {**aim, "flurry": True}, t("flurry.detail", count=actor.actions))


def _guard_detail(scene: Scene, actor: Person) -> Text | None:
    if actor.raging or not actor.can_defend:
        return None
    return t("action-guard.detail", roll=actor.active_defence(melee=True).check.notation())


def _opening_offers(scene: Scene, actor: Person) -> list[Offer]:
    """The last action of a Round opens nothing."""
    detail = t("create-opening.detail", bonus=actor.build.openings[actor.opening + 1])
    return [Offer("create_opening", t("create-opening"), detail=detail) if actor.actions > 1 else PASS]


def _declare_detail(scene: Scene, actor: Person) -> Text | None:
    return None if scene.active() or order.declarer(scene.everyone) else t("action-declare.detail")


def _steal_detail(scene: Scene, actor: Person) -> Text | None:
    holder = None if scene.active() else order.declarer(scene.everyone)
    may_steal = holder and holder.side != actor.side and order.may_steal(actor, holder)
    return t("action-steal.detail") if may_steal and not actor.stealing else None


_on_its_turn, _between_rounds = partial(Action, timing=Timing.TURN), partial(Action, timing=Timing.FIGHT)
FIGHT_ACTIONS = (
    _on_its_turn("attack", t("action-attack"), _attack, _attack_form, _attack_offers),
    FIRST_AID,
    _on_its_turn("guard", t("action-guard"), defence.guard, offered=_guard_detail),
    _on_its_turn("create_opening", t("create-opening"), turns.create_opening, offered=_opening_offers),
    _between_rounds("declare", t("action-declare"), order.declare, offered=_declare_detail),
    _between_rounds("steal_initiative", t("action-steal"), order.steal, offered=_steal_detail),
)
