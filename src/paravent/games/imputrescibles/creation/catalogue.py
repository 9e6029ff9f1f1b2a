"""The lists that a character is made from, as they are before a table changes them."""

from dataclasses import dataclass
from typing import Annotated

from paravent.engine import Among, Line, Name, read_data, rows_of
from paravent.games.imputrescibles.words import FOLDER


@dataclass(frozen=True)
class Listed:
    name: Name


@dataclass(frozen=True)
class Career:
    """Its skills are only advice."""

    name: Name
    first_skill: Annotated[Line, Among("skills")] = ""
    second_skill: Annotated[Line, Among("skills")] = ""

    @property
    def skills(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.first_skill, self.second_skill)))


_LISTS = read_data(FOLDER, "catalogues")
CAREERS = rows_of(Career, _LISTS["careers"])
SKILLS = tuple(map(Listed, _LISTS["skills"]))
ADVANTAGES = tuple(map(Listed, _LISTS["advantages"]))
DISADVANTAGES = tuple(map(Listed, _LISTS["disadvantages"]))
