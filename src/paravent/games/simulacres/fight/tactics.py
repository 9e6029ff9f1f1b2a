"""How a fighter plays itself."""

from typing import Final

from paravent.engine import PLAIN, Play, Tactics, is_vain, reaches, target_for
from paravent.games.simulacres.fight.order import ATTACK, DEFEND, Order
from paravent.games.simulacres.fighter import Figure, Scene

BREATH_KEPT: Final = 3
"""The PS that a sensible fighter does not turn into Energies."""


def give_an_order(play: Play, scene: Scene, fighter: Figure, tactics: Tactics) -> None:
    target = target_for(scene, fighter, tactics)
    if target is None or fighter.busy or not fighter.build.has_combat:
        stand_on_guard(play, fighter, DEFEND)
    else:
        play.note("passe", "declares-target", who=fighter, target=target)
        fighter.target = target.id
        if target.conditions and is_vain(target, fighter.arm_for(target).tags):
            _change_weapon(fighter, target)
        fighter.declare(ATTACK if tactics is PLAIN else _sensible_attack(fighter))


def _change_weapon(fighter: Figure, target: Figure) -> None:
    for arm in fighter.usable():
        if (
            not is_vain(target, arm.tags)
            and fighter.may_try(arm.formula)
            and reaches(fighter, target, arm.is_ranged)
        ):
            fighter.weapon = arm.name
            return


def _sensible_attack(fighter: Figure) -> Order:
    spare = fighter.purse.left - (BREATH_KEPT if fighter.purse is fighter.ps else 0)
    return fighter.build.all_out[spare] if spare > 0 else ATTACK


def stand_on_guard(play: Play, fighter: Figure, order: Order) -> None:
    play.note("passe", "declares-defence", who=fighter)
    fighter.declare(order)
    play.paid()
