"""The host's page for backups and whole tables. What is slow runs in a thread, or in short steps."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from datetime import datetime
from typing import Annotated, Any

from babel.dates import format_date
from fastapi import APIRouter, Query, Request, Response

from paravent.engine.registry import all_games
from paravent.language import Language, Text
from paravent.table.club import Club
from paravent.table.errors import ConflictError, NotFoundError, StorageError
from paravent.table.storage.archive import stored_archive
from paravent.table.storage.backups import Backup, Backups, Occasion
from paravent.table.storage.listing import listings
from paravent.table.storage.restoring import read_backup
from paravent.table.tokens import digest
from paravent.web.api.archives import adopt, alone
from paravent.web.http.access import Hosting, language_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


@router.get("/data")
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


@router.post("/data/backups")
async def back_up_now(club: Hosting) -> None:
    await asyncio.to_thread(club.back_up, Occasion.REQUEST)


@router.delete("/data/backups/{name}")
async def delete_backup(club: Hosting, name: str) -> dict[str, str]:
    _backups(club).delete(name)
    return {"name": name}


@router.post("/data/backups/{name}/restore")
async def restore(club: Hosting, name: str, losses: str | None = None) -> dict[str, str]:
    """`losses` is the digest of those that the page listed."""
    async with _opened(_backups(club).find(name)) as past, alone(club):
        # On the event loop, so that no command falls between the list, the safety copy and the restore.
        if losses and losses != _digest(club.losses(past)):
            raise ConflictError(t("losses-changed"))
        club.restore(past)
    return {"name": name}


@router.post("/data/backups/{name}/tables/{table_id}")
async def recover_table(request: Request, club: Hosting, name: str, table_id: str) -> dict[str, str]:
    """One table as it was then, as a dated copy beside today's."""
    backup = _backups(club).find(name)
    async with _opened(backup) as past:
        archive = await asyncio.to_thread(stored_archive, past, table_id, _backups(club).images)
        return {"id": (await adopt(club, archive, _dated(backup.taken, language_of(request)))).id}


@router.delete("/data/tables/{table_id}")
async def delete_table(club: Hosting, table_id: str, backup: bool = True) -> dict[str, str]:
    """The page offers to do without a backup only when none can be written."""
    async with alone(club):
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


@asynccontextmanager
async def _opened(backup: Backup) -> AsyncIterator[sqlite3.Connection]:
    with ExitStack() as stack:
        yield await asyncio.to_thread(stack.enter_context, read_backup(backup.file))
