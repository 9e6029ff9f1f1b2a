"""The part of the story that can be undone: shares, portraits, counters and reminders."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from paravent.engine import Id, between
from paravent.engine.sheets.codec import encode
from paravent.table.seats import EVERYONE

Kind = Literal["page", "image"]
Percent = Annotated[int, between(0, 100)]


@dataclass(frozen=True)
class Counter:
    name: str
    value: int
    maximum: int | None = None
    hidden: bool = False
    rank: int = 0
    """Keeps the counters in the order of their making."""


@dataclass(frozen=True)
class Reminder:
    text: str
    at: int


@dataclass(frozen=True)
class Story:
    """A rank is the length of the GM's log at the time."""

    pages: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each shared page: the characters who have it, or `everyone`, and the rank of that sharing."""
    images: dict[str, dict[str, int]] = field(default_factory=dict)
    veiled: int = -1
    """The rank at which the GM last took the picture down."""
    spots: dict[str, dict[str, tuple[Percent, Percent]]] = field(default_factory=dict)
    """For each image, where places are pinned: from the left, and from the top."""
    portraits: dict[Id, str] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    """By folded name."""
    reminders: dict[str, Reminder] = field(default_factory=dict)

    @cached_property
    def document(self) -> dict[str, Any]:
        written: dict[str, Any] = encode(self)
        return written

    def shares(self, kind: Kind) -> Mapping[str, Mapping[str, int]]:
        return self.pages if kind == "page" else self.images

    def given_to(self, kind: Kind, character: Id | None) -> dict[str, int]:
        """Each with the rank at which that character last got it."""
        ranks = (
            (id, max(to.get(EVERYONE, -1), to.get(character or "", -1)))
            for id, to in self.shares(kind).items()
        )
        return {id: rank for id, rank in ranks if rank >= 0}

    @cached_property
    def on_show(self) -> str | None:
        """The image that was last shown to all, unless it has been taken down."""
        ranks = self.given_to("image", None)
        latest = max(ranks, key=ranks.__getitem__, default=None)
        return latest if latest and ranks[latest] > self.veiled else None

    def due(self, after: int, until: float = float("inf")) -> list[Reminder]:
        return sorted((x for x in self.reminders.values() if after < x.at <= until), key=lambda x: x.at)
