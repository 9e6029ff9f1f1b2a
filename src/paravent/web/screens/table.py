"""The GM's screen and the player's. A live update fetches the same page again, and patches it in."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from paravent.table.commands.creating import reservations
from paravent.table.errors import NotFoundError, UnknownTokenError
from paravent.table.seats import EVERYONE, Seat
from paravent.table.sight import Sight
from paravent.table.sight.telling.recap import is_a_new_evening
from paravent.table.sight.views import CardView, FightView, OfferView, TableView
from paravent.table.words import t as table_words
from paravent.web.api.alerts import doorstep
from paravent.web.binder.desk import Desk
from paravent.web.http.access import AsGm, club_of, seat_cookie, sight_of, token_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.screens.log import LOG_STEP, log_of
from paravent.web.screens.search import search
from paravent.web.screens.sheets import render_sheet
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

CARDS_WHILE_PLAYING = 3
Depth = Annotated[int, Query(ge=1, le=100_000)]
Scene = Literal["page", "editor", "picture", "log"]
Panel = Literal["sheet", "bestiary", "rules", "notes", "player"]


class PlayerView(BaseModel):
    """A phone shows one `tab`. A `wide` page has columns, with a `panel` in the last."""

    tab: Literal["play", "sheet", "log"] = "play"
    wide: bool = False
    panel: Literal["sheet", "journal", "notes"] = "sheet"
    words: str = Field(default="", max_length=200)
    """Looked for in the journal."""
    depth: int = Field(default=LOG_STEP, ge=1, le=100_000)


def _moves(sight: Sight, character_id: str) -> list[OfferView]:
    return sight.recall(("moves", character_id), lambda: sight.moves(character_id))


def _until_a_change(sight: Sight, *key: Hashable, caller: Callable[[], str]) -> str:
    """A call block for a part of a page that a roll leaves as it was. `key` names all else that it reads."""
    return sight.recall(key, caller)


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
        # Each chance costs a trial of its rule, so only those on show are worked out.
        "favourites": partial(sight.favourites, character.id),
        "offers": partial(sight.offers, character.id),
        "moves": _moves(sight, character.id),
        "sheet": lambda: render_sheet(sight, character.id),
    }


def _asking(sight: Sight, overview: TableView) -> CardView | None:
    """The prompt that rises on a phone: the fight's before any other, since everyone waits for it."""
    own = [card for card in overview.pending if card.prompts]
    return max(own, key=lambda card: sight.has_the_floor(card.id), default=None)


def _occasions(sight: Sight, overview: TableView) -> list[str]:
    """What a player is wanted for. A turn keeps its name while its blow waits, so that it calls only once."""
    wanted = [prompt.id for card in overview.pending for prompt in card.prompts]
    fight, own = overview.fight, overview.seat.character
    if fight and own:
        may_declare = fight.simultaneous and any(
            x.id == own and x.may_act and x.actions for x in fight.fighters
        )
        if fight.active == own or may_declare:
            wanted.append(f"turn-{fight.round}-{sight.scene[own].lap}")
    return wanted


def _acting(table: TableView, fight: FightView, selected: str | None) -> str | None:
    """Whose moves the GM is offered. Where all act at once, the heroes with no phone come in turn."""
    standing = [fighter.id for fighter in fight.fighters if fighter.standing]
    undeclared = [x.id for x in fight.fighters if x.standing and x.may_act and x.actions]
    spoken_for = {each.id for each in table.characters if each.role == "player" and not each.player}
    wanted = [id for id in undeclared if id == selected] + [id for id in undeclared if id in spoken_for]
    return fight.active or next(
        iter(wanted), selected if selected in standing else next(iter(standing), None)
    )


@router.get("/tables/{table_id}")
async def gm_screen(
    request: Request,
    table_id: str,
    selected: str | None = None,
    panel: Panel = "sheet",
    depth: Depth = LOG_STEP,
    q: Annotated[str, Query(max_length=1000)] = "",
    removed: Literal["all"] | None = None,
    unfolded: Annotated[str, Query(max_length=200)] = "",
    hands_off: bool = False,
    page_id: Annotated[str | None, Query(alias="page")] = None,
    folder: Annotated[str | None, Query(max_length=600)] = None,
    scene: Scene = "page",
    fight_scene: Scene = "log",
) -> Response:
    try:
        sight = sight_of(request, table_id, token_of(request, table_id))
    except UnknownTokenError:
        raise UnknownTokenError(t("needs-gm-link")) from None
    if not sight.seat.is_gm:
        return RedirectResponse(f"/play/{table_id}", 303)
    if sight.table.is_library:
        return RedirectResponse(f"/library/{sight.table.game.id}", 303)
    overview = sight.overview()
    if removed:
        overview = overview.model_copy(update={"removed": sight.removed()})
    if selected not in sight.world.characters:
        selected = (overview.fight and overview.fight.active) or next(
            (each.id for each in overview.characters), None
        )
    acting = _acting(overview, overview.fight, selected) if overview.fight else None
    if sight.table.game.has_forecasts and (overview.fight or panel == "bestiary"):
        request.app.state.forecasts.workers.warm_up(overview.game)
    to_undo, to_redo = sight.reversible()
    return page(
        request,
        "gm.html",
        game=sight.table.game,
        table=overview,
        acting=acting,
        acting_moves=_moves(sight, acting) if acting else [],
        foe_models=sight.gm.foe_models(),
        panel=panel,
        unfolded=unfolded,
        hands_off=hands_off,
        desk=Desk(sight, page_id, folder),
        scene=fight_scene if overview.fight else scene,
        changed_at=sight.changed_at,
        bestiary=sight.gm.bestiary,
        library=sight.gm.library,
        house_rules=sight.world.rules,
        query=q,
        found=search(sight, q, selected),
        connected=request.app.state.hub.connected(table_id),
        backup_failure=club_of(request).backup_failure,
        door=doorstep(request, sight.table),
        to_reveal=sight.latest_secret(),
        to_undo=to_undo,
        to_redo=to_redo,
        until_a_change=partial(_until_a_change, sight),
        **log_of(sight, depth),
        **_character_panel(sight, overview, selected),
    )


@router.get("/play/{table_id}")
async def player_screen(request: Request, table_id: str, view: Annotated[PlayerView, Query()]) -> Response:
    sight = sight_of(request, table_id, request.cookies.get(seat_cookie(table_id)))
    return _player_page(request, sight, view, is_preview=False)


@router.get("/tables/{table_id}/as/{character_id}")
async def player_preview(
    request: Request, gm: AsGm, character_id: str, view: Annotated[PlayerView, Query()]
) -> Response:
    """The very page that a character's player sees, or would see."""
    if character_id not in gm.world.characters and character_id != EVERYONE:
        raise NotFoundError(table_words("no-such-character"))
    seat = gm.table.holder(character_id) or Seat(EVERYONE, "", character_id)
    # A player's notes are not the GM's to read.
    return _player_page(request, replace(gm, seat=replace(seat, notes="")), view, is_preview=True)


def _player_page(request: Request, sight: Sight, view: PlayerView, is_preview: bool) -> Response:
    overview, recaps = sight.overview(), sight.recall("recaps", sight.binder.recaps)
    return page(
        request,
        "player.html",
        game=sight.table.game,
        table=overview,
        tab=view.tab,
        wide=view.wide,
        panel=view.panel,
        occasions=_occasions(sight, overview),
        met_earlier=sight.met_earlier,
        words=view.words,
        handouts=partial(sight.binder.headings, view.words),
        pictures=sight.binder.pictures,
        last_time=next(iter(recaps), None) if recaps and is_a_new_evening(sight) else None,
        asking=_asking(sight, overview),
        is_preview=is_preview,
        until_a_change=partial(_until_a_change, sight),
        **log_of(sight, view.depth if view.wide or view.tab == "log" else CARDS_WHILE_PLAYING),
        **_character_panel(sight, overview, overview.seat.character),
    )
