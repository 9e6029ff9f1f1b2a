"""A fight from one moment to the next, as the GM's "next" and "let it play" buttons would take it."""

from collections.abc import Sequence

from paravent.engine import Combat, Play, Tactics
from paravent.engine.world import AnyWorld


def step(play: Play, combat: Combat, world: AnyWorld, tactics: Sequence[Tactics]) -> AnyWorld:
    """One fighter's turn, or else the end of a round with the start of the next."""
    if combat.simultaneous:
        for fighter in combat.standing(world):
            if fighter.stance.actions:
                world = combat.play_turn(play, world, fighter, tactics[fighter.stance.side])
    elif active := combat.active(world):
        return combat.play_turn(play, world, active, tactics[active.stance.side])
    return combat.next_round(play, world)


def played_out(
    play: Play, combat: Combat, world: AnyWorld, tactics: Sequence[Tactics], last_round: int
) -> AnyWorld:
    """Step by step, until the fight is decided or `last_round` is over."""
    while (world.round or 0) <= last_round and (rivals := combat.rivals(world)):
        one, other = rivals
        # While nothing has happened to these two, there is no need to look at the others.
        while world.characters[one.id] is one and world.characters[other.id] is other:
            world = step(play, combat, world, tactics)
            if (world.round or 0) > last_round:
                break
    return world


def rounds_fought(combat: Combat, start: AnyWorld, world: AnyWorld) -> int:
    """Counts the round that was under way at the start, and not one that was opened but never settled."""
    opened = (world.round or 0) - max(start.round or 0, 1) + 1
    return opened - combat.simultaneous
