"""What a life is made of, as rows of the house rules: Episodes, Déchirures, profiles and wealth."""

import re
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Len

from paravent.engine import Among, Name, between, read_data, rows_of
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.gear.catalogue import Dollars
from paravent.games.evolution.skills import a_skill, skill_and_trunk_names
from paravent.games.evolution.words import FOLDER, t
from paravent.language import InvalidInputError, fold

LONGEST_NAME, MOST_NAMES = 80, 12
Names = Annotated[str, Len(1, 400)]
"""Separated by commas, so that a row stays flat."""


def _split(owner: str, names: str) -> list[str]:
    listed = [name.strip() for name in re.split("[,;]", names) if name.strip()]
    if not 0 < len(listed) <= MOST_NAMES or max(map(len, listed)) > LONGEST_NAME:
        raise InvalidInputError(t("bad-list", name=owner, most=MOST_NAMES, longest=LONGEST_NAME))
    return listed


@dataclass(frozen=True)
class Aptitude:
    """A Déchirure, or a skill that the table adds, and the Characteristic proposed for it."""

    name: Name
    characteristic: Characteristic = Characteristic.GENIE


@dataclass(frozen=True)
class EpisodeKind:
    name: Name
    skills: Annotated[Names, a_skill(also=skill_and_trunk_names, open=True, several=True)]

    def __post_init__(self) -> None:
        _split(self.name, self.skills)

    @property
    def offered(self) -> list[str]:
        return _split(self.name, self.skills)


@dataclass(frozen=True)
class EpisodeLevel:
    cost: Annotated[int, between(1, 50)] = 1
    skill_points: Annotated[int, between(1, 50)] = 1


@dataclass(frozen=True)
class Profile:
    name: Name
    rift: Annotated[Name, Among("rifts")]
    secondary: Annotated[Names, Among("rifts", several=True)]

    def __post_init__(self) -> None:
        if fold(self.rift) in map(fold, self.offered):
            raise InvalidInputError(t("listed-twice", name=self.rift))

    @property
    def offered(self) -> list[str]:
        return list({fold(name): name for name in _split(self.name, self.secondary)}.values())


@dataclass(frozen=True)
class WealthLevel:
    name: Name
    multiplier: Annotated[int, between(0, 10_000)] = 1
    equipment: Dollars = 0
    discount: Annotated[int, between(0, 100)] = 0
    keeps: bool = False

    def price(self, listed: int) -> int:
        return listed - listed * self.discount // 100


_ROWS = read_data(FOLDER, "lives")
EPISODE_KINDS = rows_of(EpisodeKind, _ROWS["episodes"])
EPISODE_LEVELS = (EpisodeLevel(4, 10), EpisodeLevel(6, 14), EpisodeLevel(7, 16))
RIFT_KINDS = rows_of(Aptitude, _ROWS["rifts"])
PROFILES = rows_of(Profile, _ROWS["profiles"])
WEALTH_LEVELS = rows_of(WealthLevel, _ROWS["wealth_levels"])
