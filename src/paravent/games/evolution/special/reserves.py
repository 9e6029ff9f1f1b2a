"""Reserves of Séduction and Répartie: a margin won over someone, spent on later checks with them."""

from dataclasses import replace

from paravent.engine import Modifier, Play
from paravent.games.evolution.character import HIGHEST_TALLY, Reserve
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.questions import InWords
from paravent.games.evolution.fighter import Person
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.words import t
from paravent.language import fold

CHARMING = (Characteristic.CLASSE, Characteristic.GENIE)


def is_social(characteristic: Characteristic | None, skill: str | None) -> bool:
    has_social_skill = skill is not None and read_name(skill).trunk.family == "social"
    return has_social_skill or characteristic is Characteristic.CLASSE


def held_over(character: Person, person: str) -> int:
    return sum(each.size for each in character.reserves if fold(each.person) == fold(person))


def sole_person(character: Person) -> str | None:
    """Whom the character's reserves are with, if that is one person."""
    people = {fold(each.person): each.person for each in character.reserves}
    return people.popitem()[1] if len(people) == 1 else None


def spend(play: Play, actor: Person, person: str | None, amount: int, social: bool) -> Modifier:
    """Take `amount` from the reserves with `person`, the oldest first."""
    play.require(social, "seduction", "reserve-not-social")
    play.require(person, "seduction", "reserve-with-whom")
    person = person or "?"
    held = held_over(actor, person)
    play.require(amount <= held, "seduction", "reserve-too-small", who=actor, person=person, held=held)
    owed, left = amount, []
    for reserve in actor.reserves:
        taken = min(owed, reserve.size) if fold(reserve.person) == fold(person) else 0
        owed -= taken
        if reserve.size > taken:
            left.append(replace(reserve, size=reserve.size - taken))
    actor.reserves = tuple(left)
    play.note(
        "seduction-reserve",
        "reserve-spent",
        who=actor,
        person=person,
        spent=amount,
        left=held_over(actor, person),
    )
    return Modifier(amount, t("reserve"), "seduction")


def win(play: Play, actor: Person, skill: str, person: str | None, margin: int) -> None:
    """Note the margin of a success. A larger reserve with that person, from that skill, stands."""
    person = person or play.ask(
        actor, "reserve", InWords(t("reserve-over-whom", skill=t.term(skill)), "person")
    )
    if person is None:
        return
    reserves = actor.reserves
    former = [
        each for each in reserves if (fold(each.person), fold(each.skill)) == (fold(person), fold(skill))
    ]
    if any(each.size >= margin for each in former):
        play.note("seduction-reserve", "reserve-stands", who=actor, person=person)
        return
    play.note("seduction", "reserve-won", who=actor, person=person, size=margin)
    won = Reserve(person, skill, min(margin, HIGHEST_TALLY))
    actor.reserves = (*(each for each in reserves if each not in former), won)
