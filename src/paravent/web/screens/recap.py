"""An evening told again, with nothing in it that the whole table did not see."""

from collections import Counter
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from paravent.engine import Outcome
from paravent.table.sight import Sight
from paravent.table.sight.story import evenings, recap
from paravent.web.http.access import Seated
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import environment, page

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

Number = Annotated[int | None, Query(ge=1)]


def _told(sight: Sight, number: int | None) -> dict[str, Any]:
    known = evenings(sight)
    number = min(number or len(known), len(known))
    cards = recap(sight, known[number - 1]) if known else []
    tallies: dict[str, Counter[Outcome]] = {}
    for line in (line for card in cards for line in card.lines):
        if line.kind == "roll" and line.who and line.counts_as:
            tallies.setdefault(line.who.name, Counter())[line.counts_as] += 1
    return {
        "game": sight.table.game,
        "table": {"id": sight.table.id, "name": sight.table.name},
        "evenings": known,
        "number": number,
        "cards": cards,
        "tallies": tallies,
        "outcomes": Outcome,
    }


@router.get("/tables/{table_id}/recap")
async def recap_page(request: Request, sight: Seated, evening: Number = None) -> Response:
    return page(request, "recap.html", **_told(sight, evening))


@router.get("/tables/{table_id}/recap.txt")
async def recap_text(sight: Seated, evening: Number = None) -> Response:
    text = environment(sight.language).get_template("recap.txt").render(_told(sight, evening))
    return PlainTextResponse(text, headers={"content-disposition": 'attachment; filename="recap.txt"'})
