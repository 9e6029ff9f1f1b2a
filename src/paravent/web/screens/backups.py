"""The host's page for backups and whole tables. What is slow runs in a thread, or in short steps."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from datetime import datetime
from tempfile import TemporaryFile
from typing import IO, Annotated, Any
from weakref import WeakKeyDictionary

from babel.dates import format_date
from fastapi import APIRouter, Query, Request, Response

from paravent.engine.registry import all_games
from paravent.language import Language, Text
from paravent.table.club import Club
from paravent.table.commands.shapes import Name, Shape
from paravent.table.errors import ConflictError, NotFoundError, StorageError
from paravent.table.storage.archive import Archive, check_file_size, read_archive, stored_archive
from paravent.table.storage.backups import Backup, Backups, Occasion
from paravent.table.storage.listing import Listing, listings
from paravent.table.storage.restoring import read_backup
from paravent.table.table import Table
from paravent.table.tokens import digest
from paravent.table.words import t as table_words
from paravent.web.api.downloads import download
from paravent.web.api.tables import BEARER, REFUSALS, OpenedTable
from paravent.web.http.access import Hosting, language_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.words import t

_FILE = {"content": {"application/gzip": {"schema": {"type": "string", "format": "binary"}}}}
_turns = WeakKeyDictionary[Club, asyncio.Lock]()

pages = APIRouter(route_class=GuardedRoute, include_in_schema=False)
api = APIRouter(prefix="/api/v1", route_class=GuardedRoute, responses=REFUSALS, dependencies=BEARER)


class Renaming(Shape):
    name: Name


@api.patch("/tables/{table_id}")
async def rename_table(club: Hosting, table_id: str, renaming: Renaming) -> Listing:
    club.rename(table_id, renaming.name)
    return next(table for table in club.listings() if table.id == table_id)


@api.get("/tables/{table_id}/export", response_class=Response, responses={200: _FILE})
async def export_table(club: Hosting, table_id: str) -> Response:
    """The whole table, secrets included, as one file."""
    name = club.table(table_id).name
    return download(await asyncio.to_thread(club.export, table_id), name, "paravent")


@api.post("/import", openapi_extra={"requestBody": {"required": True, **_FILE}})
async def import_table(request: Request, club: Hosting) -> OpenedTable:
    """Adds an exported table beside the others."""
    async with _uploaded(request) as file:
        table = await _adopt(club, await asyncio.to_thread(read_archive, file))
    return OpenedTable(id=table.id, invite=club.door.invite(table))


@pages.get("/data")
async def data_page(
    request: Request, club: Hosting, backup: Annotated[str | None, Query()] = None
) -> Response:
    backups = _backups(club)
    listed = backups.listed()
    opened = next((each for each in listed if each.name == backup), None)
    return page(
        request,
        "data.html",
        games={game.id: game for game in all_games()},
        tables=club.listings(),
        folder=backups.database.parent,
        backups=listed,
        opened=opened,
        inside=await _look_inside(club, opened, language_of(request)) if opened else None,
        warnings=club.warnings,
        can_back_up=club.backup_failure is None,
    )


@pages.post("/data/backups")
async def back_up_now(club: Hosting) -> None:
    await asyncio.to_thread(club.back_up, Occasion.REQUEST)


@pages.delete("/data/backups/{name}")
async def delete_backup(club: Hosting, name: str) -> dict[str, str]:
    _backups(club).delete(name)
    return {"name": name}


@pages.post("/data/backups/{name}/restore")
async def restore(club: Hosting, name: str, losses: str | None = None) -> dict[str, str]:
    """`losses` is the digest of those that the page listed."""
    async with _opened(_backups(club).find(name)) as past, _alone(club):
        # On the event loop, so that no command falls between the list, the safety copy and the restore.
        if losses and losses != _digest(club.losses(past)):
            raise ConflictError(t("losses-changed"))
        club.restore(past)
    return {"name": name}


@pages.post("/data/backups/{name}/tables/{table_id}")
async def recover_table(request: Request, club: Hosting, name: str, table_id: str) -> dict[str, str]:
    """One table as it was then, as a dated copy beside today's."""
    backup = _backups(club).find(name)
    async with _opened(backup) as past:
        archive = await asyncio.to_thread(stored_archive, past, table_id)
        return {"id": (await _adopt(club, archive, _dated(backup.taken, language_of(request)))).id}


@pages.delete("/data/tables/{table_id}")
async def delete_table(club: Hosting, table_id: str, backup: bool = True) -> dict[str, str]:
    """The page offers to do without a backup only when none can be written."""
    async with _alone(club):
        with club.deleting(table_id):
            if backup:
                await asyncio.to_thread(club.back_up, Occasion.DELETION)
    return {"id": table_id}


def _backups(club: Club) -> Backups:
    if club.backups is None:
        raise NotFoundError(t("not-found"))
    return club.backups


def _dated(taken: datetime, language: Language) -> str:
    local = taken.astimezone()
    remark = t("dated-copy", day=format_date(local, "medium", locale=language), time=f"{local:%H:%M}")
    return f" {remark.render(language)}"


async def _look_inside(club: Club, backup: Backup, language: Language) -> dict[str, Any]:
    try:
        async with _opened(backup) as past:
            losses = await asyncio.to_thread(club.losses, past)
            told = [loss.render(language) for loss in losses]
            return {"tables": listings(past), "losses": told, "digest": _digest(losses)}
    except StorageError as error:
        return {"problem": error.text}


def _digest(losses: list[Text]) -> str:
    return digest("\n".join(loss.render("fr") for loss in losses))


async def _adopt(club: Club, archive: Archive, remark: str = "") -> Table:
    """`Club.adopt`, with the other tables playing on between batches."""
    async with _alone(club):
        table_id, batches = club.prepare(club.named_apart(archive, remark)), iter(archive.batches)
        while batch := await asyncio.to_thread(next, batches, None):
            club.extend(table_id, batch)
        return club.unveil(table_id)


@asynccontextmanager
async def _alone(club: Club) -> AsyncIterator[None]:
    """Imports, deletions and restores take turns, and each sweeps up after itself."""
    async with _turns.setdefault(club, asyncio.Lock()):
        try:
            yield
        finally:
            while club.sweep_a_little():
                await asyncio.sleep(0)


@asynccontextmanager
async def _opened(backup: Backup) -> AsyncIterator[sqlite3.Connection]:
    with ExitStack() as stack:
        yield await asyncio.to_thread(stack.enter_context, read_backup(backup.file))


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
