"""What becomes of the dying once a forecast's fight is over."""

from collections.abc import Collection

from paravent.engine import Play
from paravent.engine.world.clock import affected
from paravent.games.virrouge.catalogue import Use
from paravent.games.virrouge.character import TURN_SECONDS, Character, World, skills_for
from paravent.games.virrouge.checks import sheet_check
from paravent.games.virrouge.health import is_bleeding, is_conscious, seconds_to_live
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.percentile import PercentileCheck
from paravent.games.virrouge.wounds import bleed, stabilised


def aftermath(play: Play, world: World, tended: Collection[int]) -> World:
    dying = [each for each in world.characters.values() if is_bleeding(each)]
    for side in dict.fromkeys(each.stance.side for each in dying):
        patients = tuple(each for each in dying if each.stance.side == side)
        if side in tended and (aid := _best_aid(world, side)):
            world = world.put(*_tend(play, aid, patients))
        else:
            world = world.put(*(bleed(play, each, seconds_to_live(each)) for each in patients))
    return world


def _best_aid(world: World, side: int | None) -> PercentileCheck | None:
    healers = (
        x for x in world.fighters if x.stance.side == side and is_conscious(x) and not x.stance.yielded
    )
    return max((_first_aid(world.rules, each) for each in healers), key=PercentileCheck.chance, default=None)


def _first_aid(rules: HouseRules, healer: Character) -> PercentileCheck:
    return affected(healer, sheet_check(rules, healer, skills_for(rules, healer, Use.FIRST_AID)[0].name))


def _tend(play: Play, aid: PercentileCheck, patients: tuple[Character, ...]) -> list[Character]:
    """One try a turn, on whoever is nearest to death. The healer's score stays as the fight left it."""
    settled, queue = [], sorted(patients, key=seconds_to_live)
    while queue:
        if play.call(_succeeds, aid):
            settled.append(stabilised(queue.pop(0)))
        queue = [bleed(play, each, TURN_SECONDS) for each in queue]
        settled += [each for each in queue if not is_bleeding(each)]
        queue = [each for each in queue if is_bleeding(each)]
    return settled


def _succeeds(play: Play, aid: PercentileCheck) -> bool:
    return play.roll(None, Use.FIRST_AID.value, aid).succeeded
