"""Who goes first in a turn, and with how many actions."""

from paravent.engine import Outcome, Play, Result
from paravent.engine.fight import lineup, ranked
from paravent.engine.ties import luck_of_the_tied, tie_die
from paravent.games.imputrescibles.character import Character, World
from paravent.games.imputrescibles.checks import fight_check
from paravent.games.imputrescibles.health import stands
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t


def actions_for(agility: int) -> int:
    return (agility + 1) // 2


def actions_per_turn(rules: HouseRules, character: Character) -> int:
    return actions_for(character.sheet.ranks.agilite)


def begin_turn(play: Play, world: World) -> World:
    rules = world.rules
    fighters = [each for each in world.fighters if stands(each)]
    results = play.together(
        fighters, lambda x: play.roll(x, "initiative", fight_check(rules, x, "initiative"))
    )
    world = world.put(*(each.with_stance(actions=0, lap=0) for each in world.fighters))
    for fighter, result in zip(fighters, results, strict=True):
        actions = actions_per_turn(rules, fighter)
        if result.outcome is Outcome.CRITICAL_SUCCESS:
            play.note("initiative", t("quickest", who=fighter))
        elif result.outcome is Outcome.CRITICAL_FAILURE:
            play.note("initiative", t("loses-an-action", who=fighter))
            actions -= 1
        world = world.put(fighter.with_stance(actions=actions, lap=0))
    order = _order(play, rules, fighters, results)
    if world.round == 1:
        play.note("initiative-order", t("best-margin-first"))
    return ranked(world, [*order, *(each.id for each in lineup(world) if each.id not in order)])


def _order(play: Play, rules: HouseRules, fighters: list[Character], results: list[Result]) -> list[str]:
    speed = {
        fighter.id: (result.outcome is Outcome.CRITICAL_SUCCESS, result.margin, fighter.sheet.ranks.agilite)
        for fighter, result in zip(fighters, results, strict=True)
    }
    luck = luck_of_the_tied(play, fighters, speed, tie_die(rules.tie_die_sides, "initiative-tie"))
    return sorted(speed, key=lambda id: (speed[id], luck.get(id, ())), reverse=True)
