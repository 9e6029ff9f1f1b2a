"""Weapons and armour, as rows of the house rules."""

from dataclasses import dataclass
from typing import Annotated

from paravent.engine import Name, Paragraphs, Tags, between, read_data, rows_of
from paravent.games.evolution.skills import a_skill, skill_and_trunk_names
from paravent.games.evolution.words import FOLDER

DiceCount = Annotated[int, between(0, 12)]
MOST_DOLLARS = 999_999_999
Dollars = Annotated[int, between(0, MOST_DOLLARS)]


@dataclass(frozen=True)
class Weapon:
    name: Name
    skill: Annotated[Name, a_skill("rifts", also=skill_and_trunk_names)] = "Bagarre"
    rolled: DiceCount = 0
    kept: DiceCount = 0
    ranged: bool = False
    price: Dollars = 0
    """0 for what cannot be bought."""
    tags: Tags = ()
    text: Paragraphs = ""

    @property
    def potential(self) -> str:
        kept = min(self.kept, self.rolled)
        return f"{self.rolled}g{kept}" if kept else "0"


@dataclass(frozen=True)
class Armour:
    name: Name
    bonus: Annotated[int, between(0, 30)] = 1
    price: Dollars = 0
    text: Paragraphs = ""


_ROWS = read_data(FOLDER, "gear")
WEAPONS = rows_of(Weapon, _ROWS["weapons"])
ARMOURS = rows_of(Armour, _ROWS["armours"])
