"""Playing at a table: commands, the log that they write, and what a character can do."""

from typing import Annotated

from fastapi import Body, Query, Request
from pydantic import BaseModel, Field

from paravent.engine import CHECK
from paravent.table.commands.dispatch import Command
from paravent.table.commands.shapes import Reference, Shape, Values
from paravent.table.sight.views import CardView, FormView, Offers
from paravent.web.api.routing import BEARER, api_router
from paravent.web.http.access import Seated
from paravent.web.http.aside import carry_out

router = api_router()


class LogPage(BaseModel):
    entries: list[CardView]


class FormQuery(Shape):
    action: Reference = CHECK
    character: Reference | None = None
    values: Values = Field(default_factory=dict)


@router.get("/tables/{table_id}/log", dependencies=BEARER)
async def read_log(sight: Seated, after: Annotated[int, Query(ge=0, lt=2**63)] = 0) -> LogPage:
    return LogPage(entries=sight.entries(after))


@router.post("/tables/{table_id}/commands", dependencies=BEARER)
async def send_command(request: Request, sight: Seated, command: Annotated[Command, Body()]) -> CardView:
    return await carry_out(request, sight, command)


@router.post("/tables/{table_id}/forms", dependencies=BEARER)
async def read_form(sight: Seated, query: FormQuery) -> FormView:
    """What an action needs to be told, and its chance with the values so far. It changes nothing."""
    return sight.form(query.action, query.character or sight.seat.character, query.values)


@router.get("/tables/{table_id}/characters/{character_id}/offers", dependencies=BEARER)
async def read_offers(sight: Seated, character_id: str) -> Offers:
    """What a character can do now, each with its chance."""
    return Offers(
        favourites=sight.favourites(character_id),
        moves=sight.moves(character_id),
        others=sight.offers(character_id),
    )
