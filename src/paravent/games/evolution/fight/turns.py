"""Spending actions, and holding them back to create an opening."""

from paravent.engine import Play
from paravent.games.evolution.fighter import Person, Scene


def seen_by(scene: Scene, actor: Person) -> list[Person]:
    """Hidden fighters take no part in what anyone else may do."""
    return [each for each in scene.everyone if actor.is_hidden or not each.is_hidden]


def being_called(scene: Scene, actor: Person) -> Person | None:
    """Whose turn it is, as far as `actor` knows."""
    waiting = [
        each
        for each in seen_by(scene, actor)
        if scene.round and each.actions and each.can_act and each.stands
    ]
    return min(waiting, key=lambda each: (each.lap, each.precedence, each.rank), default=None)


def is_engaged(scene: Scene, person: Person) -> bool:
    """Whether the character is in a fight that has begun, with a foe still standing."""
    return bool(scene.round and person.stands and scene.foes_of(person))


def spend(actor: Person) -> int:
    """An action ends both a guard and the wait for an opening. Gives the turns that were waited."""
    opening = actor.opening
    actor.act()
    actor.opening, actor.on_guard = 0, False
    return opening


def create_opening(play: Play, scene: Scene, actor: Person) -> None:
    banked = spend(actor) + 1
    if actor.actions:
        play.note("create-opening", "bides", who=actor, bonus=actor.build.openings[banked])
        actor.opening = banked
    else:
        play.note("round", "passes", who=actor)
        play.paid()


def may_cut_in(actor: Person, called: Person | None) -> bool:
    """At any Rank of a Turn in which the fighter has not yet had its go."""
    return actor.opening > 0 and actor.actions > 0 and called is not None and actor.lap <= called.lap


def step_in(play: Play, scene: Scene, actor: Person) -> None:
    """Whoever seizes an opening early takes the Rank being called, and pushes the others back."""
    called = being_called(scene, actor) if actor.opening and actor.stands else None
    if called is not None and called is not actor and may_cut_in(actor, called):
        order = [each for each in scene.lineup() if each is not actor]
        order.insert(order.index(called), actor)
        play.note("create-opening", "cuts-in", who=actor)
        scene.put_in_order(order)
