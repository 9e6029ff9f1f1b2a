"""The GM's screen and the player's. A live update fetches the same page again, and patches it in."""

from dataclasses import replace
from heapq import merge
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from paravent.table.commands.creating import reservations
from paravent.table.errors import NotFoundError, UnknownTokenError
from paravent.table.seats import EVERYONE, Seat
from paravent.table.sight import Sight
from paravent.table.sight.views import CardView, FightView, TableView
from paravent.table.words import t as table_words
from paravent.web.api.alerts import doorstep
from paravent.web.http.access import AsGm, club_of, seat_cookie, sight_of, token_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.screens.search import search
from paravent.web.screens.sheets import render_sheet
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

LOG_STEP = 20
CARDS_WHILE_PLAYING = 3
Depth = Annotated[int, Query(ge=1, le=100_000)]
Panel = Literal["sheet", "bestiary", "rules", "notes", "player"]
PlayerTab = Literal["play", "sheet", "log"]


def _log(sight: Sight, overview: TableView, depth: int) -> dict[str, Any]:
    """Newest first, whether it waits or not. Only what waits for this very seat stays on top."""
    entries = [card for card in sight.entries(max(sight.last_seq - depth, 0), depth)[::-1] if not card.void]
    own = [card for card in overview.pending if card.awaits_you and sight.seat.is_gm]
    others = [card for card in overview.pending[::-1] if card not in own]
    cards = [*own, *merge(entries, others, key=lambda card: card.at, reverse=True)]
    return {"cards": cards, "deeper": depth + LOG_STEP if sight.last_seq > depth else None}


def _character_panel(sight: Sight, overview: TableView, character_id: str | None) -> dict[str, Any]:
    character = next((each for each in overview.characters if each.id == character_id), None)
    has_draft = bool(sight.seat.drafts.get("creation", {}).get("values"))
    if character is None:
        return {"character": None, "has_draft": has_draft}
    is_unapproved = sight.own_profile(character.id).unapproved
    return {
        "character": character,
        "has_draft": has_draft,
        "objections": reservations(sight.table.game, sight.world.rules, sight.world[character.id])
        if is_unapproved
        else [],
        "favourites": sight.favourites(character.id),
        "offers": sight.offers(character.id),
        "moves": sight.moves(character.id),
        "sheet": lambda: render_sheet(sight, character.id),
    }


def _asking(sight: Sight, overview: TableView) -> CardView | None:
    """The prompt that rises on a phone: the fight's before any other, since everyone waits for it."""
    own = [card for card in overview.pending if card.prompts]
    return max(own, key=lambda card: sight.has_the_floor(card.id), default=None)


def _acting(fight: FightView, selected: str | None) -> str | None:
    """Whose moves the GM is offered: the active fighter's or, failing one, the selected one's."""
    standing = [fighter.id for fighter in fight.fighters if fighter.standing]
    return fight.active or (selected if selected in standing else next(iter(standing), None))


@router.get("/tables/{table_id}")
async def gm_screen(
    request: Request,
    table_id: str,
    selected: str | None = None,
    panel: Panel = "sheet",
    depth: Depth = LOG_STEP,
    q: Annotated[str, Query(max_length=1000)] = "",
    removed: Literal["all"] | None = None,
) -> Response:
    try:
        sight = sight_of(request, table_id, token_of(request, table_id))
    except UnknownTokenError:
        raise UnknownTokenError(t("needs-gm-link")) from None
    if not sight.seat.is_gm:
        return RedirectResponse(f"/play/{table_id}", 303)
    overview = sight.overview()
    if removed:
        overview = overview.model_copy(update={"removed": sight.removed()})
    if selected not in sight.world.characters:
        selected = (overview.fight and overview.fight.active) or next(
            (each.id for each in overview.characters), None
        )
    acting = _acting(overview.fight, selected) if overview.fight else None
    if sight.table.game.has_forecasts and (overview.fight or panel == "bestiary"):
        request.app.state.forecasts.workers.warm_up(overview.game)
    to_undo, to_redo = sight.reversible()
    return page(
        request,
        "gm.html",
        game=sight.table.game,
        table=overview,
        acting=acting,
        acting_moves=sight.moves(acting) if acting else [],
        foe_models=sight.gm.foe_models(),
        panel=panel,
        bestiary=sight.gm.bestiary,
        house_rules=sight.world.rules,
        query=q,
        found=search(sight, q, selected),
        connected=request.app.state.hub.connected(table_id),
        backup_failure=club_of(request).backup_failure,
        door=doorstep(request, sight.table),
        to_reveal=sight.latest_secret(),
        to_undo=to_undo,
        to_redo=to_redo,
        **_log(sight, overview, depth),
        **_character_panel(sight, overview, selected),
    )


@router.get("/play/{table_id}")
async def player_screen(
    request: Request, table_id: str, tab: PlayerTab = "play", depth: Depth = LOG_STEP
) -> Response:
    sight = sight_of(request, table_id, request.cookies.get(seat_cookie(table_id)))
    return _player_page(request, sight, tab, depth, is_preview=False)


@router.get("/tables/{table_id}/as/{character_id}")
async def player_preview(
    request: Request, gm: AsGm, character_id: str, tab: PlayerTab = "play", depth: Depth = LOG_STEP
) -> Response:
    """The very page that a character's player sees, or would see."""
    if character_id not in gm.world.characters and character_id != EVERYONE:
        raise NotFoundError(table_words("no-such-character"))
    seat = gm.table.holder(character_id) or Seat(EVERYONE, "", character_id)
    # A player's notes are not the GM's to read.
    return _player_page(request, replace(gm, seat=replace(seat, notes="")), tab, depth, is_preview=True)


def _player_page(request: Request, sight: Sight, tab: PlayerTab, depth: int, is_preview: bool) -> Response:
    overview = sight.overview()
    return page(
        request,
        "player.html",
        game=sight.table.game,
        table=overview,
        tab=tab,
        asking=_asking(sight, overview),
        is_preview=is_preview,
        **_log(sight, overview, depth if tab == "log" else CARDS_WHILE_PLAYING),
        **_character_panel(sight, overview, overview.seat.character),
    )
