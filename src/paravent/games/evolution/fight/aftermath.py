"""What becomes of the dying once a forecast's fight is over."""

from paravent.engine import AnyCheck, Play, best_carer, elapse, weighed
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.health.recovery import bleed, bleed_on


def aftermath(play: Play, scene: Scene, tended: set[int]) -> None:
    """Bleeding never stops by itself, so whoever gets no first aid dies."""
    for side in sorted(tended):
        _tend(play, scene, side)
    for each in scene.fighters():
        if each.is_bleeding():
            bleed(play, each, each.health() * each.build.bleeding_seconds)


def _tend(play: Play, scene: Scene, side: int) -> None:
    """The best hand of the side tries the nearest to death, again and again, while the others wait."""
    seconds: int = scene.rules.first_aid_seconds
    party = [each for each in scene.everyone if each.side == side]
    while dying := [each for each in party if each.is_bleeding()]:
        carer = best_carer(party, dying[0])
        if carer is None:
            return
        if play.call(_succeeds, weighed(carer, "stabilise", carer.shape().first_aid.check)):
            min(dying, key=Person.health).stabilise(carer.shape().first_aid_skill)
        for each in dying:
            bleed_on(play, each, seconds)
        elapse(play, scene, seconds)


def _succeeds(play: Play, check: AnyCheck) -> bool:
    return bool(play.roll(None, "stabilise", check).succeeded)
