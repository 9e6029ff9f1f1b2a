"""PDFs to print. Tables are read on the event loop, and Typst runs in a thread."""

from collections import Counter
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from paravent.engine import Game
from paravent.engine.forms import unknown_name
from paravent.engine.registry import find_game
from paravent.engine.world import AnyCharacter
from paravent.language import InvalidInputError, Language
from paravent.language.folding import slug
from paravent.printing import gm_screen_pdf, sheet_pdf, stat_blocks_pdf
from paravent.printing.words import t
from paravent.table.encounters import find_encounter
from paravent.table.errors import NotFoundError
from paravent.table.newcomers import MOST_CHARACTERS, models
from paravent.table.sight import Sight
from paravent.web.access import AsGm, Seated, language_of
from paravent.web.guards import GuardedRoute

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


async def _pdf(name: str, draw: Callable[..., bytes], *arguments: object) -> Response:
    disposition = f'attachment; filename="{quote(slug(name) or "paravent")}.pdf"'
    document = await run_in_threadpool(draw, *arguments)
    return Response(document, media_type="application/pdf", headers={"content-disposition": disposition})


async def _blank_sheet(game: Game, rules: Any, language: Language) -> Response:
    name = f"{game.id} {t('print-sheet').render(language)}"
    return await _pdf(name, sheet_pdf, game, rules, None, "", language)


async def _screen(game: Game, rules: Any, language: Language) -> Response:
    return await _pdf(f"{game.id} {t('print-screen').render(language)}", gm_screen_pdf, game, rules, language)


def _game(game_id: str) -> Game:
    try:
        return find_game(game_id)
    except InvalidInputError as error:
        raise NotFoundError(error.text) from None


@router.get("/rules/{game_id}/sheet.pdf")
async def usual_blank_sheet(request: Request, game_id: str) -> Response:
    game = _game(game_id)
    return await _blank_sheet(game, game.rules_type(), language_of(request))


@router.get("/rules/{game_id}/screen.pdf")
async def usual_screen(request: Request, game_id: str) -> Response:
    game = _game(game_id)
    return await _screen(game, game.rules_type(), language_of(request))


@router.get("/tables/{table_id}/sheet.pdf")
async def blank_sheet(sight: Seated) -> Response:
    return await _blank_sheet(sight.table.game, sight.world.rules, sight.language)


@router.get("/tables/{table_id}/screen.pdf")
async def screen(sight: AsGm) -> Response:
    return await _screen(sight.table.game, sight.world.rules, sight.language)


@router.get("/tables/{table_id}/characters/{character_id}/sheet.pdf")
async def character_sheet(sight: Seated, character_id: str) -> Response:
    character, name = sight.own_character(character_id), sight.name(character_id)
    return await _pdf(name, sheet_pdf, sight.table.game, sight.world.rules, character, name, sight.language)


@router.get("/tables/{table_id}/stat-blocks.pdf")
async def stat_blocks(sight: AsGm, encounter: str | None = None) -> Response:
    """Those of a saved encounter, or else of the foes at the table."""
    if encounter is None:
        foes = (each for each in sight.overview().characters if each.role == "foe")
        title, fighters = sight.table.name, [(each.name, sight.world[each.id]) for each in foes]
    elif saved := find_encounter(sight.table.state, encounter):
        title, fighters = saved, _fighters(sight, saved)
    else:
        raise NotFoundError(unknown_name(encounter, list(sight.table.state.encounters)))
    game, rules = sight.table.game, sight.world.rules
    return await _pdf(title, stat_blocks_pdf, game, rules, fighters, title, sight.language)


def _fighters(sight: Sight, encounter: str) -> list[tuple[str, AnyCharacter]]:
    game, state = sight.table.game, sight.table.state
    known, counts = models(game, state), Counter[str]()
    for group in state.encounters[encounter]:
        counts[group.model] += group.count
    if counts.total() > MOST_CHARACTERS:
        raise InvalidInputError(t("too-many-cards", most=MOST_CHARACTERS))
    fighters = []
    for model, count in counts.items():
        if model not in known:
            raise NotFoundError(unknown_name(model, list(known)))
        name = sight.say(game.messages.term(known[model]["name"]))
        character = game.character(model, known[model]["sheet"], known[model].get("vitals"))
        fighters += [(f"{name} {number}" if count > 1 else name, character) for number in range(1, count + 1)]
    return fighters
