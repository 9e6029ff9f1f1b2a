"""The binder's pages: one by one, or all of them as a vault."""

import asyncio
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import BaseModel, BeforeValidator, Field, StrictInt

from paravent.table.binder import vault
from paravent.table.binder.pages import LONGEST_FOLDER, LONGEST_PAGE, LONGEST_TITLE, Page
from paravent.table.commands.shapes import Shape
from paravent.table.sight.telling.views import PageHeading, PageView
from paravent.web.api.archives import alone
from paravent.web.api.routing import BEARER, api_router
from paravent.web.http.access import AsGm, Seated, club_of
from paravent.web.http.transfers import sent_as_a_file, uploaded

router = api_router()

_ZIP = {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}


def _on_one_line(typed: object) -> object:
    return " ".join(typed.split()) if isinstance(typed, str) else typed


def _as_a_path(typed: object) -> object:
    steps = (" ".join(step.split()) for step in typed.split("/")) if isinstance(typed, str) else None
    return typed if steps is None else "/".join(filter(None, steps))


Title = Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE), BeforeValidator(_on_one_line)]
Folder = Annotated[str, Field(max_length=LONGEST_FOLDER), BeforeValidator(_as_a_path)]
Markdown = Annotated[str, Field(max_length=LONGEST_PAGE)]


class NewPage(Shape):
    title: Title
    text: Markdown = ""
    folder: Folder = ""


class EditedPage(Shape):
    title: Title
    text: Markdown
    revision: StrictInt
    """The one that was edited."""


class Typing(Shape):
    base: Markdown
    """The text as it was read, before this change."""
    text: Markdown


class Filing(Shape):
    title: Title | None = None
    folder: Folder | None = None
    removed: bool | None = None


class Imported(BaseModel):
    pages: int
    images: int
    warnings: list[str]


@router.get("/tables/{table_id}/pages", dependencies=BEARER)
async def list_pages(sight: Seated, q: Annotated[str, Query(max_length=1000)] = "") -> list[PageHeading]:
    """For a player: those shared with them, found by what they may read."""
    return sight.binder.headings(q)


@router.post("/tables/{table_id}/pages", dependencies=BEARER)
async def add_page(sight: AsGm, new: NewPage) -> PageView:
    return sight.binder.view_of(sight.gm.binder.add_page(Page.new(new.title, new.text, new.folder)))


@router.get(
    "/tables/{table_id}/pages/export", dependencies=BEARER, response_class=Response, responses={200: _ZIP}
)
async def export_pages(sight: AsGm) -> Response:
    """A zip of Markdown and images, secrets included."""
    contents, files = vault.packing_list(sight.gm.binder), sight.gm.binder.images.files
    return await sent_as_a_file(
        lambda file: vault.write_vault(file, contents, files), sight.table.name, "zip", "application/zip"
    )


@router.post(
    "/tables/{table_id}/pages/import",
    dependencies=BEARER,
    openapi_extra={"requestBody": {"required": True, **_ZIP}},
)
async def import_pages(request: Request, sight: AsGm) -> Imported:
    """A second import updates the same pages. One that changed on both sides is kept twice."""
    club = club_of(request)
    async with uploaded(request, vault.check_vault_size) as file, alone(club):
        binder = club.table(sight.table.id).binder
        read = await asyncio.to_thread(vault.read_vault, file, binder.images.files, binder.images.listed())
        vault.take_in(binder, read)
    return Imported(
        pages=len(read.pages), images=len(read.images), warnings=list(map(sight.say, read.told()))
    )


@router.get("/tables/{table_id}/pages/{page_id}", dependencies=BEARER)
async def read_page(sight: Seated, page_id: str) -> PageView:
    return sight.binder.page(page_id)


@router.put("/tables/{table_id}/pages/{page_id}", dependencies=BEARER)
async def replace_page(sight: AsGm, page_id: str, edited: EditedPage) -> PageView:
    return sight.binder.view_of(
        sight.gm.binder.replace_page(page_id, edited.revision, edited.title, edited.text)
    )


@router.post("/tables/{table_id}/pages/{page_id}/text", dependencies=BEARER)
async def type_into_page(sight: AsGm, page_id: str, typing: Typing) -> PageView:
    """Whatever was saved since `base` was read stays too. Sending it twice changes nothing more."""
    return sight.binder.view_of(sight.gm.binder.type_into(page_id, typing.base, typing.text))


@router.patch("/tables/{table_id}/pages/{page_id}", dependencies=BEARER)
async def file_page(sight: AsGm, page_id: str, filing: Filing) -> PageView:
    """Renames it, moves it, removes it or brings it back."""
    return sight.binder.view_of(
        sight.gm.binder.file_page(page_id, filing.title, filing.folder, filing.removed)
    )
