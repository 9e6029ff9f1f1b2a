"""Marks for the fields of sheets and house rules, which tell the editor how to show them."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Any

from annotated_types import Interval, Len


def between(low: int, high: int) -> Interval:
    return Interval(ge=low, le=high)


MOST_ROWS = 200
"""In any list of a character or of a model."""
MOST_LISTED = 1000
"""In any list of the house rules."""

Name = Annotated[str, Len(1, 80)]
Line = Annotated[str, Len(0, 200)]
Paragraphs = Annotated[str, Len(0, 4000), "paragraphs"]


@dataclass(frozen=True)
class Suggest:
    """Names to propose for a text field, which still takes any other."""

    names: Callable[[], Iterable[str]]


@dataclass(frozen=True)
class Among:
    """For a text field that names a row of the house rules, and so follows it when it is renamed."""

    table: str | tuple[str, ...]
    """The list that holds the row, such as `weapons`, or all those that may."""
    _: KW_ONLY
    also: Callable[[], Iterable[str]] = tuple
    """Names that the game knows without any list."""
    open: bool = False
    """Whether a name of one's own has a meaning too, as an invented skill has."""
    several: bool = False
    """Whether the text holds several names, between commas."""
    resolve: Callable[[Any, str], str | None] | None = None
    """Given the house rules and a text that is no listed name, the name that the game reads it as, if any."""

    @property
    def tables(self) -> tuple[str, ...]:
        return (self.table,) if isinstance(self.table, str) else self.table


@dataclass(frozen=True)
class Distinct:
    """For a list of a sheet where a name has no meaning twice, such as its skills."""


@dataclass(frozen=True)
class Bookkeeping:
    """For a field that Paravent fills in by itself, and that no editor shows."""


@dataclass(frozen=True)
class Governs:
    """The rule that a field of the house rules belongs to."""

    rule: str


@dataclass(frozen=True)
class Mentions:
    """For a text that may name a row of any list, as a check's values do, and then follows it."""
