"""How a side plays when nobody says, and whom each of its fighters attacks."""

from enum import StrEnum
from typing import Final, TypeVar

from paravent.engine.places.reach import can_tend, is_afar, reaches, within_reach
from paravent.engine.powers.wards import is_beyond
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import Scene

FighterT = TypeVar("FighterT", bound=Fighter)


class Tactics(StrEnum):
    PLAIN = "plain"
    """Spread out, attack, reload, and spend nothing optional."""
    SENSIBLE = "sensible"
    """Also dodge, rest and spend, as a player would."""
    GANG = "gang"
    """Sensible, with the whole side on one foe at a time."""


PLAIN: Final = Tactics.PLAIN
GANG: Final = Tactics.GANG
_ROUNDS_TO_SPARE: Final = 5
"""Whoever has longer to live can wait for the end of the fight."""
_WORTH_A_TRY: Final = 0.25


def target_for(scene: Scene[FighterT], fighter: FighterT, tactics: Tactics) -> FighterT | None:
    return _gangs_target(scene, fighter) if tactics is GANG else usual_foe(scene, fighter)


def life_to_save(scene: Scene[FighterT], carer: FighterT) -> FighterT | None:
    """For a hero: the ally in its place who is the nearest to death, if that one cannot wait."""
    if carer.is_npc:
        return None
    patient: FighterT | None = None
    least, is_outdated = _ROUNDS_TO_SPARE * scene.round_seconds(), False
    for each in scene.dying:
        if each.side == carer.side and each is not carer:
            seconds = each.seconds_to_live()
            if not seconds:
                is_outdated = True
            elif seconds <= least and not each.is_hidden and can_tend(carer, each):
                # The rank settles a tie, since the list is in the order of the blows only during a forecast.
                is_worse = patient is None or seconds < least or each.rank < patient.rank
                patient, least = each if is_worse else patient, seconds
    if is_outdated:
        scene.dying = [each for each in scene.dying if each.seconds_to_live()]
    return patient if patient is not None and carer.odds_of_saving(patient) >= _WORTH_A_TRY else None


def best_carer(party: list[FighterT], patient: FighterT) -> FighterT | None:
    """The first of those who can act whose first aid is the likeliest to work."""
    best: FighterT | None = None
    best_odds = -1.0
    for each in party:
        if each.can_act and each.stands and (odds := each.odds_of_saving(patient)) > best_odds:
            best, best_odds = each, odds
    return best


def last_target(scene: Scene[FighterT], fighter: FighterT) -> FighterT | None:
    """While that one is still a foe to be attacked."""
    last = None if fighter.target is None else scene.characters.get(fighter.target)
    if last is None or last.side == fighter.side or last.is_hidden or not last.stands:
        return None
    if last.conditions or (scene.has_places and is_afar(fighter, last)):
        return last if last in worth_attacking(scene, fighter) else None
    return last


def worth_attacking(scene: Scene[FighterT], fighter: FighterT) -> list[FighterT]:
    """Its nearest foes within reach, without those whom it cannot hurt while another stands."""
    foes = scene.foes_of(fighter)
    if scene.has_places:
        foes = within_reach(scene, fighter, foes)
    for foe in foes:
        if foe.conditions:
            return [each for each in foes if not is_beyond(fighter, each)] or foes
    return foes


def next_victim(
    scene: Scene[FighterT], attacker: FighterT, target: FighterT, from_afar: bool = False
) -> FighterT | None:
    """For an extra attack: the same one while it stands, or else the next foe that the weapon reaches."""
    if not (attacker.can_act and attacker.stands):
        return None
    if target.stands:
        return target
    foe = usual_foe(scene, attacker)
    return foe if foe is not None and reaches(attacker, foe, from_afar) else None


def usual_foe(scene: Scene[FighterT], fighter: FighterT) -> FighterT | None:
    """Each keeps to its last target. The others, in their listed order, take the foe whom the fewest are on.

    So a side spreads out in the same way whether its fighters choose in turn or all at once.
    """
    last = last_target(scene, fighter)
    if last is not None:
        return last
    foes = worth_attacking(scene, fighter)
    if len(foes) < 2:
        return foes[0] if foes else None
    return _least_beset(foes, _count_assailants(scene, fighter, foes))


def _least_beset(foes: list[FighterT], choosing_first: int) -> FighterT:
    most = 0
    while True:
        for foe in foes:
            if foe.assailants <= most:
                if choosing_first == 0:
                    return foe
                choosing_first -= 1
        most += 1


def _count_assailants(scene: Scene[FighterT], fighter: FighterT, foes: list[FighterT]) -> int:
    """Writes on each foe how many allies are on it. Gives how many will choose before `fighter`."""
    for foe in foes:
        foe.assailants = 0
    side, choosing_first, is_ahead = fighter.side, 0, True
    for ally in scene.everyone:
        if ally is fighter:
            is_ahead = False
        elif ally.side == side and ally.stands and not ally.is_hidden:
            busy_with = None if ally.target is None else last_target(scene, ally)
            if busy_with is not None:
                busy_with.assailants += 1
            elif is_ahead:
                choosing_first += 1
    return choosing_first


def _gangs_target(scene: Scene[FighterT], fighter: FighterT) -> FighterT | None:
    """A gang follows the first of its side who has a target."""
    for ally in scene.everyone:
        if ally is fighter or _is_an_ally(fighter, ally):
            last = last_target(scene, ally)
            if last is None or is_beyond(fighter, last):
                continue
            if not scene.has_places or last in worth_attacking(scene, fighter):
                return last
    foes = worth_attacking(scene, fighter)
    return foes[0] if foes else None


def _is_an_ally(fighter: Fighter, other: Fighter) -> bool:
    return other.side == fighter.side and not other.is_hidden and other.stands
