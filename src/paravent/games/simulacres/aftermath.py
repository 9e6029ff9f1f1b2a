"""What becomes of the dying once a forecast's fight is over."""

from collections.abc import Collection
from dataclasses import replace

from paravent.engine import Play
from paravent.engine.world.clock import HOUR, affected
from paravent.games.simulacres.character import Character, World, anyone_with
from paravent.games.simulacres.first_aid import after_aid, aid_check, can_help
from paravent.games.simulacres.health import is_dying, time_to_live
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.passe import PASSE
from paravent.games.simulacres.roll_under import RollUnder
from paravent.games.simulacres.rolling import roll_test
from paravent.games.simulacres.wounds import sink


def aftermath(play: Play, world: World, tended: Collection[int]) -> World:
    rules = world.rules
    if not (dying := [each for each in world.characters.values() if is_dying(rules, each)]):
        return world
    for side in tended:
        healers = [x for x in PASSE.standing(world) if x.stance.side == side and can_help(rules, x)]
        patients = [each for each in dying if each.stance.side == side]
        if healers and patients:
            world = world.put(*_tended_by_the_best(play, rules, healers, patients))
    # No agony lasts an hour.
    return world.put(*(sink(play, rules, world[each.id], HOUR) for each in dying))


def _tended_by_the_best(
    play: Play, rules: HouseRules, healers: list[Character], patients: list[Character]
) -> tuple[Character, ...]:
    patients = sorted(patients, key=lambda each: time_to_live(rules, each) or 0)
    best = max(healers, key=lambda each: affected(each, aid_check(rules, each, patients[0])).chance())
    # Its malaise is in the checks, so healers who differ only by their wounds are one to a forecast.
    healer = replace(anyone_with(best.sheet, id=best.id), effects=best.effects)
    checks = tuple(aid_check(rules, best, each) for each in patients)
    return play.call(_tend_in_turn, rules, healer, tuple(patients), checks)


def _tend_in_turn(
    play: Play,
    rules: HouseRules,
    healer: Character,
    patients: tuple[Character, ...],
    checks: tuple[RollUnder, ...],
) -> tuple[Character, ...]:
    """A try a passe, as at the table, while all of them sink."""
    ward = list(patients)
    for place, check in enumerate(checks):
        while is_dying(rules, ward[place]):
            ward[place] = after_aid(play, rules, ward[place], play.call(_succeeds, healer, check))
            ward = [sink(play, rules, each, rules.passe_seconds) for each in ward]
    return tuple(ward)


def _succeeds(play: Play, healer: Character, check: RollUnder) -> bool:
    return roll_test(play, healer, "first-aid", check).succeeded
