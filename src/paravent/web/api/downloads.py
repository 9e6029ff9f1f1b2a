"""A table's characters, house rules, equipment and creatures, as files to keep."""

from collections.abc import Iterable

from fastapi import APIRouter, Response

from paravent.engine import Values
from paravent.engine.sheets.naming import ready_made
from paravent.files import spreadsheets
from paravent.files.characters import CharacterFile, Secrets
from paravent.files.house_rules import write_rules
from paravent.files.names import label_of
from paravent.language import slug
from paravent.table.sight import Sight
from paravent.web.dialogs.editing import HouseRulesDraft
from paravent.web.http.access import AsGm, Seated
from paravent.web.http.guards import GuardedRoute
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

_MEDIA_TYPES = {
    "toml": "application/toml",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(content: str | bytes, name: str, extension: str) -> Response:
    disposition = f'attachment; filename="{slug(name) or "paravent"}.{extension}"'
    return Response(content, media_type=_MEDIA_TYPES[extension], headers={"content-disposition": disposition})


@router.get("/tables/{table_id}/characters/{character_id}/sheet.toml")
async def character_file(sight: Seated, character_id: str) -> Response:
    table, at_table = sight.table, sight.own_character(character_id)
    # The file goes without the house rules, so it counts wounds by the book.
    character = table.game.under_new_rules(sight.world.rules, table.game.rules_type(), at_table)
    profile, has_advanced = sight.own_profile(character_id), sight.has_advanced(character_id)
    secrets = Secrets.of(profile) if sight.seat.is_gm else Secrets()
    file = CharacterFile(table.game, profile.name, character, profile.role, has_advanced, secrets=secrets)
    return download(file.toml(), profile.name, "toml")


@router.get("/tables/{table_id}/house-rules.toml")
async def house_rules_file(sight: AsGm) -> Response:
    return _rules_file(sight, sight.world.rules)


@router.post("/tables/{table_id}/house-rules.toml")
async def typed_house_rules_file(sight: AsGm, draft: HouseRulesDraft) -> Response:
    return _rules_file(sight, draft.typed_rules(sight))


@router.get("/tables/{table_id}/lists/{listed}.csv")
async def spreadsheet(sight: AsGm, listed: str) -> Response:
    return _list_file(sight, sight.world.rules, listed)


@router.post("/tables/{table_id}/lists/{listed}.csv")
async def typed_spreadsheet(sight: AsGm, listed: str, draft: HouseRulesDraft) -> Response:
    return _list_file(sight, draft.typed_rules(sight), listed)


@router.get("/tables/{table_id}/lists/{listed}.xlsx")
async def workbook(sight: AsGm, listed: str) -> Response:
    game, rules = sight.table.game, sight.world.rules
    table = spreadsheets.find_table(game, listed)
    content = spreadsheets.write_workbook(game, rules, table, _creatures(sight, rules), sight.language)
    return download(content, f"{sight.say(label_of(game, table))} {game.id}", "xlsx")


@router.post("/tables/{table_id}/lists.xlsx")
async def typed_workbook(sight: AsGm, draft: HouseRulesDraft) -> Response:
    game = sight.table.game
    content = spreadsheets.write_workbook(game, draft.typed_rules(sight), None, (), sight.language)
    return download(content, f"{sight.say(t('workbook-name'))} {game.id}", "xlsx")


def _creatures(sight: Sight, rules: object) -> Iterable[Values]:
    """Until the GM has creatures, the game's own show how to fill it in."""
    game = sight.table.game
    return [vars(model) for model in sight.gm.bestiary.values()] or ready_made(
        game, rules, game.foes
    ).values()


def _rules_file(sight: Sight, rules: object) -> Response:
    name = f"{sight.say(label_of(sight.table.game, 'rules'))} {sight.table.name}"
    return download(write_rules(sight.table.game, rules), name, "toml")


def _list_file(sight: Sight, rules: object, listed: str) -> Response:
    game = sight.table.game
    table = spreadsheets.find_table(game, listed)
    if table == spreadsheets.CREATURES:
        content = spreadsheets.write_creatures(game, _creatures(sight, rules), sight.language)
    else:
        content = spreadsheets.write_equipment(game, rules, table, sight.language)
    return download(content, f"{sight.say(label_of(game, table))} {game.id}", "csv")
