"""Drawing and reloading."""

from paravent.engine import Play, require_free
from paravent.games.imputrescibles.fighter import Arm, Person, Scene


def is_under_way(scene: Scene, person: Person) -> bool:
    """Whether this character's time is counted in actions."""
    return bool(scene.round) and person.is_in_the_fight


def draw(play: Play, scene: Scene, actor: Person, *, weapon: str) -> None:
    _take_out(play, actor, actor.arm(weapon), "actions")
    actor.act()


def draw_early(play: Play, scene: Scene, actor: Person, *, weapon: str) -> None:
    actor.require_alive(play)
    require_free(play, actor, "acting")
    play.require(not is_under_way(scene, actor), "actions", "costs-an-action")
    _take_out(play, actor, actor.arm(weapon), "weapons")


def _take_out(play: Play, actor: Person, arm: Arm, rule: str) -> None:
    play.require(arm.name != actor.drawn, rule, "already-in-hand", weapon=arm.label)
    play.note(rule, "stays-unarmed" if arm is actor.build.fists else "draws", who=actor, weapon=arm.label)
    actor.drawn, actor.reloading = arm.name, 0


def reload(play: Play, scene: Scene, actor: Person) -> None:
    arm = actor.in_hand()
    play.require(actor.shots_left(arm) < arm.shots, "weapons", "nothing-to-reload")
    actor.act()
    actor.reloading += 1
    if actor.reloading < arm.row.reload_actions:
        play.note("actions", "still-reloading", who=actor, weapon=arm.label)
    else:
        play.note("actions", "reloads", who=actor, weapon=arm.label)
        actor.set_shots(arm, arm.shots)
        actor.reloading = 0


def reload_all(play: Play, scene: Scene, actor: Person) -> None:
    actor.require_alive(play)
    require_free(play, actor, "acting")
    play.require(not is_under_way(scene, actor), "actions", "costs-an-action")
    play.require(actor.ride is None, "chase-fire", "reloading-in-a-chase")
    play.note("weapons", "reloads-all", who=actor)
    actor.reload_all()
