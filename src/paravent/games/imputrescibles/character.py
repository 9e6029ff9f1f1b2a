"""The character sheet."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from paravent import engine
from paravent.engine import (
    DAY,
    Among,
    Belonging,
    Distinct,
    Empowered,
    KnownPowers,
    Line,
    Name,
    Paragraphs,
    between,
    row_named,
)
from paravent.games.imputrescibles.creation.catalogue import ADVANTAGES, DISADVANTAGES
from paravent.games.imputrescibles.gear.catalogue import MOST_DOLLARS, MOST_SHOTS
from paravent.games.imputrescibles.house_rules import LONGEST_LAG, STRONGEST_BONUS
from paravent.games.imputrescibles.words import t
from paravent.language import Text

LOWEST_RANK, HIGHEST_RANK = 1, 6
MOST_EXPERIENCE = 9999
MOST_BOXES = 5 * HIGHEST_RANK
Rank = Annotated[int, between(LOWEST_RANK, HIGHEST_RANK)]


class Characteristic(StrEnum):
    FOR = "for"
    AGI = "agi"
    CON = "con"
    PER = "per"
    ESP = "esp"
    PRE = "pre"

    @property
    def label(self) -> Text:
        return t(f"characteristic-{self}")

    @property
    def is_physical(self) -> bool:
        return self in (Characteristic.FOR, Characteristic.AGI, Characteristic.CON)


@dataclass(frozen=True)
class Ranks:
    force: Rank = 3
    agilite: Rank = 3
    constitution: Rank = 3
    perception: Rank = 3
    esprit: Rank = 3
    presence: Rank = 3

    def __getitem__(self, characteristic: Characteristic) -> int:
        rank: int = getattr(self, RANK_FIELDS[characteristic])
        return rank


RANK_FIELDS = dict(zip(Characteristic, Ranks.__annotations__, strict=True))


@dataclass(frozen=True)
class Skill:
    name: Annotated[Name, Among("skills", open=True)]
    bonus: Annotated[int, between(1, STRONGEST_BONUS)] = 1


@dataclass(frozen=True)
class Trait:
    """An advantage, or with a negative bonus a disadvantage."""

    name: Annotated[Name, Among(("advantages", "disadvantages"), open=True)]
    bonus: Annotated[int, between(-STRONGEST_BONUS, STRONGEST_BONUS)] = 1


@dataclass(frozen=True)
class Carried:
    name: Annotated[Name, Among("weapons")]


@dataclass(frozen=True)
class Sheet(Empowered):
    career: Annotated[Line, Among("careers", open=True)] = ""
    ranks: Ranks = Ranks()
    skills: Annotated[tuple[Skill, ...], Distinct()] = ()
    traits: Annotated[tuple[Trait, ...], Distinct()] = ()
    weapons: Annotated[tuple[Carried, ...], Distinct()] = ()
    powers: KnownPowers = ()
    belongings: tuple[Belonging, ...] = ()
    dollars: Annotated[int, between(0, MOST_DOLLARS)] = 0
    experience: Annotated[int, between(0, MOST_EXPERIENCE)] = 0
    """Points not yet spent."""
    undead: bool = False
    description: Paragraphs = ""

    def scores(self, rules: object) -> dict[str, int]:
        ranks = {name: self.ranks[each] for each, name in RANK_FIELDS.items()}
        return {each.name: each.bonus for each in self.skills} | ranks

    def unplayed(self) -> list[str]:
        """Traits of the table's own making, since nothing says when they count."""
        return [x.name for x in self.traits if not row_named(ADVANTAGES + DISADVANTAGES, x.name)]

    def bonus_in(self, skill_name: str) -> int:
        skill = row_named(self.skills, skill_name)
        return skill.bonus if skill else 0


@dataclass(frozen=True)
class Fired:
    """Shots gone from a firearm since it was last loaded."""

    name: Annotated[Name, Among("weapons")]
    count: Annotated[int, between(0, MOST_SHOTS)] = 0


class Car(StrEnum):
    FLEEING = "fleeing"
    PURSUING = "pursuing"

    @property
    def other(self) -> "Car":
        return Car.PURSUING if self is Car.FLEEING else Car.FLEEING

    @property
    def label(self) -> Text:
        return t(f"value-{self}")


class Role(StrEnum):
    DRIVER = "driver"
    HELPER = "helper"
    SHOOTER = "shooter"
    PASSENGER = "passenger"

    @property
    def label(self) -> Text:
        return t(f"value-{self}")


@dataclass(frozen=True)
class Ride:
    """A seat in a chase."""

    car: Car = Car.FLEEING
    role: Role = Role.PASSENGER
    lag: Annotated[int, between(0, LONGEST_LAG)] = 0
    """What the car's next roll loses."""


@dataclass(frozen=True, slots=True)
class Vitals:
    wounds: Annotated[int, between(0, MOST_BOXES)] = 0
    """Boxes filled in."""
    fired: Annotated[tuple[Fired, ...], Distinct()] = ()
    rested: Annotated[int, between(0, DAY)] = 0
    """Seconds of rest towards the next whole day."""
    next_care: Annotated[int, between(0, DAY)] = 0
    """Seconds before care can be tried again."""
    ride: Ride | None = None


@dataclass(frozen=True, slots=True)
class Stance(engine.Stance):
    drawn: Annotated[Line, Among("weapons")] = ""
    """The name of the weapon in hand."""
    reloading: int = 0
    """Actions already spent on a slow reload."""
