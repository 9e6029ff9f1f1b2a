"""Powers that fire by themselves: on a hit, a wound, a fall or a new round. Each fires once an action."""

from functools import partial
from typing import Any, Final

from paravent.engine.fight.harm import Hit, deal
from paravent.engine.play.play import Play
from paravent.engine.powers.reach import in_reach
from paravent.engine.powers.repertoire import Knack
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.engine.world.status import Severity

_DEAD: Final = Severity.DEAD


def land(play: Play, hit: Hit) -> int:
    """An attack that got through, with all that it sets off. Gives the points lost."""
    lost = deal(play, hit)
    scene: AnyScene = hit.target.scene
    if scene.has_powers:
        if lost and hit.attacker is not None:
            _set_off(play, hit.attacker, "hit", hit.target, hit.margin, lost)
        stir(play, scene)
    return lost


def stir(play: Play, scene: AnyScene) -> None:
    """Fires the powers of whoever has been hurt or has fallen, for any cause, since the last time."""
    is_calm = not scene.has_powers
    each: Fighter
    while not is_calm:
        is_calm = True
        for each in scene.everyone:
            if each.repertoire.is_stirred_by_wounds and _reacts(play, each):
                is_calm = False


def _reacts(play: Play, fighter: Fighter) -> bool:
    hit: Hit | None = fighter.last_hit
    lost = max(fighter.last_health - fighter.health(), 0)
    is_hurt = hit is not None or lost > 0
    has_fallen = fighter.was_up and not fighter.can_fight()
    fighter.take_stock()
    if hit is not None:
        _set_off(play, fighter, "hurt", None if hit.attacker is fighter else hit.attacker, hit.margin, lost)
    elif is_hurt:
        _set_off(play, fighter, "hurt", None, 0, lost)
    if has_fallen:
        _set_off(play, fighter, "down", fighter, 0, 0)
    return is_hurt or has_fallen


def close_action(play: Play, scene: AnyScene) -> None:
    if scene.has_powers:
        stir(play, scene)
        scene.fired.clear()


def open_round(play: Play, scene: AnyScene) -> None:
    """The fallen may still mend themselves, but reach nobody else."""
    fighter: Fighter
    for fighter in scene.lineup():
        if fighter.repertoire.is_stirred_by_rounds and not (fighter.yielded or fighter.severity() is _DEAD):
            _set_off(play, fighter, "round", fighter, 0, 0)
            if scene.round == 1:
                _set_off(play, fighter, "always", fighter, 0, 0)
    close_action(play, scene)


def _set_off(play: Play, user: Fighter, trigger: str, other: Fighter | None, margin: int, lost: int) -> None:
    scene: AnyScene = user.scene
    for knack in user.repertoire.powers:
        if knack.trigger == trigger and (trigger != "always" or knack.condition is None):
            casting: Any = scene.game.casting
            targets = _targets(user, knack, other)
            if (
                (targets or knack.is_reminder)
                and (user.id, knack.name) not in scene.fired
                and casting.is_ready(user, knack)
            ):
                scene.fired.add((user.id, knack.name))
                fire = partial(casting.fire, play, user, knack, targets, margin, lost)
                if knack.is_secret or (user.is_hidden and trigger != "hit" and other in (None, user)):
                    play.in_secret(fire)
                else:
                    fire()


def _targets(user: Fighter, knack: Knack, other: Fighter | None) -> list[Fighter]:
    targets = in_reach(user, knack, other)
    if (user.is_hidden and knack.trigger != "hit") or (knack.trigger == "round" and not user.can_fight()):
        targets = [each for each in targets if each is user or each is other]
    if knack.healing is not None and knack.damage is None and knack.condition is None and not knack.row.ends:
        return [each for each in targets if each.lacking(knack.gauge)]
    return targets
