"""Templates, and the few helpers that they share."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from datetime import date, datetime
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any, get_args
from urllib.parse import urlencode
from zlib import crc32

from babel.dates import format_date
from babel.numbers import format_decimal
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup, escape

from paravent.engine import common
from paravent.engine.places.layout import MOST_PLACES
from paravent.engine.registry import all_games
from paravent.engine.world.clock import moment
from paravent.engine.world.frozen import Morale
from paravent.files.spreadsheets import table_labels
from paravent.language import Language, Messages, Signed, Text, fold, percent, write
from paravent.table.naming import stem
from paravent.table.seats import EVERYONE, PARTY_ONLY
from paravent.table.sight.views import FieldView, SeatView, TableView
from paravent.table.words import t as table_words
from paravent.web.http.access import club_of, is_on_this_computer, language_of, token_of
from paravent.web.screens.roster import Roster
from paravent.web.words import t

THEME_COOKIE = "paravent-theme"
_as_json = json.JSONEncoder(ensure_ascii=False).encode
_EDITS = (
    *(
        "edit",
        "set_rules",
        "set_bestiary",
        "import_lists",
        "save_encounter",
        "save_check",
        "add_character",
        "add_foes",
        "generate",
    ),
    *("set_places", "pin_place", "set_portrait", "set_counter", "remind", "hide_characters", "borrow"),
)
_FOLDER = Path(__file__).parent


def data(name: str, value: object) -> Markup:
    """A `data-NAME` attribute that holds JSON, which is how markup tells the scripts what a button does."""
    return Markup(f'data-{name}="{escape(_as_json(value))}"')


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="/static/icons.svg#{}"/></svg>').format(
        name
    )


def setting(prefix: str, field: FieldView, value: object) -> dict[str, object]:
    """The changes to a draft that give a field this value."""
    return {f"{prefix}.{name}": None for name in field.clears} | {f"{prefix}.{field.name}": value}


def has_real_dice(table: TableView, character_id: str | None) -> bool:
    """Whether this seat would be asked for that character's dice."""
    if table.seat.real_dice == PARTY_ONLY:
        return any(each.id == character_id and each.role == "player" for each in table.characters)
    return bool(table.seat.real_dice)


def image_address(table_id: str, seat: SeatView, image_id: str, size: str, stamp: str = "") -> str:
    """One browser can hold several seats' cookies, so an image says whose it is too."""
    role = "display" if seat.id == EVERYONE else None
    query = urlencode({name: x for name, x in {"size": size, "as": role, "v": stamp}.items() if x})
    return f"/api/v1/tables/{table_id}/images/{image_id}?{query}"


@lru_cache(maxsize=1024)
def monogram(name: str) -> tuple[str, int]:
    """Two letters, or one and its number, and which of eight inks they are in."""
    words = re.findall(r"\w+", name) or ["?"]
    last = words[-1][:2] if words[-1].isdecimal() else words[-1][0]
    letters = words[0][0] + last if words[1:] else words[0][:2]
    return letters.title() if not words[1:] else letters.upper(), crc32(stem(name).encode()) % 8


def open_page(page_id: str, scene: str = "page") -> dict[str, str | None]:
    """The changes to the GM's address that put it in the centre, fight or no fight."""
    return {"page": page_id, "folder": None, "scene": scene, "fight_scene": scene}


def in_runs(cards: Iterable[Any]) -> Iterator[list[Any]]:
    """Three edits or more in a row are one run, of which only the latest is in view."""
    for are_edits, alike in groupby(cards, lambda card: card.type in _EDITS):
        run = list(alike)
        yield from [run] if are_edits and len(run) >= 3 else ([card] for card in run)


def speaker(messages: Messages, say: Callable[[Text], str]) -> Callable[..., str]:
    plain = cache(lambda name: say(messages(name)))
    return lambda name, /, **values: say(messages(name, **values)) if values else plain(name)


def _local(stamp: str) -> datetime:
    return datetime.fromisoformat(stamp).astimezone()


class _FixedEnvironment(Environment):
    """Its globals are set once. Jinja chains them in case they change, which slows every import."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}


@cache
def environment(language: Language) -> Environment:
    """One for each language, so that macros can speak without being handed a context."""
    games = PrefixLoader({game.id: FileSystemLoader(game.folder / "templates") for game in all_games()})
    jinja = _FixedEnvironment(
        loader=ChoiceLoader([FileSystemLoader(_FOLDER / "templates"), games]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    say = partial(write, language=language)
    jinja.globals.update(
        language=language,
        say=say,
        t=speaker(t, say),
        common=speaker(common, say),
        table_words=speaker(table_words, say),
        signed=lambda number: say(Signed(number)),
        percent=partial(percent, language=language),
        data=data,
        icon=icon,
        setting=setting,
        decimal=lambda number, digits=1: format_decimal(round(number, digits), locale=language),
        spreadsheet_labels=table_labels,
        moment=lambda clock: say(moment(clock)),
        free=lambda characters: [
            x for x in characters if x.role == "player" and not x.player and x.severity != "dead"
        ],
        roster_of=Roster,
        in_runs=in_runs,
        open_page=open_page,
        image_address=image_address,
        monogram=monogram,
        morales=get_args(Morale),
        most_places=MOST_PLACES,
        has_real_dice=has_real_dice,
        by_id=lambda things: {thing.id: thing for thing in things},
        today=date.today,
        day=lambda stamp: format_date(_local(stamp), "long", locale=language),
        game_ids=[game.id for game in all_games()],
        styled_games=[game.id for game in all_games() if (game.folder / "static" / "game.css").exists()],
    )
    jinja.filters.update(fold=fold, local=_local)
    return jinja


def macros(template: str, language: Language) -> Any:
    return environment(language).get_template(template).module


def page(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    theme = request.cookies.get(THEME_COOKIE)
    defaults = {
        "game": None,
        "edition": club_of(request).edition,
        "may_quit": is_on_this_computer(request) and club_of(request).door.is_host(token_of(request)),
        "theme": theme if theme in ("light", "dark") else None,
    }
    html = environment(language_of(request)).get_template(template).render(defaults | context)
    return HTMLResponse(html, status)
