"""Splitting equal initiatives with a die."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Any

from paravent.dice import parse
from paravent.engine.play.play import Play
from paravent.engine.rolls.amounts import FreeRoll
from paravent.engine.world.frozen import AnyCharacter, AnyWorld, Id


@cache
def tie_die(sides: int, rule: str) -> FreeRoll:
    # Backstage, because a player who saw one would know of a rival, who may be hidden.
    return FreeRoll(parse(f"1d{sides}"), rule, backstage=True)


def seen_then_hidden(world: AnyWorld, fighters: list[Any]) -> list[list[Any]]:
    """Groups that roll for their places apart, so that the hidden change no one else's dice or ties."""
    if not world.unseen:
        return [fighters]
    return [[each for each in fighters if (each.id in world.unseen) is hidden] for hidden in (False, True)]


def luck_of_the_tied(
    play: Play, fighters: Sequence[AnyCharacter], merits: Mapping[Id, Hashable], die: FreeRoll
) -> dict[Id, tuple[int, int]]:
    """A sort key for each fighter who shares its merit with another. Higher goes first."""
    if len(set(merits.values())) == len(merits):
        return {}
    among = [merits[fighter.id] for fighter in fighters]
    luck: dict[Id, tuple[int, int]] = {}
    for fighter in fighters:
        if among.count(merits[fighter.id]) > 1:
            face, place = play.roll(fighter, "tie", die), len(luck)
            # Equal faces favour the first to arrive when odd, the last when even: fair, with no second throw.
            luck[fighter.id] = face, -place if face % 2 else place
    return luck
