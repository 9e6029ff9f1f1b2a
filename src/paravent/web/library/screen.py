"""A library's own screen, where the tables' dialogs open as they do at a table."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from paravent.engine.powers.drafting import power_lists
from paravent.table.differences.labels import field_label
from paravent.table.errors import UnknownTokenError
from paravent.table.library.stock import FOES, lists_of
from paravent.web.http.access import club_of, token_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.library.api import game_named, library_sight
from paravent.web.library.shelves import Shelf
from paravent.web.rendering import page
from paravent.web.screens.log import LOG_STEP, log_of
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


@router.get("/library/{game_id}")
async def library_screen(
    request: Request,
    game_id: str,
    listed: Annotated[str, Query(alias="list")] = FOES,
    search: Annotated[str, Query(max_length=200)] = "",
    overwrite: bool = False,
    depth: Annotated[int, Query(ge=1, le=100_000)] = LOG_STEP,
    back: Annotated[str | None, Query(alias="table")] = None,
) -> Response:
    club = club_of(request)
    if not club.door.is_host(token_of(request)):
        raise UnknownTokenError(t("needs-gm-link"))
    game = game_named(game_id)
    sight, listed = library_sight(request, club, game), listed if listed in lists_of(game) else FOES
    library, (to_undo, to_redo) = sight.gm.library, sight.reversible()
    kept = library.kept()
    counts = Counter(each.listed for each in kept)
    return page(
        request,
        "library/screen.html",
        game=game,
        table=sight.overview(),
        library=library,
        lists={each: (field_label(game, each), counts[each]) for each in lists_of(game)},
        power_lists=power_lists(game),
        listed=listed,
        search=search,
        # A search goes through every list.
        shelf=Shelf.of([each for each in kept if search or each.listed == listed], search),
        overwrite=overwrite,
        way_back=next((each for each in club.listings() if each.id == back), None),
        to_undo=to_undo,
        to_redo=to_redo,
        **log_of(sight, depth),
    )
