"""When a foe loses heart. No die is rolled, and the hidden count for nobody."""

from typing import Final

from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.engine.world.status import Severity

_WELL: Final = Severity.WELL
_GRAVE: Final = Severity.GRAVE


def count_comrades(scene: AnyScene) -> None:
    """It is remembered, so that clearing the fallen away gives nobody heart again."""
    everyone: list[Fighter] = scene.everyone
    for each in everyone:
        if each.morale != "fearless" and each.stands:
            each.comrades = max(each.comrades, _standing_with(each))


def has_lost_heart(fighter: Fighter) -> bool:
    if fighter.morale == "fearless":
        return False
    standing, severity = _standing_with(fighter), fighter.severity()
    if fighter.morale == "cowardly":
        return severity is not _WELL or standing < fighter.comrades
    if fighter.morale == "ordinary":
        return severity is _GRAVE or 2 * standing <= fighter.comrades
    return 4 * standing <= fighter.comrades


def can_run(scene: AnyScene, fighter: Fighter) -> bool:
    is_cornered = len(scene.layout.places) > 1 and not scene.layout.next_to(scene.place_of(fighter))
    return fighter.can_move and fighter.severity() is not _GRAVE and not is_cornered


def _standing_with(fighter: Fighter) -> int:
    everyone: list[Fighter] = fighter.scene.everyone
    standing = 1
    for each in everyone:
        if each is not fighter and each.side == fighter.side and not each.is_hidden and each.stands:
            standing += 1
    return standing
