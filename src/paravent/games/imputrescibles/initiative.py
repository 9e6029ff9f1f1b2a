"""Who goes first in a turn, and with how many actions."""

from operator import itemgetter

from paravent.engine import Outcome, Play
from paravent.engine.fight.combat import lineup, readied
from paravent.engine.fight.ties import luck_of_the_tied, seen_then_hidden, tie_die
from paravent.games.imputrescibles.character import Character, World
from paravent.games.imputrescibles.checks import called_for
from paravent.games.imputrescibles.health import stands
from paravent.games.imputrescibles.house_rules import HouseRules

_QUICKEST, _SLOWED = Outcome.CRITICAL_SUCCESS, Outcome.CRITICAL_FAILURE
_Initiative = tuple[Character, tuple[int, ...], int]
"""A fighter, its speed and its actions."""
_SPEED = itemgetter(1)


def actions_for(agility: int) -> int:
    return (agility + 1) // 2


def actions_per_turn(rules: HouseRules, character: Character) -> int:
    return actions_for(character.sheet.ranks.agilite)


def begin_turn(play: Play, world: World) -> World:
    fighters = [*filter(stands, world.characters.values())]
    rolled = [x for group in seen_then_hidden(world, fighters) for x in _rolled(play, world.rules, group)]
    rolled.sort(key=_SPEED, reverse=True)
    if world.round == 1:
        play.note("initiative-order", "best-margin-first")
    if play.attended:  # A forecast has no use for the places of the fallen.
        rolled += [(each, (), 0) for each in lineup(world) if not stands(each)]
    return world.put(*[readied(each, rank, actions) for rank, (each, _, actions) in enumerate(rolled)])


def _rolled(play: Play, rules: HouseRules, fighters: list[Character]) -> list[_Initiative]:
    results = play.together(
        fighters,
        lambda x: play.roll(x, "initiative", called_for(rules, x.sheet, x.vitals.wounds, "initiative")),
    )
    actions, speed = {}, {}
    for fighter, result in zip(fighters, results, strict=True):
        agility = fighter.sheet.ranks.agilite
        actions[fighter.id] = actions_for(agility)
        if is_quickest := result.outcome is _QUICKEST:
            play.note("initiative", "quickest", who=fighter)
        elif result.outcome is _SLOWED:
            play.note("initiative", "loses-an-action", who=fighter)
            actions[fighter.id] -= 1
        speed[fighter.id] = is_quickest, result.margin, agility
    luck = luck_of_the_tied(play, fighters, speed, tie_die(rules.tie_die_sides, "initiative-tie"))
    return [(each, speed[each.id] + luck.get(each.id, ()), actions[each.id]) for each in fighters]
