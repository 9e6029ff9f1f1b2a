"""The order of a fight, and what the start of a turn brings."""

from operator import attrgetter
from typing import Final

from paravent.engine import Play, amount, split_ties
from paravent.games.virrouge.fighter import Person, Scene

_TIE_DIE: Final = amount("1d10", "initiative-tie", backstage=True)
_MERIT: Final = attrgetter("merit")
_ALERT: Final = 1000
"""More than any PHY."""
_HEAD_START: Final = 10_000
"""In ranks, for whoever goes first: more than any fight has."""


def initiative(person: Person) -> int:
    """First those with a stealth or spotting skill, by its score. Then the others, by PHY."""
    best = 0
    for skill in person.alertness:
        if skill.is_owned():
            best = max(best, skill.score)
    return _ALERT + best if best else person.sheet.phy


def begin_turn(play: Play, scene: Scene) -> None:
    order = _first_order(play, scene) if scene.round == 1 else _standing_order(play, scene)
    scene.put_in_order(order)
    for person in order:
        person.placed, person.usual_rank = True, None
        if person.goes_first:
            person.usual_rank = person.rank
            person.rank -= _HEAD_START
        if person.winded and person.can_fight():
            play.note("breath", "turn-lost", who=person)
        person.actions, person.defenceless = 0 if person.winded else 1, person.winded
        person.goes_first = person.winded = person.has_defended = False


def _first_order(play: Play, scene: Scene) -> list[Person]:
    """Even the fallen get a place, which they keep if they wake. The hidden change no one else's ties."""
    order = scene.fighters()
    for person in order:
        person.merit = initiative(person)
    split_ties(play, [each for each in order if not each.is_hidden], _TIE_DIE)
    split_ties(play, [each for each in order if each.is_hidden], _TIE_DIE)
    order.sort(key=_MERIT, reverse=True)
    for person in order:
        _announce(play, person)
    return order


def _standing_order(play: Play, scene: Scene) -> list[Person]:
    """Last turn's, with the GM's changes but not those of criticals, and with newcomers in their place."""
    for person in scene.everyone:
        if person.usual_rank is not None:
            person.rank = person.usual_rank
    order = [each for each in scene.lineup() if each.placed]
    for person in scene.everyone:
        if not person.placed and person.is_in_the_fight:
            _announce(play, person)
            order.insert(_place_for(person, order), person)
    return order


def _place_for(newcomer: Person, order: list[Person]) -> int:
    """Ahead of the first who is slower and in sight, and of any slower ones hidden just before."""
    slower = [place for place, other in enumerate(order) if initiative(other) < initiative(newcomer)]
    place = next((each for each in slower if not order[each].is_hidden), len(order))
    while place - 1 in slower:
        place -= 1
    return place


def _announce(play: Play, person: Person) -> None:
    score = initiative(person)
    message = "placed-by-skill" if score >= _ALERT else "placed-by-phy"
    play.note("initiative", message, who=person, score=score % _ALERT)
