"""Whole tables, exported and imported. What is slow runs in a thread, or in short steps."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

from fastapi import Request, Response

from paravent.table.club import Club
from paravent.table.storage.archive import Archive, check_file_size, read_archive
from paravent.table.table import Table
from paravent.web.api.routing import BEARER, api_router
from paravent.web.api.tables import OpenedTable
from paravent.web.http.access import Hosting
from paravent.web.http.transfers import sent_as_a_file, uploaded

_FILE = {"content": {"application/gzip": {"schema": {"type": "string", "format": "binary"}}}}
_turns = WeakKeyDictionary[Club, asyncio.Lock]()


router = api_router()


@router.get("/tables/{table_id}/export", dependencies=BEARER, response_class=Response, responses={200: _FILE})
async def export_table(club: Hosting, table_id: str) -> Response:
    """The whole table, secrets included, as one file."""
    name = club.table(table_id).name
    return await sent_as_a_file(
        lambda file: club.export_to(file, table_id), name, "paravent", "application/gzip"
    )


@router.post("/import", dependencies=BEARER, openapi_extra={"requestBody": {"required": True, **_FILE}})
async def import_table(request: Request, club: Hosting) -> OpenedTable:
    """Adds an exported table beside the others."""
    async with uploaded(request, check_file_size) as file:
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
