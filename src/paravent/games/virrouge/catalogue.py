"""The skills and the gear that a table proposes. A sheet may name any other."""

import re
import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from paravent.engine import Among, Line, Name, between
from paravent.engine.sheets.catalogues import RowT
from paravent.engine.world.hashing import hashed_once
from paravent.language import fold

PHY, MELEE = "PHY", "Mêlée"
HIGHEST_PRICE = 99_999

Points = Annotated[int, between(0, 99)]
Sides = Annotated[int, between(2, 20)]
Price = Annotated[int, between(0, HIGHEST_PRICE)]
Rating = Annotated[int, between(0, 999)]
Shift = Annotated[int, between(-50, 50)]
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

    @cached_property
    def sides(self) -> int:
        return int(self.removeprefix("d"))


@dataclass(frozen=True)
class ListedSkill:
    name: Name
    use: Use = Use.GENERAL
    pe_cost: Points = 0
    damage_bonus: Points = 0
    base_shift: Shift = 0
    """Added to the table's base score."""
    statistic: Annotated[Line, Among("statistics", also=lambda: (PHY,))] = ""
    """The one that its base score follows, if any."""


def unlisted_attacks() -> list[str]:
    """The skills of natural weapons that no character is offered, such as a beast's bite."""
    listed = {skill.name for skill in STARTER_SKILLS}
    return [weapon.skill for weapon in STARTER_WEAPONS if weapon.skill not in listed]


ANY_SKILL = Among("catalogue", also=unlisted_attacks, open=True)


@dataclass(frozen=True)
class ListedStatistic:
    name: Name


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


@hashed_once
@dataclass(frozen=True)
class Item:
    name: Annotated[Name, Among("items", open=True)]
    helps: Annotated[Line, ANY_SKILL] = ""
    """The skill whose checks get the bonus."""
    bonus: Shift = 0
    price: Price = 0


def slug(name: str) -> str:
    """A name as part of a field's or a score's key."""
    return re.sub(r"\W", "_", fold(name))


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
STARTER_ITEMS = _read("items", Item)
FISTS = STARTER_WEAPONS[0]
