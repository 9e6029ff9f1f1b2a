"""An attack, from the roll to the wound, and getting away from one."""

from paravent.engine import (
    Choice,
    Hit,
    Id,
    Modifier,
    Open,
    Play,
    YesOrNo,
    aimed,
    is_afar,
    land,
    next_victim,
    require_free,
    require_reach,
    weighed,
)
from paravent.games.imputrescibles.checks.formulas import check_for, situation
from paravent.games.imputrescibles.checks.roll import ThresholdCheck
from paravent.games.imputrescibles.fight.defence import (
    DODGE,
    TAKE,
    WORTH_AN_ACTION,
    chance_to_beat,
    choose_defence,
    odds_to_beat,
    outdoes,
)
from paravent.games.imputrescibles.fighter import Arm, Person, Scene
from paravent.games.imputrescibles.special.grip import is_held, let_go, set_free
from paravent.games.imputrescibles.words import t


def attack(
    play: Play,
    scene: Scene,
    actor: Person,
    *,
    target: Id,
    weapon: str,
    traits: tuple[str, ...] = (),
    modifier: int = 0,
) -> None:
    arm = actor.arm(weapon)
    play.require(arm is actor.in_hand() or arm is actor.build.fists, "actions", "not-drawn", weapon=arm.label)
    play.require(not actor.is_empty(arm), "weapons", "not-loaded", weapon=arm.label)
    require_reach(play, actor, scene[target], arm.is_firearm)
    assault(play, scene, actor, scene[target], arm, situation(actor.sheet, traits, modifier))


def assault(
    play: Play, scene: Scene, attacker: Person, target: Person, arm: Arm, modifiers: tuple[Modifier, ...] = ()
) -> None:
    """One action, for one blow and any extra attacks."""
    attacker.act()
    strike(
        play,
        attacker,
        target,
        arm,
        attacker.attack_with(arm).under(modifiers) if modifiers else attacker.attack_with(arm),
    )
    for _ in range(attacker.extra_attacks):
        victim = next_victim(scene, attacker, target, arm.is_firearm)
        if victim is not None and not attacker.is_empty(arm):
            strike(play, attacker, victim, arm, attacker.attack_with(arm).under(modifiers))


def strike(play: Play, attacker: Person, target: Person, arm: Arm, check: ThresholdCheck) -> None:
    """A blow or a shot, whose action is already spent."""
    if attacker.repertoire.powers and attacker.target != target.id:
        let_go(play, attacker)
    attacker.target = target.id
    if arm.is_firearm:
        attacker.set_shots(arm, attacker.shots_left(arm) - 1)
    blow = play.roll(attacker, "attack", aimed(check, attacker, target, arm.tags))
    if not blow.succeeded:
        play.note("attack", "misses", who=attacker, target=target)
    elif not _defends(play, target, attacker, arm, blow.margin):
        margin: int = blow.margin
        rolled: int = play.roll(attacker, "damage", arm.damage)
        boxes = max(rolled + margin, 0)
        play.note(
            "damage", "hits", who=attacker, target=target, boxes=Open(boxes), rolled=rolled, margin=margin
        )
        land(play, Hit(attacker, target, boxes, margin, arm.tags))


def _defends(play: Play, defender: Person, attacker: Person, arm: Arm, margin: int) -> bool:
    """A dodge or a parry costs an action, and must beat the attack's margin. A parry opens a riposte."""
    defence = choose_defence(play, defender, attacker, arm, margin)
    if defence == TAKE:
        return False
    defender.react()
    check = defender.shape().dodge if defence == DODGE else defender.shape().parry
    if not outdoes(play, defender, defence, check, attacker, margin):
        play.note(defence, f"too-slow-{defence}", who=defender)
        return False
    play.note(defence, f"defended-{defence}", who=defender)
    if defence != DODGE and defender.actions > 0 and defender.can_act:
        _riposte(play, defender, attacker)
    return True


def _riposte(play: Play, defender: Person, attacker: Person) -> None:
    arm = defender.usable()
    check = defender.attack_with(arm)

    def question() -> YesOrNo:
        blow = aimed(check, defender, attacker, arm.tags)
        return YesOrNo(
            t("riposte-question", who=attacker),
            Choice("riposte", t("riposte"), True, t("riposte.detail", weapon=arm.label), check=blow),
            Choice("hold", t("keep-action"), False),
        )

    if play.whether(defender, "riposte", True, question):
        play.note("parry", "ripostes", who=defender)
        defender.react()
        strike(play, defender, attacker, arm, check)


def break_free(play: Play, scene: Scene, actor: Person) -> None:
    play.require(is_held(actor), "grip", "not-held", who=actor)
    actor.act()
    check = check_for(scene.rules, actor.sheet, actor.stage(), "break-free")
    if play.roll(actor, "break-free", check).succeeded:
        set_free(play, actor)
    else:
        play.note("grip", "still-held", who=actor)


def run(play: Play, scene: Scene, actor: Person) -> None:
    require_free(play, actor, "moving")
    actor.act()
    play.roll(actor, "run", actor.shape().run)
    play.note("actions", "runs", who=actor)


def flee(play: Play, scene: Scene, actor: Person) -> None:
    require_free(play, actor, "moving")
    actor.act()
    dash = play.roll(actor, "run", actor.shape().run)
    if not dash.succeeded:
        play.note("flight", "cannot-get-away", who=actor)
        return
    near = [foe for foe in scene.foes_of(actor) if not is_afar(actor, foe)]
    able = [foe for foe in near if foe.actions > 0 and foe.can_act and foe.can_move]
    if not able or not _catches(
        play, max(able, key=lambda foe: foe.shape().run.threshold), actor, dash.margin
    ):
        play.note("flight", "gets-away", who=actor)
        actor.give_up()


def _catches(play: Play, pursuer: Person, runner: Person, margin: int) -> bool:
    check = pursuer.shape().run

    def question() -> YesOrNo:
        chance = chance_to_beat(weighed(pursuer, "run", check, runner), margin)
        return YesOrNo(
            t("pursue-question", who=runner),
            Choice("pursue", t("pursue"), True, t("one-action"), chance=chance, against=runner),
            Choice("let-go", t("let-go"), False),
        )

    is_likely = odds_to_beat(pursuer, "run", check, runner, margin) >= WORTH_AN_ACTION
    if not play.whether(pursuer, "pursuit", is_likely, question):
        return False
    pursuer.react()
    if outdoes(play, pursuer, "run", check, runner, margin):
        play.note("flight", "catches", who=pursuer, target=runner)
        return True
    return False
