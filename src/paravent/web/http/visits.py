"""Pages that are open to anyone, when someone comes to them from a table: `?table=ID`."""

from dataclasses import dataclass
from typing import Any

from fastapi import Request

from paravent.engine import Game
from paravent.language import ParaventError
from paravent.table.sight import Sight
from paravent.web.http.access import sight_of, token_of


@dataclass(frozen=True)
class Visit:
    sight: Sight

    @property
    def game(self) -> Game:
        return self.sight.table.game

    @property
    def address(self) -> dict[str, str]:
        """What links and forms carry, so that the next page knows the table too."""
        return {"table": self.sight.table.id} | ({} if self.sight.seat.is_gm else {"as": "player"})

    @property
    def way_back(self) -> str:
        return f"/{'tables' if self.sight.seat.is_gm else 'play'}/{self.sight.table.id}"


def visit_of(request: Request) -> Visit | None:
    """`None` also for whoever has no seat at that table: a shared link still opens."""
    if not (table_id := request.query_params.get("table")):
        return None
    try:
        return Visit(sight_of(request, table_id, token_of(request, table_id)))
    except ParaventError:
        return None


def rules_for(game: Game, visit: Visit | None) -> Any:
    """The table's house rules for its own game, and the usual ones for any other."""
    return visit.sight.rules if visit and visit.game is game else game.rules_type()
