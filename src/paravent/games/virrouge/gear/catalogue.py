"""The gear that a table proposes. A sheet may name any other."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from paravent.dice import Dice
from paravent.engine import (
    Among,
    DiceSum,
    Faces,
    Line,
    Modifier,
    Name,
    Paragraphs,
    Roll,
    Sum,
    Tags,
    Throw,
    Working,
    between,
    nonzero,
    read_data,
    rows_of,
    tags_of,
)
from paravent.games.virrouge.creation.catalogue import MELEE, STARTER_SKILLS, Points, Shift
from paravent.games.virrouge.gear.natures import Nature, nature_in, of_one_nature
from paravent.games.virrouge.words import FOLDER, t

HIGHEST_PRICE = 99_999

Sides = Annotated[int, between(2, 20)]
Price = Annotated[int, between(0, HIGHEST_PRICE)]
Resistance = Annotated[int, between(0, 12)]


class Zone(StrEnum):
    TORSO = "torso"
    HEAD = "head"
    ARMS = "arms"
    LEGS = "legs"


class ResistanceDie(StrEnum):
    D10 = "d10"
    D12 = "d12"


def unlisted_attacks() -> list[str]:
    """The skills of natural weapons that no character is offered, such as a beast's bite."""
    listed = {skill.name for skill in STARTER_SKILLS}
    return [weapon.skill for weapon in STARTER_WEAPONS if weapon.skill not in listed]


ANY_SKILL = Among("catalogue", also=unlisted_attacks, open=True)


@dataclass(frozen=True)
class Weapon:
    name: Name
    skill: Annotated[Name, Among("catalogue", also=unlisted_attacks)] = MELEE
    damage_dice: Annotated[int, between(1, 10)] = 1
    damage_die: Sides = 6
    nature: Nature = Nature.PHYSICAL
    natural: bool = False
    """Fists or fangs, which cannot break."""
    resistance: Resistance = 4
    resistance_die: ResistanceDie = ResistanceDie.D10
    price: Price = 0
    tags: Tags = ()
    """One that names a nature prevails over `nature`."""
    ranged: bool = False
    """It reaches other places, as those of the skill Tir all do."""
    text: Paragraphs = ""

    @property
    def blow_tags(self) -> frozenset[str]:
        return of_one_nature(tags_of(self.tags), self.nature)

    @property
    def deals(self) -> Nature:
        return nature_in(self.blow_tags)


@dataclass(frozen=True)
class Protection:
    """Armour, or an energy shield: what it stops on each zone."""

    name: Name
    nature: Nature = Nature.PHYSICAL
    torso: Points = 0
    head: Points = 0
    arms: Points = 0
    legs: Points = 0
    resistance: Resistance = 4
    resistance_die: ResistanceDie = ResistanceDie.D10
    price: Price = 0
    text: Paragraphs = ""

    def on(self, zone: Zone) -> int:
        points: int = getattr(self, zone)
        return points


@dataclass(frozen=True)
class Item:
    name: Annotated[Name, Among("items", open=True)]
    helps: Annotated[Line, ANY_SKILL] = ""
    """The skill whose checks get the bonus."""
    bonus: Shift = 0
    price: Price = 0
    power: Annotated[Line, Among("powers")] = ""
    """It makes the item a device: whoever carries it has that power."""


@dataclass(frozen=True)
class ListedItem(Item):
    text: Paragraphs = ""
    """The GM's notes, which stay in the catalogue."""

    def as_carried(self) -> Item:
        return Item(**{each.name: getattr(self, each.name) for each in fields(Item)})


@dataclass(frozen=True)
class DamageRoll(Roll[int]):
    weapon: Weapon
    bonus: int
    """The attack skill's."""

    @property
    def formula(self) -> str:
        dice = f"{self.weapon.damage_dice}d{self.weapon.damage_die}"
        return f"{dice}+{self.bonus}" if self.bonus else dice

    @property
    def average(self) -> float:
        return self.weapon.damage_dice * (self.weapon.damage_die + 1) / 2 + self.bonus

    def _dice(self) -> DiceSum:
        return DiceSum(self.weapon.damage_dice, self.weapon.damage_die, "damage")

    def read(self, dice: Dice) -> int:
        return self._dice().read(dice) + self.bonus

    def distribution(self) -> Mapping[int, Fraction]:
        return {thrown + self.bonus: chance for thrown, chance in self._dice().distribution().items()}

    def explain(self, faces: Faces) -> Working:
        thrown = Modifier(sum(faces["damage"]), t.term(self.weapon.name), "catalogue")
        bonus = Modifier(self.bonus, t.term(self.weapon.skill), "catalogue")
        throw = Throw.of(faces["damage"], self.weapon.damage_die)
        return Working("damage", (throw,), Sum.of((thrown, *nonzero(bonus))))


STARTER_WEAPONS = rows_of(Weapon, read_data(FOLDER, "weapons")["weapons"])
STARTER_PROTECTIONS = rows_of(Protection, read_data(FOLDER, "protections")["protections"])
STARTER_ITEMS = rows_of(ListedItem, read_data(FOLDER, "items")["items"])
FISTS = STARTER_WEAPONS[0]
