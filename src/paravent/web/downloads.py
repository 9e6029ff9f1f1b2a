"""A table's characters, house rules, equipment and creatures, as files to keep."""

from fastapi import APIRouter, Response

from paravent.files import spreadsheets
from paravent.files.characters import CharacterFile
from paravent.files.house_rules import write_rules
from paravent.files.names import label_of
from paravent.language import slug
from paravent.web.access import AsGm, Seated
from paravent.web.guards import GuardedRoute

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

_MEDIA_TYPES = {"toml": "application/toml", "csv": "text/csv", "paravent": "application/gzip"}


def download(content: str | bytes, name: str, extension: str) -> Response:
    disposition = f'attachment; filename="{slug(name) or "paravent"}.{extension}"'
    return Response(content, media_type=_MEDIA_TYPES[extension], headers={"content-disposition": disposition})


@router.get("/tables/{table_id}/characters/{character_id}/sheet.toml")
async def character_file(sight: Seated, character_id: str) -> Response:
    table, character, name = sight.table, sight.own_character(character_id), sight.name(character_id)
    role, has_advanced = table.state.profiles[character_id].role, bool(table.log.ledger(character_id))
    return download(CharacterFile(table.game, name, character, role, has_advanced).toml(), name, "toml")


@router.get("/tables/{table_id}/house-rules.toml")
async def house_rules_file(gm: AsGm) -> Response:
    name = f"{gm.say(label_of(gm.table.game, 'rules'))} {gm.table.name}"
    return download(write_rules(gm.table.game, gm.world.rules), name, "toml")


@router.get("/tables/{table_id}/lists/{listed}.csv")
async def spreadsheet(gm: AsGm, listed: str) -> Response:
    game = gm.table.game
    table = spreadsheets.find_table(game, listed)
    if table == spreadsheets.CREATURES:
        # Until the GM has creatures, the game's own show how to fill it in.
        models = [vars(model) for model in gm.table.state.bestiary.values()] or game.foes.values()
        content = spreadsheets.write_creatures(game, models, gm.language)
    else:
        content = spreadsheets.write_equipment(game, gm.world.rules, table, gm.language)
    return download(content, f"{gm.say(label_of(game, table))} {game.id}", "csv")
