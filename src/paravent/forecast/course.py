"""A fight from one moment to the next, as the GM's "next" and "let it play" buttons would take it."""

from paravent.engine import Combat, Fighter, Play, Scene, Tactics
from paravent.engine.places.reach import is_a_stalemate


def is_over(scene: Scene[Fighter]) -> bool:
    return scene.is_decided() or (scene.has_places and is_a_stalemate(scene))


def step(play: Play, combat: Combat[Fighter], scene: Scene[Fighter], tactics: list[Tactics]) -> None:
    """One fighter's turn, or else the end of a round with the start of the next."""
    _move_on(play, combat, scene, tactics, scene.waiting() if combat.simultaneous else scene.next_up()[:1])


def play_out(
    play: Play, combat: Combat[Fighter], scene: Scene[Fighter], tactics: list[Tactics], last_round: int
) -> None:
    """Until the fight or `last_round` is over. It ends as it would step by step, but sooner."""
    while (scene.round or 0) <= last_round and not is_over(scene):
        if scene.has_powers:
            # A power can free a fighter, who then goes ahead of the rest of the queue.
            step(play, combat, scene, tactics)
        else:
            _move_on(
                play, combat, scene, tactics, scene.waiting() if combat.simultaneous else scene.next_up()
            )


def _move_on(
    play: Play, combat: Combat[Fighter], scene: Scene[Fighter], tactics: list[Tactics], queue: list[Fighter]
) -> None:
    """A turn for each of the queue who is still able when it comes."""
    lap = queue[0].lap if queue else 0
    for fighter in queue:
        actions = fighter.actions
        if fighter.lap == lap and actions > 0 and fighter.can_act and fighter.stands:
            combat.take_turn(play, scene, fighter, tactics[fighter.side])
            combat.end_turn(play, fighter, lap, actions)
    if combat.simultaneous or not queue:
        combat.next_round(play, scene)


def rounds_fought(combat: Combat[Fighter], first: int | None, last: int | None) -> int:
    """Counts the round that was under way at the start, and not one that was opened but never settled."""
    opened = (last or 0) - max(first or 0, 1) + 1
    return max(opened - 1, 0) if combat.simultaneous else opened
