"""The skills, weapons and protections that a table proposes. A sheet may name any other."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, TypeVar

from paravent.engine import Among, Name, between
from paravent.language import fold

Points = Annotated[int, between(0, 99)]
Sides = Annotated[int, between(2, 20)]
Price = Annotated[int, between(0, 99_999)]
Resistance = Annotated[int, between(0, 12)]


class Use(StrEnum):
    GENERAL = "general"
    ALERTNESS = "alertness"
    FIRST_AID = "first_aid"
    REPAIR = "repair"
    ATTACK = "attack"
    DEFENCE = "defence"

    @property
    def is_combat(self) -> bool:
        return self is Use.ATTACK or self is Use.DEFENCE


class Nature(StrEnum):
    PHYSICAL = "physical"
    ENERGY = "energy"


class Zone(StrEnum):
    TORSO = "torso"
    HEAD = "head"
    ARMS = "arms"
    LEGS = "legs"


class ResistanceDie(StrEnum):
    D10 = "d10"
    D12 = "d12"

    @property
    def sides(self) -> int:
        return int(self.removeprefix("d"))


@dataclass(frozen=True)
class ListedSkill:
    name: Name
    use: Use = Use.GENERAL
    pe_cost: Points = 0
    damage_bonus: Points = 0


@dataclass(frozen=True)
class Weapon:
    name: Name
    skill: Annotated[Name, Among("catalogue")] = "Mêlée"
    damage_dice: Annotated[int, between(1, 10)] = 1
    damage_die: Sides = 6
    nature: Nature = Nature.PHYSICAL
    natural: bool = False
    """Fists or fangs, which cannot break."""
    resistance: Resistance = 4
    resistance_die: ResistanceDie = ResistanceDie.D10
    price: Price = 0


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

    def on(self, zone: Zone) -> int:
        points: int = getattr(self, zone)
        return points


RowT = TypeVar("RowT", ListedSkill, Weapon, Protection)


def row_named(rows: Iterable[RowT], name: str) -> RowT | None:
    key = fold(name)
    return next((row for row in rows if fold(row.name) == key), None)


def _read(table: str, shape: type[RowT]) -> tuple[RowT, ...]:
    # Not through the codec, whose import would slow every start of the command line.
    enums = {"use": Use, "nature": Nature, "resistance_die": ResistanceDie}
    file = Path(__file__).parent / "data" / f"{table}.toml"
    rows: list[dict[str, Any]] = tomllib.loads(file.read_text(encoding="utf-8"))[table]
    for row in rows:
        row.update({name: enum(row[name]) for name, enum in enums.items() if name in row})
    return tuple(shape(**row) for row in rows)


STARTER_SKILLS = _read("skills", ListedSkill)
STARTER_WEAPONS = _read("weapons", Weapon)
STARTER_PROTECTIONS = _read("protections", Protection)
FISTS = STARTER_WEAPONS[0]


def starter_names() -> list[str]:
    return [skill.name for skill in STARTER_SKILLS]
