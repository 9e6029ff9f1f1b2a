"""First aid: a try at stopping someone's bleeding."""

from paravent.engine import Id, Open, Play, elapse, require_bedside
from paravent.games.virrouge.character import TURN_SECONDS
from paravent.games.virrouge.checks.attempt import attempt
from paravent.games.virrouge.checks.circumstances import situation
from paravent.games.virrouge.fighter import Person, Scene, best_first
from paravent.games.virrouge.health.bleeding import bleed_for_a_turn, stop_bleeding


def stabilise(play: Play, scene: Scene, actor: Person, *, target: Id, modifier: int = 0) -> None:
    """In a fight, where it takes the turn."""
    actor.act()
    _treat(play, scene, actor, scene[target], modifier)


def first_aid(play: Play, scene: Scene, actor: Person, *, target: Id, modifier: int) -> None:
    """By someone who is not fighting. It takes as long as a turn, which a fight under way counts itself."""
    actor.require_able(play)
    play.require(not actor.is_in_the_fight, "stabilising", "takes-a-turn")
    if scene.round is not None:
        play.require(actor.aided_at != scene.clock, "stabilising", "one-try-a-turn", who=actor)
        actor.aided_at = scene.clock
    _treat(play, scene, actor, scene[target], modifier)
    if scene.round is None:
        play.note("stabilising", "aid-takes-time", seconds=Open(TURN_SECONDS))
        bleed_for_a_turn(play, scene.everyone)
        elapse(play, scene, TURN_SECONDS)


def _treat(play: Play, scene: Scene, actor: Person, patient: Person, modifier: int) -> None:
    require_bedside(play, actor, patient)
    play.require(patient.is_bleeding(), "stabilising", "not-bleeding", who=patient)
    skill = best_first(actor.first_aid)[0]
    check = actor.check(skill, situation(modifier))
    result = attempt(play, scene, actor, "first_aid", skill, check)
    if patient.is_bleeding():
        play.note("stabilising", "stabilised" if result.succeeded else "still-bleeds", who=patient)
        if result.succeeded:
            stop_bleeding(patient)
