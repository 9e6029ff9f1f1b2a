"""Saving a seat's notes, which may be open in several tabs at once."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field

from paravent.table.commands.shapes import Shape
from paravent.table.differences.merging import merged
from paravent.table.errors import ConflictError, ForbiddenError
from paravent.table.words import t as table_words
from paravent.web.api.routing import BEARER, api_router
from paravent.web.http.access import Seated
from paravent.web.words import t

LONGEST_NOTES = 50_000

router = api_router()


class Rewrite(Shape):
    base: Annotated[str, Field(max_length=LONGEST_NOTES)]
    """The notes as they were read, before this change."""
    text: Annotated[str, Field(max_length=LONGEST_NOTES)]


class Notes(BaseModel):
    notes: str


@router.post("/tables/{table_id}/seats/{seat_id}/notes", dependencies=BEARER)
async def save_notes(sight: Seated, seat_id: str, rewrite: Rewrite) -> Notes:
    """Whatever was saved since `base` was read stays too. Sending it twice changes nothing more."""
    if seat_id != sight.seat.id:
        raise ForbiddenError(table_words("not-your-notes"))
    notes = merged(rewrite.base, rewrite.text, sight.seat.notes)
    if len(notes) > LONGEST_NOTES:
        raise ConflictError(t("notes-too-long", limit=LONGEST_NOTES))
    sight.table.save_seats(replace(sight.seat, notes=notes))
    return Notes(notes=notes)
