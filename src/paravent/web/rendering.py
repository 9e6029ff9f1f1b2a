"""Templates, and the few helpers that they share."""

import json
from collections.abc import Callable
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Any, get_args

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
from paravent.table.seats import PARTY_ONLY
from paravent.table.sight.views import FieldView, TableView
from paravent.table.words import t as table_words
from paravent.web.http.access import club_of, language_of
from paravent.web.screens.roster import Roster
from paravent.web.words import t

THEME_COOKIE = "paravent-theme"
_as_json = json.JSONEncoder(ensure_ascii=False).encode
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


def speaker(messages: Messages, say: Callable[[Text], str]) -> Callable[..., str]:
    plain = cache(lambda name: say(messages(name)))
    return lambda name, /, **values: say(messages(name, **values)) if values else plain(name)


def _local(stamp: str) -> datetime:
    return datetime.fromisoformat(stamp).astimezone()


@cache
def environment(language: Language) -> Environment:
    """One for each language, so that macros can speak without being handed a context."""
    games = PrefixLoader({game.id: FileSystemLoader(game.folder / "templates") for game in all_games()})
    jinja = Environment(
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
        morales=get_args(Morale),
        most_places=MOST_PLACES,
        has_real_dice=has_real_dice,
        by_id=lambda things: {thing.id: thing for thing in things},
        day=lambda stamp: format_date(_local(stamp), "long", locale=language),
        game_ids=[game.id for game in all_games()],
        styled_games=[game.id for game in all_games() if (game.folder / "static" / "game.css").exists()],
    )
    jinja.filters.update(fold=fold, local=_local)
    return jinja


def page(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    theme = request.cookies.get(THEME_COOKIE)
    defaults = {
        "game": None,
        "edition": club_of(request).edition,
        "theme": theme if theme in ("light", "dark") else None,
    }
    html = environment(language_of(request)).get_template(template).render(defaults | context)
    return HTMLResponse(html, status)
