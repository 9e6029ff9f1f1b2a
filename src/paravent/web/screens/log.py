"""The cards of a screen's log, as markup."""

from dataclasses import dataclass
from heapq import merge
from typing import Any

from markupsafe import Markup

from paravent.table.sight import Sight
from paravent.table.sight.views import CardView
from paravent.web.rendering import macros

LOG_STEP = 20


@dataclass(frozen=True, slots=True)
class DrawnCard:
    id: str
    seq: int | None
    type: str
    at: str
    title: str
    html: Markup


def log_of(sight: Sight, depth: int) -> dict[str, Any]:
    """Newest first, whether it waits or not. Only what waits for this very seat stays on top."""
    overview = sight.overview()
    panel = macros("parts/card.html", sight.language).card_panel

    def draw(card: CardView) -> DrawnCard:
        return DrawnCard(
            card.id, card.seq, card.type, card.at, card.title, panel(card, overview.seat, overview.id)
        )

    entries = filter(None, sight.latest(depth, lambda card: None if card.void else draw(card))[::-1])
    own = [card for card in overview.pending if card.awaits_you and sight.seat.is_gm]
    others = [card for card in overview.pending[::-1] if card not in own]
    cards = [*map(draw, own), *merge(entries, map(draw, others), key=lambda card: card.at, reverse=True)]
    return {"cards": cards, "deeper": depth + LOG_STEP if sight.last_seq > depth else None}
