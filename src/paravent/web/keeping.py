"""The host's page for backups and whole tables as files, and the backups taken during play."""

import asyncio
import logging
from contextlib import closing
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.exceptions import HTTPException

from paravent.engine.registry import all_games
from paravent.table.archive import LARGEST_FILE, read_archive, write_archive
from paravent.table.backups import Backups, Occasion
from paravent.table.club import Club, listings
from paravent.table.errors import NotFoundError, StorageError
from paravent.table.restoring import read_backup
from paravent.web.access import Hosting
from paravent.web.api import BEARER, REFUSALS, OpenedTable
from paravent.web.downloads import download
from paravent.web.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.words import t

BACKUP_INTERVAL = 600
_FILE = {"content": {"application/gzip": {"schema": {"type": "string", "format": "binary"}}}}

pages = APIRouter(route_class=GuardedRoute, include_in_schema=False)
api = APIRouter(prefix="/api/v1", route_class=GuardedRoute, responses=REFUSALS, dependencies=BEARER)


async def back_up_during_play(club: Club) -> None:
    saved = club.writes
    while club.backups:
        await asyncio.sleep(BACKUP_INTERVAL)
        if (writes := club.writes) != saved:
            try:
                await asyncio.to_thread(club.backups.take, Occasion.PLAY)
                saved, club.backup_failure = writes, None
            except StorageError as error:
                club.backup_failure = error.text
                logging.getLogger(__name__).warning(error.message("fr"))


def _backups(club: Club) -> Backups:
    if club.backups is None:
        raise NotFoundError(t("not-found"))
    return club.backups


@api.get("/tables/{table_id}/export", response_class=Response, responses={200: _FILE})
async def export_table(club: Hosting, table_id: str) -> Response:
    """The whole table, secrets included, as one file."""
    name = club.table(table_id).name
    return download(await asyncio.to_thread(club.export, table_id), name, "paravent")


@api.post("/import", openapi_extra={"requestBody": {"required": True, **_FILE}})
async def import_table(request: Request, club: Hosting) -> OpenedTable:
    """Adds an exported table beside the others."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > LARGEST_FILE:
            raise HTTPException(413)
    table = club.adopt(await asyncio.to_thread(read_archive, bytes(data)))
    return OpenedTable(id=table.id, invite=club.door.invite(table))


@pages.get("/data")
async def data_page(
    request: Request, club: Hosting, backup: Annotated[str | None, Query()] = None
) -> Response:
    backups, held = _backups(club), []
    if backup:
        with closing(await asyncio.to_thread(read_backup, backups.find(backup).file)) as past:
            held = listings(past)
    return page(
        request,
        "data.html",
        games={game.id: game for game in all_games()},
        tables=club.listings(),
        folder=backups.database.parent,
        backups=backups.listed(),
        opened=backup,
        held=held,
        failure=club.backup_failure,
    )


@pages.post("/data/backups")
async def back_up_now(club: Hosting) -> dict[str, str]:
    backup = await asyncio.to_thread(_backups(club).take, Occasion.REQUEST)
    club.backup_failure = None
    return {"name": backup.name}


@pages.post("/data/backups/{name}/restore")
async def restore(club: Hosting, name: str) -> dict[str, str]:
    # All on the event loop, so that no command falls between the safety copy and the restore.
    club.restore(_backups(club).find(name).file)
    return {"name": name}


@pages.post("/data/backups/{name}/tables/{table_id}")
async def recover_table(club: Hosting, name: str, table_id: str) -> dict[str, str]:
    """One table as it was then, as a copy beside today's."""
    file = _backups(club).find(name).file

    def exported() -> bytes:
        with closing(read_backup(file)) as past:
            return write_archive(past, table_id)

    return {"id": club.adopt(await asyncio.to_thread(lambda: read_archive(exported()))).id}


@pages.delete("/data/tables/{table_id}")
async def delete_table(club: Hosting, table_id: str) -> dict[str, str]:
    club.delete(table_id)
    return {"id": table_id}
