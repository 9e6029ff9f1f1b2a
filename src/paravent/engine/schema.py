"""Marks for the fields of sheets and house rules, which tell the editor how to show them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len


def between(low: int, high: int) -> Interval:
    return Interval(ge=low, le=high)


Name = Annotated[str, Len(1, 80)]
Line = Annotated[str, Len(0, 200)]
Paragraphs = Annotated[str, Len(0, 4000), "paragraphs"]


@dataclass(frozen=True)
class Suggest:
    """Names to propose for a text field, which still takes any other."""

    names: Callable[[], Iterable[str]]


@dataclass(frozen=True)
class Among:
    """For a text field that names a row of one of the house rules' tables, such as `weapons`."""

    table: str


@dataclass(frozen=True)
class Governs:
    """The rule that a field of the house rules belongs to."""

    rule: str
