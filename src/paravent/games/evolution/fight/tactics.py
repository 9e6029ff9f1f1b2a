"""How a fighter plays itself."""

from paravent.engine import PLAIN, Play, Tactics, is_vain, reaches, target_for
from paravent.games.evolution.fight.attack import Blow, attack
from paravent.games.evolution.fight.formulas import CALMLY, IN_A_RAGE
from paravent.games.evolution.fight.turns import create_opening
from paravent.games.evolution.fighter import Arm, Person, Scene


def play_turn(play: Play, scene: Scene, person: Person, tactics: Tactics) -> None:
    """A sensible fighter rages once no foe has an action left to punish it with."""
    foe = target_for(scene, person, tactics)
    if foe is None:
        create_opening(play, scene, person)
        return
    rages = tactics is not PLAIN and not ((foe.actions > 0 and foe.can_act) or scene.is_threatened(person))
    arm = arm_against(person, foe) if foe.conditions or scene.has_places else person.in_hand()
    way = person.attack_with(arm, IN_A_RAGE if rages else CALMLY)
    attack(play, scene, person, Blow(way, foe), None, False)


def arm_against(person: Person, foe: Person) -> Arm:
    """The one in hand, unless only another would reach or hurt. Changing weapon costs nothing."""
    held = person.in_hand()
    if not is_vain(foe, held.tags) and reaches(person, foe, not held.is_melee):
        return held
    arms = [arm for arm in (held, *person.build.arms) if reaches(person, foe, not arm.is_melee)] or [held]
    for arm in arms:
        if not is_vain(foe, arm.tags):
            return arm
    return arms[0]
