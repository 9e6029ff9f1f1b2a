"""How a fighter plays itself."""

from paravent.engine import PLAIN, Play, Tactics
from paravent.games.virrouge.fight.attack import TORSO, strike
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.health.breath import full_rest, guarded_rest, is_short_of_breath


def go_for(play: Play, scene: Scene, person: Person, target: Person, tactics: Tactics) -> None:
    """It rests rather than pay in PV, and lowers its guard for that once no foe is left to act."""
    arm = person.usual_arm()
    if tactics is PLAIN or not is_short_of_breath(person, arm.skill):
        checks = arm.skill.checks.attack_off_balance if person.off_balance else arm.skill.checks.attack
        person.act()
        strike(play, scene, person, target, arm, TORSO, checks[person.setback])
    elif person.has_defended or scene.is_threatened(person):
        guarded_rest(play, scene, person)
    else:
        full_rest(play, scene, person)
