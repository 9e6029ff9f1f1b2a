"""Getting there: at once in turn, or together once a round's declarations are settled."""

from collections.abc import Sequence

from paravent.engine.play.play import Play
from paravent.engine.rule_index import PLACES
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import is_a_foe


def arrive(play: Play, fighter: Fighter, place: str) -> None:
    play.note(PLACES, t("goes", who=fighter, place=place))
    fighter.place = place


def arrive_together(play: Play, walkers: Sequence[tuple[Fighter, str]]) -> None:
    """Foes who would cross on one way meet instead, or they would swap places for ever."""
    arrived: list[tuple[Fighter, str, str]] = []
    for walker, there in walkers:
        here = walker.scene.place_of(walker)
        if not (walker.stands and walker.can_act and walker.can_move) or here == there:
            continue
        if there not in walker.scene.layout.next_to(here):
            outcome = t("finds-no-way", who=walker, place=there)
        elif any((start, end) == (there, here) and is_a_foe(walker, x) for x, start, end in arrived):
            outcome = t("is-met", who=walker, place=here)
        else:
            outcome, walker.place = t("goes", who=walker, place=there), there
            arrived.append((walker, here, there))
        play.confide("gm" if walker.is_hidden else "everyone", PLACES, outcome)
