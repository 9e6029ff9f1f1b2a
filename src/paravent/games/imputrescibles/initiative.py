"""Who goes first in a turn, and with how many actions."""

from collections import Counter

from paravent.dice import parse
from paravent.engine import Outcome, Play, Result
from paravent.engine.fight import lineup, ranked
from paravent.engine.free_roll import FreeRoll
from paravent.games.imputrescibles.character import Character, World
from paravent.games.imputrescibles.checks import fight_check
from paravent.games.imputrescibles.health import stands
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t

TIE_DIE = FreeRoll(parse("1d6"), "initiative-tie")


def actions_per_turn(rules: HouseRules, character: Character) -> int:
    return (character.sheet.ranks.agilite + 1) // 2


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
    order = _order(play, fighters, results)
    if world.round == 1:
        play.note("initiative-order", t("best-margin-first"))
    return ranked(world, [*order, *(each.id for each in lineup(world) if each.id not in order)])


def _order(play: Play, fighters: list[Character], results: list[Result]) -> list[str]:
    speed = {
        fighter.id: (result.outcome is Outcome.CRITICAL_SUCCESS, result.margin, fighter.sheet.ranks.agilite)
        for fighter, result in zip(fighters, results, strict=True)
    }
    sharing = Counter(speed.values())
    tied = [each for each in fighters if sharing[speed[each.id]] > 1]
    faces = play.together(tied, lambda fighter: play.roll(fighter, "tie", TIE_DIE))
    # Equal faces favour the first to arrive when odd and the last when even: fair, with no second throw.
    luck = {
        fighter.id: (face, -place if face % 2 else place)
        for place, (fighter, face) in enumerate(zip(tied, faces, strict=True))
    }
    return sorted(speed, key=lambda id: (speed[id], luck.get(id, ())), reverse=True)
