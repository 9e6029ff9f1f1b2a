"""How a fighter plays itself."""

from typing import Final

from paravent.engine import PLAIN, Play, Tactics, aimed, is_afar, is_vain, odds_of, weighed
from paravent.games.virrouge.fight.attack import press_on, strike
from paravent.games.virrouge.fight.blow import TORSO
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.gear.arms import Arm, protection
from paravent.games.virrouge.health.breath import full_rest, guarded_rest, is_short_of_breath

_A_SCRATCH: Final = 0.1
"""What a high roll may still get past a protection that stops the average."""


def go_for(play: Play, scene: Scene, person: Person, target: Person, tactics: Tactics) -> None:
    """It rests rather than pay in PV, and lowers its guard for that once no foe is left to act."""
    usual = person.usual_arm()
    arm = arm_against(person, target) if target.conditions or scene.has_places else usual
    if tactics is PLAIN or not is_short_of_breath(person, arm.skill):
        person.act()
        strike(play, scene, person, target, arm, TORSO, person.attack_with(arm), arm.skill.pe_cost)
        if person.extra_attacks:
            press_on(play, scene, person, target, arm.name)
        if arm is not usual:
            # Or it would go on punching once that foe is down.
            person.weapon = usual.name
    elif person.has_defended or scene.is_threatened(person):
        guarded_rest(play, scene, person)
    else:
        full_rest(play, scene, person)


def arm_against(person: Person, target: Person) -> Arm:
    """The usual one, unless it does not carry so far, or the target's conditions tell weapons apart."""
    arms = person.working_arms()
    if is_afar(person, target):
        arms = [arm for arm in arms if arm.is_ranged] or arms
    if target.is_sealed or not any(each.only or each.unless for each in target.conditions):
        return arms[0]
    return max(arms, key=lambda arm: _worth(person, arm, target))


def _worth(person: Person, arm: Arm, target: Person) -> float:
    if is_vain(target, arm.tags):
        return 0.0
    check = weighed(person, "attack", aimed(person.attack_with(arm), person, target, arm.tags))
    stopped = target.natural_protection + protection(target.pieces, TORSO, arm.nature)
    stopped += sum(each.protection for each in target.conditions if each.counts_against(arm.tags))
    return odds_of(check) * max(arm.average - stopped, _A_SCRATCH)
