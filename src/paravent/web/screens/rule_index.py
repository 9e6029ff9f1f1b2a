"""A game's rule index: as Paravent applies it, or as one table plays it."""

from collections import defaultdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from paravent.engine import Game
from paravent.engine.powers.drafting import power_lists
from paravent.engine.registry import all_games, find_game
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.summaries import Cell, Stat
from paravent.language import InvalidInputError
from paravent.table.differences.labels import field_label, value_label
from paravent.table.errors import NotFoundError
from paravent.web.http.access import language_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.visits import rules_for, visit_of
from paravent.web.rendering import page
from paravent.web.screens.rule_search import governed_fields, matching_rules
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


def _shown(game: Game, value: Any, field: str) -> Cell:
    match value:
        case bool():
            return t("house-yes" if value else "house-no")
        case int():
            return value
        case str():
            return value_label(game, value, field)
        case (first, *_) if hasattr(first, "name"):
            return tuple(game.messages.term(row.name) for row in value)
        case ():
            return "—"
    return t("altered")


def _own_values(game: Game, rules: Any) -> dict[str, list[Stat]]:
    """By rule, what these house rules say where they differ from the usual ones."""
    usual, values = game.rules_type(), defaultdict(list)
    for name, rule in governed_fields(game):
        if (value := getattr(rules, name)) != getattr(usual, name):
            listed = offered(rules, name) if isinstance(value, tuple) else value
            if name in power_lists(game):
                listed = tuple(row for row in listed if row not in getattr(usual, name))
            values[rule].append(Stat(field_label(game, name), _shown(game, listed, name)))
    return dict(values)


@router.get("/rules/{game_id}")
async def rule_index(
    request: Request, game_id: str, q: Annotated[str, Query(max_length=1000)] = ""
) -> Response:
    try:
        game = find_game(game_id)
    except InvalidInputError as error:
        raise NotFoundError(error.text) from None
    visit = visit_of(request)
    house_rules = rules_for(game, visit)
    return page(
        request,
        "rules.html",
        game=game,
        games=all_games(),
        rules=matching_rules(game, q, language_of(request)),
        query=q,
        visit=visit,
        panels=list(game.reference(house_rules)),
        own_values=_own_values(game, house_rules),
    )
