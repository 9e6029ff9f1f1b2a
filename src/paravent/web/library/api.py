"""Each game's library, for whoever holds the host key. Every change is an entry of its log."""

import asyncio
from typing import Annotated, Any

from fastapi import Body, Request, Response

from paravent.engine import Game, common
from paravent.engine.registry import find_game
from paravent.files.library import check_library_size, read_library, write_library
from paravent.language import InvalidInputError
from paravent.language.files import BadFileError
from paravent.table.club import Club
from paravent.table.commands.dispatch import read_command
from paravent.table.commands.library.stocking import Keeping, RowsByList
from paravent.table.errors import NotFoundError, TooLargeError
from paravent.table.seats import GM
from paravent.table.sight import Sight
from paravent.table.sight.library import contents_of
from paravent.table.sight.views import CardView
from paravent.table.tokens import new_id
from paravent.web.api.downloads import download
from paravent.web.api.routing import BEARER, api_router
from paravent.web.http.access import Hosting, language_of
from paravent.web.http.aside import carry_out
from paravent.web.http.transfers import uploaded
from paravent.web.words import t

_MOST_TOLD = 5
_FILE = {"content": {"application/toml": {"schema": {"type": "string", "format": "binary"}}}}

router = api_router()


def game_named(game_id: str) -> Game:
    try:
        return find_game(game_id)
    except InvalidInputError as error:
        raise NotFoundError(error.text) from None


def library_sight(request: Request, club: Club, game: Game) -> Sight:
    library = club.library(game)
    # Kept for the error handlers, which name fields in the game's own words.
    request.state.sight = sight = Sight(library, library.seats[GM], language_of(request))
    return sight


async def _send(request: Request, club: Club, game: Game, **command: Any) -> CardView:
    checked = await asyncio.to_thread(read_command, {"id": new_id(), **command})
    return await carry_out(request, library_sight(request, club, game), checked)


@router.get("/library/{game_id}", dependencies=BEARER)
async def read_entries(club: Hosting, game_id: str) -> dict[str, list[dict[str, Any]]]:
    """Its `foes`, and its rows of each list of the house rules."""
    return contents_of(club, game_named(game_id))


@router.post("/library/{game_id}", dependencies=BEARER)
async def add_entries(
    request: Request, club: Hosting, game_id: str, entries: Annotated[RowsByList, Body()]
) -> dict[str, list[dict[str, Any]]]:
    """Each takes the place of its namesake. All are kept, or none."""
    await _send(request, club, game := game_named(game_id), type="stock", add=entries)
    return contents_of(club, game)


@router.delete("/library/{game_id}/{listed}/{entry:path}", dependencies=BEARER)
async def remove_entry(request: Request, club: Hosting, game_id: str, listed: str, entry: str) -> CardView:
    return await _send(request, club, game_named(game_id), type="stock", remove={listed: [entry]})


@router.post("/library/{game_id}/keep", dependencies=BEARER)
async def keep_from_a_table(request: Request, club: Hosting, game_id: str, keeping: Keeping) -> CardView:
    """With the rows that they name. The table does not change."""
    return await _send(request, club, game_named(game_id), type="keep", **keeping.model_dump())


@router.get("/library/{game_id}/export", dependencies=BEARER, response_class=Response, responses={200: _FILE})
async def export_library(request: Request, club: Hosting, game_id: str) -> Response:
    game = game_named(game_id)
    content = await asyncio.to_thread(write_library, game, contents_of(club, game))
    return download(content, f"{t('library').render(language_of(request))} {game.id}", "toml")


@router.post(
    "/library/{game_id}/import",
    dependencies=BEARER,
    openapi_extra={"requestBody": {"required": True, **_FILE}},
)
async def import_library(request: Request, club: Hosting, game_id: str, overwrite: bool = False) -> CardView:
    """Adds what an exported library holds. Namesakes stay as they are, unless `overwrite` is true."""
    game = game_named(game_id)
    async with uploaded(request, lambda size: check_library_size(size, TooLargeError)) as file:
        try:
            _, entries = await asyncio.to_thread(read_library, file.read(), game)
        except BadFileError as error:
            raise InvalidInputError(common("invalid-data", problems=error.problems[:_MOST_TOLD])) from None
    return await _send(request, club, game, type="stock", add=entries, overwrite=overwrite)
