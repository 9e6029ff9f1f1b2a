"""Whole tables, exported and imported. What is slow runs in a thread, or in short steps."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from tempfile import TemporaryFile
from typing import IO
from weakref import WeakKeyDictionary

from fastapi import Request, Response

from paravent.table.club import Club
from paravent.table.errors import StorageError
from paravent.table.storage.archive import Archive, check_file_size, read_archive
from paravent.table.table import Table
from paravent.table.words import t as table_words
from paravent.web.api.downloads import download
from paravent.web.api.routing import BEARER, api_router
from paravent.web.api.tables import OpenedTable
from paravent.web.http.access import Hosting

_FILE = {"content": {"application/gzip": {"schema": {"type": "string", "format": "binary"}}}}
_turns = WeakKeyDictionary[Club, asyncio.Lock]()


router = api_router()


@router.get("/tables/{table_id}/export", dependencies=BEARER, response_class=Response, responses={200: _FILE})
async def export_table(club: Hosting, table_id: str) -> Response:
    """The whole table, secrets included, as one file."""
    name = club.table(table_id).name
    return download(await asyncio.to_thread(club.export, table_id), name, "paravent")


@router.post("/import", dependencies=BEARER, openapi_extra={"requestBody": {"required": True, **_FILE}})
async def import_table(request: Request, club: Hosting) -> OpenedTable:
    """Adds an exported table beside the others."""
    async with _uploaded(request) as file:
        table = await adopt(club, await asyncio.to_thread(read_archive, file))
    return OpenedTable(id=table.id, invite=club.door.invite(table))


async def adopt(club: Club, archive: Archive, remark: str = "") -> Table:
    """`Club.adopt`, with the other tables playing on between batches."""
    async with alone(club):
        table_id, batches = club.prepare(club.named_apart(archive, remark)), iter(archive.batches)
        while batch := await asyncio.to_thread(next, batches, None):
            club.extend(table_id, batch)
        return club.unveil(table_id)


@asynccontextmanager
async def alone(club: Club) -> AsyncIterator[None]:
    """Imports, deletions and restores take turns, and each sweeps up after itself."""
    async with _turns.setdefault(club, asyncio.Lock()):
        try:
            yield
        finally:
            while club.sweep_a_little():
                await asyncio.sleep(0)


@asynccontextmanager
async def _uploaded(request: Request) -> AsyncIterator[IO[bytes]]:
    with ExitStack() as stack:
        try:
            file = stack.enter_context(TemporaryFile())
            async for chunk in request.stream():
                check_file_size(file.tell() + len(chunk))
                file.write(chunk)
            file.flush()
        except OSError as error:
            raise StorageError(table_words("cannot-save", cause=error.strerror)) from error
        yield file
