"""An evening told again, with nothing in it that the whole table did not see."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from typing import Annotated, Any

from babel.dates import format_date
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from paravent.engine import Outcome
from paravent.language import InvalidInputError
from paravent.table.commands.shapes import Shape
from paravent.table.seats import UNSEATED, Seat
from paravent.table.sight import Sight
from paravent.table.sight.story import evenings, recap
from paravent.table.sight.telling.recap import beats, drafted, written_recap
from paravent.table.sight.telling.views import PageView
from paravent.web.binder.markup import as_html
from paravent.web.http.access import AsGm, Seated
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import environment, page
from paravent.web.words import t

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
        "seat": sight.overview().seat,
        "beats": beats(sight, known[number - 1]) if known else [],
        "tallies": tallies,
        "outcomes": Outcome,
    }


@router.get("/tables/{table_id}/recap")
async def recap_page(request: Request, sight: Seated, evening: Number = None) -> Response:
    told = _told(sight, evening)
    public = replace(sight, seat=Seat(UNSEATED, ""))
    written = written_recap(public, told["evenings"][told["number"] - 1]) if told["evenings"] else None
    return page(request, "recap.html", **told, story=written and as_html(public, written))


class Telling(Shape):
    evening: Annotated[int, Field(ge=1)] | None = None


@router.post("/tables/{table_id}/recap")
async def draft_recap(sight: AsGm, telling: Telling) -> PageView:
    """The evening's page in the binder. It is drafted again only if the GM has not touched it."""
    known = evenings(sight)
    if not known:
        raise InvalidInputError(t("recap-empty"))
    evening = known[min(telling.evening or len(known), len(known)) - 1]
    day = format_date(datetime.fromisoformat(evening.began).astimezone(), "long", locale=sight.language)
    return drafted(sight, evening, sight.say(t("recap-title", day=day)), sight.say(t("recap-folder")))


@router.get("/tables/{table_id}/recap.txt")
async def recap_text(sight: Seated, evening: Number = None) -> Response:
    text = environment(sight.language).get_template("recap.txt").render(_told(sight, evening))
    return PlainTextResponse(text, headers={"content-disposition": 'attachment; filename="recap.txt"'})
