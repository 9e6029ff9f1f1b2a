"""The tables of weapons and armour."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from paravent.engine import Among, Line, Name, Paragraphs, Tags, between, read_data, rows_of
from paravent.games.simulacres.gear.damage import Column, Damage, Shift
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.talents import TALENTS
from paravent.games.simulacres.words import FOLDER

Evasion = Annotated[int, between(0, 10)]
Protection = Annotated[int, between(0, 30)]


class Style(StrEnum):
    UNARMED = "unarmed"
    MELEE = "melee"
    RANGED = "ranged"


@dataclass(frozen=True)
class Weapon:
    name: Name
    style: Style = Style.MELEE
    talent: Annotated[Line, TALENTS] = ""
    pv: Column | None = None
    pv_shift: Shift = 0
    ps: Column | None = None
    ps_shift: Shift = 0
    tags: Tags = ()
    text: Paragraphs = ""

    @property
    def is_ranged(self) -> bool:
        return self.style is Style.RANGED

    @property
    def damage(self) -> tuple[Damage | None, Damage | None]:
        """In PV, and in PS."""
        return (
            Damage(self.pv, self.pv_shift) if self.pv else None,
            Damage(self.ps, self.ps_shift) if self.ps else None,
        )


@dataclass(frozen=True)
class Armour:
    """`x/y`: a penalty to the attacker, and a protection against damage."""

    evasion: Evasion = 0
    protection: Protection = 0


NO_ARMOUR = Armour()


@dataclass(frozen=True)
class ArmourKind:
    name: Name
    evasion: Evasion = 0
    protection: Protection = 0
    text: Paragraphs = ""


COVERED_PARTS = ("head", "torso", "arms", "legs")


@dataclass(frozen=True)
class Worn:
    """A piece of armour, and what it covers."""

    name: Annotated[Name, Among("armours")]
    head: bool = False
    torso: bool = True
    arms: bool = False
    legs: bool = False

    def covers(self, zone: Zone) -> bool:
        if zone.is_vital:
            return self.head if zone is Zone.HEAD else self.torso
        return self.arms if zone in (Zone.LEFT_ARM, Zone.RIGHT_ARM) else self.legs


WeaponNames = tuple[Annotated[Name, Among("weapons")], ...]


_DATA = read_data(FOLDER, "equipment")
WEAPONS = rows_of(Weapon, _DATA["weapons"])
ARMOURS = rows_of(ArmourKind, _DATA["armours"])
