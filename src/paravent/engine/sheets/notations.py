"""How a game's book writes its tables, where that is not one field a column."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from paravent.language import fold

Written = Mapping[str, Any]
"""By dotted field. `None` for one that the cell leaves at its default, as `1d6` does a bonus."""


@dataclass(frozen=True)
class Notation:
    """A column whose cells give several fields at once, or one in the book's own words."""

    shape: type
    name: str
    """That of a field, whose column may then be written so, or else of a column of its own."""
    fields: tuple[str, ...]
    read: Callable[[str], Written | None]
    """Is given the cell `squeezed`. `None` if it is not written so."""
    expects: str
    """The game's message that tells how to write it."""

    @classmethod
    def of(cls, shape: type, name: str, pattern: str, expects: str) -> "Notation":
        """Each named group of `pattern` is a field."""
        written = re.compile(pattern)

        def read(cell: str) -> Written | None:
            match = written.fullmatch(cell)
            return match.groupdict() if match else None

        return cls(shape, name, tuple(written.groupindex), read, expects)


@dataclass(frozen=True)
class Implication:
    """What a column tells of a field that a new row has no cell for: a range makes a ranged weapon."""

    shape: type
    column: str
    pattern: str
    """Matches the start of the cell, once `squeezed`."""
    field: str
    value: object


def squeezed(cell: str) -> str:
    """In lower case, with no accent, no space and a plain minus."""
    return "".join(fold(cell).replace("−", "-").replace("—", "-").split())


FAR = r"\D*(?:[5-9]|\d\d)|courte|moyenne|longue|short|medium|long"
"""A range that no arm or pole reaches."""
