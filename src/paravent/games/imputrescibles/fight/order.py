"""Who goes first in a turn, and with how many actions."""

from typing import Final

from paravent.engine import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    Play,
    Result,
    rank_by_merit,
    seen_then_hidden,
    split_ties,
    tie_dice,
)
from paravent.games.imputrescibles.character import HIGHEST_RANK
from paravent.games.imputrescibles.fighter import Person, Scene, actions_for

_TIE_DICE: Final = tie_dice("initiative-tie")
_QUICKEST: Final = 1_000_000
"""More than any margin."""


def begin_turn(play: Play, scene: Scene) -> None:
    if scene.round != 1 and scene.rules.keeps_initiative:
        play.note("kept-initiative", "order-is-kept")
        for person in scene.everyone:
            person.actions = actions_for(person.build.agility) if person.stands else 0
        return
    groups = seen_then_hidden(scene)
    for group in groups:
        for person, result in zip(group, play.together(group, _roll_initiative), strict=True):
            _take_place(play, person, result)
        split_ties(play, group, _TIE_DICE[scene.rules.tie_die_sides])
    if scene.round == 1:
        play.note("initiative-order", "best-margin-first")
    rank_by_merit(scene, groups)


def _roll_initiative(play: Play, person: Person) -> Result:
    return play.roll(person, "initiative", person.shape().initiative)


def _take_place(play: Play, person: Person, result: Result) -> None:
    """The best margin goes first, and Agilité comes between equal ones."""
    speed: int = result.margin
    person.actions = actions_for(person.build.agility)
    if result.outcome is CRITICAL_SUCCESS:
        play.note("initiative", "quickest", who=person)
        speed += _QUICKEST
    elif result.outcome is CRITICAL_FAILURE:
        play.note("initiative", "loses-an-action", who=person)
        person.actions -= 1
    person.merit = speed * (HIGHEST_RANK + 1) + person.build.agility
