"""Putting fighters in order, with a die for those who are level."""

from operator import attrgetter
from typing import Final, TypeVar

from paravent.engine.play.play import Play
from paravent.engine.rolls.amounts import FreeRoll, amount
from paravent.engine.rolls.prepared import Prepared
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import Scene

FighterT = TypeVar("FighterT", bound=Fighter)

_MERIT: Final = attrgetter("merit")
_PLACES: Final = 2048
"""More than twice the fighters that a table holds."""
_FACES: Final = 1024


def tie_dice(rule: str) -> Prepared[int, FreeRoll]:
    """By number of sides. They are backstage, since a player who saw one would know of a rival."""
    return Prepared(lambda sides: amount(f"1d{sides}", rule, backstage=True))


def seen_then_hidden(scene: Scene[FighterT]) -> list[list[FighterT]]:
    """Those who stand, in groups that roll apart: the hidden change no one else's dice or ties."""
    standing = scene.standing()
    hidden = [each for each in standing if each.is_hidden]
    return [[each for each in standing if not each.is_hidden], hidden] if hidden else [standing]


def split_ties(play: Play, fighters: list[FighterT], die: FreeRoll) -> None:
    """Rolls for each one who shares its `merit` with another, and makes all the merits finer."""
    sharing: dict[int, int] = {}
    for each in fighters:
        sharing[each.merit] = sharing.get(each.merit, 0) + 1
    place = 0
    for each in fighters:
        luck = 0
        if sharing[each.merit] > 1:
            face: int = play.roll(each, "tie", die)
            # Equal faces favour the first to arrive when odd, the last when even: fair, with no second throw.
            luck = face * _PLACES + (-place if face % 2 else place)
            place += 1
        each.merit = each.merit * _FACES * _PLACES + luck


def rank_by_merit(scene: Scene[FighterT], groups: list[list[FighterT]]) -> None:
    """The highest first. The fallen keep their order, after all the others, and have no action."""
    order = [each for group in groups for each in group]
    order.sort(key=_MERIT, reverse=True)
    if len(order) < len(scene.everyone):
        for each in scene.lineup():
            if not each.stands:
                each.actions = 0
                order.append(each)
    scene.put_in_order(order)
