"""The lists that a character is made from, as they are before a table changes them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Protocol, TypeVar

from paravent.engine import Among, Line, Name
from paravent.engine.catalogues import read_data
from paravent.language import fold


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


class Named(Protocol):
    @property
    def name(self) -> str: ...


RowT = TypeVar("RowT", bound=Named)


def find(rows: Iterable[RowT], name: str) -> RowT | None:
    return next((row for row in rows if fold(row.name) == fold(name)), None)


_LISTS = read_data(__file__, "catalogues")
CAREERS = tuple(Career(**row) for row in _LISTS["careers"])
SKILLS = tuple(map(Listed, _LISTS["skills"]))
ADVANTAGES = tuple(map(Listed, _LISTS["advantages"]))
DISADVANTAGES = tuple(map(Listed, _LISTS["disadvantages"]))
