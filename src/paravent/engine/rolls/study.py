"""What the odds lab needs to know of a game's bare check."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from paravent.engine.actions.forms import Values
from paravent.language import Text


@dataclass(frozen=True)
class Boost:
    """A choice that the form has no field for, since it only adds points to another."""

    label: Text
    field: str
    points: int


@dataclass(frozen=True, kw_only=True)
class Study:
    example: Values
    """An ordinary check, to start from."""
    scores: Mapping[str, Sequence[int]]
    """The fields that say how good the roller is, each with the values worth a row of the grid."""
    target: tuple[str, Sequence[int]]
    """The field that says how hard the task is, with the values worth a column."""
    options: Mapping[str, Sequence[bool | int | str]] = field(default_factory=dict)
    """The house rules that bear on a check, each with the values worth trying."""
    dilemmas: Sequence[str] = ()
    """The flags that the lab first shows beside the example."""
    boosts: Sequence[Boost] = ()
    rolls_under: bool = False
    """Whether the total is the bare dice, so that only margins tell two checks apart."""
    is_costly: Callable[[Any], bool] = lambda check: False
    """Whether a check's odds take too long to be worked out by the dozen."""
