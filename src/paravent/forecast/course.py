"""A fight from one moment to the next, as the GM's "next" and "let it play" buttons would take it."""

from collections.abc import Sequence

from paravent.engine import Combat, Play, Tactics
from paravent.engine.world.frozen import AnyCharacter, AnyWorld


def step(play: Play, combat: Combat, world: AnyWorld, tactics: Sequence[Tactics]) -> AnyWorld:
    """One fighter's turn, or else the end of a round with the start of the next."""
    waiting = combat.waiting(world)
    return _move_on(play, combat, world, tactics, waiting if combat.simultaneous else waiting[:1])


def played_out(
    play: Play, combat: Combat, world: AnyWorld, tactics: Sequence[Tactics], last_round: int
) -> AnyWorld:
    """Until the fight is decided or `last_round` is over. It ends as it would step by step, but sooner."""
    while (world.round or 0) <= last_round:
        waiting = combat.waiting(world)
        has_rivals = waiting and waiting[0].stance.side != waiting[-1].stance.side
        if not has_rivals and combat.is_decided(world):
            break
        world = _move_on(play, combat, world, tactics, waiting)
    return world


def _move_on(
    play: Play, combat: Combat, world: AnyWorld, tactics: Sequence[Tactics], queue: list[AnyCharacter]
) -> AnyWorld:
    """A turn for each of the queue who has had the fewest goes, and is still able when it comes."""
    if queue:
        lap, play_turn = queue[0].stance.lap, combat.play_turn
        for queued in queue:
            fighter = world.characters[queued.id]
            stance = fighter.stance
            if stance.lap == lap and (
                fighter is queued or (stance.actions and combat.stands(world, fighter))
            ):
                world = combat.end_turn(play, play_turn(play, world, fighter, tactics[stance.side]), fighter)
        if not combat.simultaneous:
            return world
    return combat.next_round(play, world)


def rounds_fought(combat: Combat, start: AnyWorld, world: AnyWorld) -> int:
    """Counts the round that was under way at the start, and not one that was opened but never settled."""
    opened = (world.round or 0) - max(start.round or 0, 1) + 1
    return opened - combat.simultaneous
