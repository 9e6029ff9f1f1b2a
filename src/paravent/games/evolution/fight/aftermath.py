"""What becomes of the dying once a forecast's fight is over."""

from collections.abc import Collection
from operator import itemgetter

from paravent.engine import Play
from paravent.engine.rolls.roll import AnyCheck
from paravent.engine.world.clock import affected, elapse
from paravent.games.evolution.care import first_aid_trial, stabilised
from paravent.games.evolution.character import Character, Stance, World
from paravent.games.evolution.fight.turns import ORDER
from paravent.games.evolution.health import hit_points_left, is_bleeding
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.recovery import bleed, bleed_on
from paravent.games.evolution.rolling import Trial

_AT_REST = Stance()


def aftermath(play: Play, world: World, tended: Collection[int]) -> World:
    """Bleeding never stops by itself, so whoever gets no first aid dies."""
    rules = world.rules
    if not _dying(world):
        return world
    for side in sorted(tended):
        world = _tend(play, world, side)
    for each in _dying(world):
        world = world.put(bleed(play, rules, each, hit_points_left(rules, each) * rules.bleeding_seconds))
    return world


def _dying(world: World) -> list[Character]:
    return [each for each in world.fighters if is_bleeding(world.rules, each)]


def _tend(play: Play, world: World, side: int) -> World:
    """The best hand of the side tries the nearest to death, again and again, while the others wait."""
    rules = world.rules
    while (dying := [each for each in _dying(world) if each.stance.side == side]) and (
        carers := [each for each in ORDER.standing(world) if each.stance.side == side]
    ):
        hands = (play.call(_first_aid_of, rules, each.having(stance=_AT_REST)) for each in carers)
        _, trial, check = max(hands, key=itemgetter(0))
        patient = min(dying, key=lambda each: hit_points_left(rules, each))
        if play.call(_succeeds, check):
            world = world.put(stabilised(patient, trial))
        for each in dying:
            world = bleed_on(play, world, world[each.id], rules.first_aid_seconds)
        world = elapse(play, world, rules.first_aid_seconds)
    return world


def _first_aid_of(play: Play, rules: HouseRules, carer: Character) -> tuple[float, Trial, AnyCheck]:
    """Its chance, the trial, and the check under the carer's effects."""
    trial = first_aid_trial(rules, carer)
    check = affected(carer, trial.check)
    return float(check.chance()), trial, check


def _succeeds(play: Play, check: AnyCheck) -> bool:
    return bool(play.roll(None, "stabilise", check).succeeded)
