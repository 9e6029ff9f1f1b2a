"""Checks that are kept for later: those that the GM saves, and each character's pinned favourites."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from paravent.engine import Id
from paravent.engine.powers.rows import CheckValues
from paravent.engine.sheets.naming import Renames, following
from paravent.engine.sheets.schema import Line, Name
from paravent.language import fold
from paravent.table.differences.changes import Document


@dataclass(frozen=True)
class SavedCheck:
    name: Name
    values: CheckValues
    visibility: Literal["public", "private", "blind", "gm"] = "public"
    hidden_target: bool = False

    @property
    def is_open(self) -> bool:
        """Whether players may know of it. Otherwise its name or its target would give something away."""
        return self.visibility in ("public", "private") and not self.hidden_target


@dataclass(frozen=True)
class Pin:
    character: Id
    values: CheckValues
    name: Line = ""
    saved: bool = False
    """Whether it follows the saved check of that name. It keeps its values once that one is gone."""


SHAPES = {"checks": dict[str, SavedCheck], "pins": dict[str, Pin]}
"""By the part of a table's document that holds them."""


def pins_of(pins: Mapping[str, Pin], character_id: Id) -> dict[str, Pin]:
    return {id: pin for id, pin in pins.items() if pin.character == character_id}


def checks_following(renames: Renames, document: Document) -> Document:
    return {part: following(renames, shape, document[part]) for part, shape in SHAPES.items()}


def words_of_checks(document: Document) -> set[str]:
    """Folded. Any of them may name a row of the house rules."""
    values = (x for part in SHAPES for check in document[part].values() for x in check["values"].values())
    words = (word for each in values for word in (each if isinstance(each, list) else [each]))
    return {fold(word) for word in words if isinstance(word, str)}
