"""Tables: listing, opening, reading and renaming them."""

from fastapi import Request

from paravent.engine.registry import find_game
from paravent.language import InvalidInputError
from paravent.table.binder.demo import with_scenario
from paravent.table.club import Listing
from paravent.table.commands.library.moving import with_the_rules_of
from paravent.table.commands.newcomers import demo_state
from paravent.table.commands.shapes import Label, Name, Reference, Shape
from paravent.table.sight.views import TableView
from paravent.table.storage.binder_lines import Arriving
from paravent.web.api.routing import BEARER, api_router
from paravent.web.api.seats import Invite
from paravent.web.http.access import Hosting, Seated, language_of
from paravent.web.words import t

router = api_router()


class NewTable(Shape):
    game: Reference
    name: Name
    demo: bool = False
    scenario: bool = True
    """Whether a demo table comes with one."""
    rules_from: Label | None = None
    """The id of a table of the same game, whose house rules it starts with."""


class OpenedTable(Invite):
    id: str


class Renaming(Shape):
    name: Name


@router.get("/tables", dependencies=BEARER)
async def list_tables(club: Hosting) -> list[Listing]:
    return club.listings()


@router.post("/tables", dependencies=BEARER)
async def open_table(request: Request, club: Hosting, new: NewTable) -> OpenedTable:
    game = find_game(new.game)
    state, binder = demo_state(game, language_of(request)) if new.demo else None, list[Arriving]()
    if state and new.scenario:
        state, binder = with_scenario(game, state, language_of(request))
    if new.rules_from and new.demo:
        raise InvalidInputError(t("demo-has-its-rules"))
    if new.rules_from:
        state = with_the_rules_of(club.table(new.rules_from), game)
    table = club.create(game, new.name, state, binder)
    return OpenedTable(id=table.id, invite=club.door.invite(table))


@router.get("/tables/{table_id}", dependencies=BEARER)
async def read_table(sight: Seated) -> TableView:
    return sight.overview()


@router.patch("/tables/{table_id}", dependencies=BEARER)
async def rename_table(club: Hosting, table_id: str, renaming: Renaming) -> Listing:
    club.rename(table_id, renaming.name)
    return next(table for table in club.listings() if table.id == table_id)
