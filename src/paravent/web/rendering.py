"""Templates, and the few helpers that they share."""

import json
from collections.abc import Callable
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Any

from babel.dates import format_date
from babel.numbers import format_decimal
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from paravent.engine import common
from paravent.engine.registry import all_games
from paravent.engine.world.clock import moment
from paravent.files.spreadsheets import table_labels
from paravent.language import Language, Messages, Signed, Text, fold, percent, write
from paravent.table.sight.views import FieldView
from paravent.table.words import t as table_words
from paravent.web.http.access import club_of, language_of
from paravent.web.words import t

THEME_COOKIE = "paravent-theme"
_FOLDER = Path(__file__).parent


def data(name: str, value: object) -> Markup:
    """A `data-NAME` attribute that holds JSON, which is how markup tells the scripts what a button does."""
    return Markup('data-{}="{}"').format(name, json.dumps(value, ensure_ascii=False))


def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="/static/icons.svg#{}"/></svg>').format(
        name
    )


def setting(prefix: str, field: FieldView, value: object) -> dict[str, object]:
    """The changes to a draft that give a field this value."""
    return {f"{prefix}.{name}": None for name in field.clears} | {f"{prefix}.{field.name}": value}


def speaker(messages: Messages, say: Callable[[Text], str]) -> Callable[..., str]:
    return lambda name, /, **values: say(messages(name, **values))


def _local(stamp: str) -> datetime:
    return datetime.fromisoformat(stamp).astimezone()


@cache
def environment(language: Language) -> Environment:
    """One for each language, so that macros can speak without being handed a context."""
    games = PrefixLoader({game.id: FileSystemLoader(game.folder / "templates") for game in all_games()})
    jinja = Environment(
        loader=ChoiceLoader([FileSystemLoader(_FOLDER / "templates"), games]),
        autoescape=True,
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
