"""PDFs to print. Tables are read on the event loop, and the rest is done in a thread, one PDF at a time."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from paravent.engine import Game
from paravent.engine.actions.forms import unknown_name
from paravent.engine.registry import find_game
from paravent.engine.world.frozen import AnyCharacter
from paravent.language import InvalidInputError, Language
from paravent.language.folding import slug
from paravent.printing import gm_screen_pdf, sheet_pdf, stat_blocks_pdf
from paravent.printing.scenario import Leaf, scenario_pdf
from paravent.printing.words import t
from paravent.table.binder.markup import links_in
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.sight.telling.cast import Cast
from paravent.table.sight.telling.views import PageView
from paravent.web.http.access import AsGm, Seated, language_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.limits import TooManyError

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

MOST_WAITING, MOST_PRINTED_PAGES = 20, 200
_press, _waiting = ThreadPoolExecutor(1), set[Future[bytes]]()


async def _pdf(name: str, draw: Callable[..., bytes], *arguments: object) -> Response:
    disposition = f'attachment; filename="{quote(slug(name) or "paravent")}.pdf"'
    if len(_waiting) >= MOST_WAITING:
        raise TooManyError(t("press-busy", most=MOST_WAITING), wait=5)
    _waiting.add(job := _press.submit(draw, *arguments))
    try:
        document = await asyncio.wrap_future(job)
    finally:
        _waiting.remove(job)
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
    return await _blank_sheet(sight.table.game, sight.rules, sight.language)


@router.get("/tables/{table_id}/screen.pdf")
async def screen(sight: AsGm) -> Response:
    return await _screen(sight.table.game, sight.world.rules, sight.language)


@router.get("/tables/{table_id}/characters/{character_id}/sheet.pdf")
async def character_sheet(sight: Seated, character_id: str) -> Response:
    character, name = sight.own_character(character_id), sight.name(character_id)
    game, secrets = sight.table.game, sight.seat.is_gm and character_id in sight.world.foes
    rules, face = sight.world.rules, _face(sight, character_id)
    return await _pdf(name, sheet_pdf, game, rules, character, name, sight.language, secrets, face)


def _face(sight: Sight, character_id: str) -> bytes | None:
    with suppress(NotFoundError):
        return sight.binder.content(sight.binder.image(sight.binder.portrait_of(character_id) or ""), "face")
    return None


@router.get("/tables/{table_id}/stat-blocks.pdf")
async def stat_blocks(sight: AsGm, encounter: str | None = None) -> Response:
    """Those of a saved encounter, or else of the foes at the table."""
    if encounter is None:
        foes = (each for each in sight.overview().characters if each.role == "foe")
        title, fighters = sight.table.name, [(each.name, sight.world[each.id]) for each in foes]
    elif saved := sight.gm.find_encounter(encounter):
        title, fighters = saved, _fighters(sight, saved)
    else:
        raise NotFoundError(unknown_name(encounter, list(sight.gm.encounters)))
    game, rules = sight.table.game, sight.world.rules
    faces = {name: face for name, each in fighters if each.id and (face := _face(sight, each.id))}
    return await _pdf(title, stat_blocks_pdf, game, rules, fighters, title, sight.language, faces)


@router.get("/tables/{table_id}/scenario.pdf")
async def scenario(sight: AsGm, folder: str = "", page: str | None = None) -> Response:
    """One page, one folder with those in it, or the whole binder."""
    within = (x for x in sight.binder.headings() if f"{x.folder}/".startswith(f"{folder}/".lstrip("/")))
    ids = [page] if page else [each.id for each in within]
    if not 0 < len(ids) <= MOST_PRINTED_PAGES:
        raise InvalidInputError(
            t("too-much-to-print" if ids else "nothing-to-print", most=MOST_PRINTED_PAGES)
        )
    pages, cast = list(map(sight.binder.page, ids)), Cast(sight)
    leaves = [_leaf(sight, cast, each) for each in pages]
    folders = {each.folder for each in pages}
    title = (
        pages[0].title
        if page
        else (len(folders) == 1 and folders.pop().rpartition("/")[2]) or sight.table.name
    )
    game, foes = sight.table.game, cast.foes_in(each.text for each in pages)
    rules = sight.with_the_library().world.rules
    return await _pdf(title, scenario_pdf, game, rules, title, leaves, foes, sight.language)


def _leaf(sight: Sight, cast: Cast, page: PageView) -> Leaf:
    """All that needs the table is looked up now. The images are read in the press's own thread."""
    links, encounters = list(links_in(page.text)), sight.overview().encounters
    images = {x.target: sight.binder.image_in(page, x.target) for x in links if x.is_an_image}
    named = {x.target: cast.find(x.target) for x in links}
    details = {target: encounters[x.id] for target, x in named.items() if x and x.kind == "encounter"}
    read = sight.binder.content

    def file(target: str) -> bytes | None:
        with suppress(NotFoundError):
            return read(image, "phone") if (image := images.get(target)) else None
        return None

    return Leaf(page.title, page.text, file, details)


def _fighters(sight: Sight, encounter: str) -> list[tuple[str, AnyCharacter]]:
    foes = sight.gm.originals(sight.gm.encounters[encounter])
    headcount = Counter(name for group, name, _ in foes for _ in range(group.count))
    numbers = {name: count(1) for name in headcount}
    return [
        (f"{name} {next(numbers[name])}" if headcount[name] > 1 else name, character)
        for group, name, character in foes
        for _ in range(group.count)
    ]
