"""A tracker of a game's own, such as a chase, in terms that the pages can draw."""

from dataclasses import dataclass

from paravent.engine.actions.action import Offer
from paravent.engine.world.frozen import Id
from paravent.engine.world.status import Gauge
from paravent.language import Text


@dataclass(frozen=True)
class BoardRow:
    label: Text
    detail: Text | None = None
    gauge: Gauge | None = None


@dataclass(frozen=True)
class Board:
    title: Text
    rule: str
    rows: tuple[BoardRow, ...]
    actor: Id
    """The character that its offers are made to."""
    offers: tuple[Offer, ...] = ()
