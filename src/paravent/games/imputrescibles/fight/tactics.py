"""How a fighter plays itself."""

from paravent.engine import GANG, Play, Tactics, is_vain, reaches, usual_foe, worth_attacking
from paravent.games.imputrescibles.fight.attack import assault
from paravent.games.imputrescibles.fighter import Arm, Person, Scene, actions_for
from paravent.games.imputrescibles.gear.arms import draw, reload


def get_ready(play: Play, person: Person) -> None:
    """Whoever has already chosen what to hold, be it nothing, keeps it."""
    best = person.shape().best_first[0]
    if not person.drawn and best is not person.build.fists:
        play.note("free-draw", "draws", who=person, weapon=best.label)
        person.drawn = best.name
    if person.has_fired() and person.ride is None:
        play.note("free-draw", "reloads-all", who=person)
        person.reload_all()


def choose_target(scene: Scene, person: Person, tactics: Tactics) -> Person | None:
    return _most_urgent_foe(scene, person) if tactics is GANG else usual_foe(scene, person)


def go_for(play: Play, scene: Scene, person: Person, target: Person) -> None:
    arm, best = person.in_hand(), _best_against(person, target)
    is_useless = arm is not best and is_vain(target, arm.tags) and not is_vain(target, best.tags)
    is_useless = is_useless or not reaches(person, target, arm.is_firearm)
    if is_useless and best is person.build.fists:
        assault(play, scene, person, target, best)
    elif person.is_empty(arm) and not is_useless:
        reload(play, scene, person)
    elif is_useless or (arm is person.build.fists and best is not arm):
        draw(play, scene, person, weapon=best.name)
    else:
        assault(play, scene, person, target, arm)


def _best_against(person: Person, target: Person) -> Arm:
    arms = person.shape().best_first
    if not reaches(person, target, False):
        arms = [arm for arm in arms if arm.is_firearm]
    for arm in arms:
        if not is_vain(target, arm.tags):
            return arm
    return arms[0]


def _most_urgent_foe(scene: Scene, person: Person) -> Person | None:
    """The one who deals the most damage in a turn, for each box that it has left."""
    chosen: Person | None = None
    highest = -1.0
    for foe in worth_attacking(scene, person):
        urgency = foe.shape().best_damage * actions_for(foe.build.agility) / foe.health()
        if urgency > highest:
            chosen, highest = foe, urgency
    return chosen
