"""Images, and the token of the screen that shows them to the whole table."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Annotated

from fastapi import Query, Request, Response
from pydantic import BaseModel

from paravent.table.binder.pictures import Picture, Size, check_image_size, developed, media_type
from paravent.table.errors import ForbiddenError
from paravent.table.storage.image_files import ImageFiles
from paravent.web.api.routing import BEARER, api_router
from paravent.web.http.access import AsGm, Seated, club_of
from paravent.web.http.transfers import uploaded
from paravent.web.words import t

router = api_router()

_IMAGE = {"content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}
# Those who wait their turn do so on disk.
_darkroom = ThreadPoolExecutor(1)


class AddedImage(BaseModel):
    id: str
    name: str
    """What a page calls it."""


class Display(BaseModel):
    token: str


async def develop(file: IO[bytes], files: ImageFiles) -> Picture:
    def work() -> Picture:
        files.keep(picture := developed(file.read()))
        return picture

    return await asyncio.wrap_future(_darkroom.submit(work))


@router.post(
    "/tables/{table_id}/images",
    dependencies=BEARER,
    openapi_extra={"requestBody": {"required": True, **_IMAGE}},
)
async def add_image(
    request: Request, sight: Seated, name: Annotated[str, Query(max_length=300)] = ""
) -> AddedImage:
    """A player may send one only for their portrait."""
    club, seat = club_of(request), sight.seat
    if not (seat.is_gm or seat.character):
        raise ForbiddenError(t("portrait-needs-a-character"))
    sight.table.binder.images.require_room_for(seat.id)
    async with uploaded(request, check_image_size) as file:
        picture = await develop(file, club.images)
    # These would end a link, or make a folder.
    plain = " ".join(re.sub(r"[][|#^/\\%]", " ", name).split())[-100:]
    image = club.table(sight.table.id).binder.add_image(picture, plain, seat.id)
    return AddedImage(id=image.id, name=image.path)


@router.get(
    "/tables/{table_id}/images/{image_id}",
    dependencies=BEARER,
    response_class=Response,
    responses={200: _IMAGE},
)
async def read_image(request: Request, sight: Seated, image_id: str, size: Size = "full") -> Response:
    """Upright, and without its metadata."""
    image = sight.binder.image(image_id)
    headers = {"etag": f'"{image.digest[:32]}-{size}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    content = await asyncio.to_thread(sight.binder.content, image, size)
    return Response(content, media_type=media_type(content), headers=headers)


@router.delete("/tables/{table_id}/images/{image_id}", dependencies=BEARER)
async def remove_image(sight: AsGm, image_id: str) -> dict[str, str]:
    """It stays in the backups that hold it."""
    sight.gm.binder.remove_image(image_id)
    return {"id": image_id}


@router.post("/tables/{table_id}/display", dependencies=BEARER)
async def open_display(request: Request, sight: AsGm) -> Display:
    """It reads what every player may see, and can send nothing. Renewing the invite ends it."""
    return Display(token=club_of(request).door.display_token(sight.table))
