"""The faces and answers of a live action. Run again with its tape, a rule takes the same course."""

from dataclasses import dataclass, field
from typing import Any

from paravent.engine.rolls.roll import Outcome


@dataclass(frozen=True)
class Answer:
    choice: str | None = None
    """`None` takes the question's own advice."""
    values: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Called:
    """The total of so many dice, whose faces nobody gave."""

    count: int
    total: int


@dataclass
class Tape:
    """Keyed by `WHO/PURPOSE/OCCURRENCE`, never by position: an amended action may roll other things."""

    faces: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    """By roll, then by `PART/DIE`."""
    called: dict[str, dict[str, Called]] = field(default_factory=dict)
    """The same way, for the dice of which only a total was given."""
    answers: dict[str, Answer] = field(default_factory=dict)
    real: dict[str, bool] = field(default_factory=dict)
    """Whether each roll is made with real dice."""
    typed: dict[str, bool] = field(default_factory=dict)
    """The rolls with faces that someone entered, though the server may have thrown the rest."""
    terms: dict[str, str] = field(default_factory=dict)
    """What each question proposed when it was first put."""
    settled_before: dict[str, str] = field(default_factory=dict)
    """The rolls that were shown before some entry changed their numbers, each with the id of that entry."""
    modifiers: dict[str, int] = field(default_factory=dict)
    """Points that the GM added afterwards."""
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    """Outcomes that the GM set."""
    totals: dict[str, int] = field(default_factory=dict)
    """Amounts that the GM set, such as damage."""
