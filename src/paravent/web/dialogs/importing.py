"""The dialog that reads a file, shows what it holds or all its problems, and offers one command."""

from collections.abc import Mapping
from typing import Any, Literal

from fastapi import Request
from pydantic import Base64Bytes, Field

from paravent.engine import Game
from paravent.engine.actions.forms import is_blank
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.naming import ready_made
from paravent.files import spreadsheets
from paravent.files.characters import Secrets, find_conversion, read_character
from paravent.files.documents import LARGEST_FILE, Document, read_document, require_game
from paravent.files.house_rules import adopting, doubts_in, read_rules
from paravent.files.library import adding
from paravent.language import InvalidInputError
from paravent.language.files import BadFileError, decode_text
from paravent.table.commands.creating import problems_of
from paravent.table.commands.house.house_rules import SetRulesCommand
from paravent.table.commands.shapes import Reference, Values
from paravent.table.differences.comparing import Row, differences
from paravent.table.differences.labels import told
from paravent.table.sight import Sight
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.screens.sheets import render_draft
from paravent.web.words import t

_SPREADSHEETS = (".csv", ".tsv")


class ImportDraft(Draft):
    gm_only = False
    dialog: Literal["import"]
    filename: str = ""
    content: Base64Bytes | None = None
    table: Reference | None = None
    """What a spreadsheet lists. By default, what its headings suggest."""
    values: Values = Field(default_factory=dict)
    """The choices of a conversion."""
    arrives_as: Literal["new", "played", "foe"] | None = None
    """The GM's to say. By default, as the file does."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        contents: Contents = {"largest": LARGEST_FILE, "kind": None, "problems": [], "fields": []}
        contents["consequences"] = []
        contents["is_spreadsheet"] = sight.seat.is_gm and self.filename.lower().endswith(_SPREADSHEETS)
        if self.content is None:
            return contents
        try:
            text = decode_text(self.content, LARGEST_FILE)
            if self.filename.lower().endswith(_SPREADSHEETS):
                return contents | self._spreadsheet(sight, text)
            document = read_document(text)
            if document.get("rules") is not None:
                return contents | _house_rules(sight, document)
            # A refused choice must leave the conversion's form in view.
            contents["fields"] = self._conversion_fields(sight, document)
            return contents | self._character(sight, document)
        except InvalidInputError as error:
            return contents | {
                "problems": error.problems if isinstance(error, BadFileError) else [error.text]
            }

    def _conversion_fields(self, sight: Sight, document: Document) -> list[object]:
        if document.game is sight.table.game:
            return []
        conversion = find_conversion(sight.table.game, document.game)
        sheet = read_character(document, document.game.rules_type()).character.sheet
        return [*sight.fields(conversion.form(sight.world.rules, sheet), self._choices)]

    @property
    def _choices(self) -> Values:
        return {name: value for name, value in self.values.items() if not is_blank(value)}

    def _character(self, sight: Sight, document: Document) -> Contents:
        game, rules = sight.table.game, sight.world.rules
        if document.game is game:
            found = read_character(document, rules)
        else:
            found = read_character(document, document.game.rules_type()).converted(game, rules, self._choices)
        usual = "foe" if found.role == "foe" else "played" if found.played else "new"
        arrives_as = (self.arrives_as or usual) if sight.seat.is_gm else "new"
        character = found.character
        parts = {"sheet": encode(character.sheet), "vitals": encode(character.vitals)}
        command = {"type": "create_character", "name": found.name, **parts}
        if sight.seat.is_gm:
            role = "foe" if arrives_as == "foe" else "player"
            command |= {"role": role, "played": arrives_as == "played", **encode(found.secrets)}
        secrets = differences(encode(Secrets()), encode(found.secrets)) if sight.seat.is_gm else ()
        return {
            "kind": "character",
            "found": found,
            "arrives_as": arrives_as,
            "changes": [told(game, each) for each in secrets],
            "doubts": found.doubts,
            "objections": problems_of(game, rules, character) if arrives_as == "new" else [],
            "preview": render_draft(sight, character.sheet),
            "command": command,
        }

    def _spreadsheet(self, sight: Sight, text: str) -> Contents:
        _require_gm(sight)
        game, rules = sight.table.game, sight.world.rules
        table = self.table and spreadsheets.find_table(game, self.table)
        creatures = [
            *ready_made(game, rules, game.foes).values(),
            *map(vars, sight.gm.bestiary.values()),
        ]
        imported = spreadsheets.read_spreadsheet(game, rules, text, table, creatures)
        if imported.table == spreadsheets.CREATURES:
            known = {x["name"]: encode(game.character("", x["sheet"]).sheet) for x in creatures}
            contents = _creatures(game, known, imported.rows)
        else:
            known = {row.name: row for row in offered(rules, imported.table)}
            contents = _revision(sight, imported.command(rules))
        return contents | {
            "kind": "rows",
            "listed": imported.table,
            "added": [name for name in imported.rows if name not in known],
            "replaced": [name for name in imported.rows if name in known],
            "doubts": imported.doubts,
        }


def _creatures(game: Game, known: Mapping[str, Values], rows: Mapping[str, Mapping[str, Any]]) -> Contents:
    sheets = {name: encode(game.character("", sheet).sheet) for name, sheet in rows.items()}
    changed = (
        x for name in sheets if name in known for x in differences(known[name], sheets[name], (Row(name, 1),))
    )
    return {
        "changes": [told(game, each) for each in changed],
        "command": {
            "type": "set_bestiary",
            "add": [{"name": x, "sheet": sheet} for x, sheet in rows.items()],
        },
    }


def _house_rules(sight: Sight, document: Document) -> Contents:
    _require_gm(sight)
    game = sight.table.game
    require_game(document.game, game)
    wanted = read_rules(document)
    command = (adding if sight.table.is_library else adopting)(game, sight.world.rules, wanted)
    return {"kind": "rules", "doubts": doubts_in(game, wanted), **_revision(sight, command)}


def _revision(sight: Sight, command: SetRulesCommand) -> Contents:
    revision = sight.gm.preview_rules(command)
    return {
        "changes": revision.told,
        "consequences": revision.consequences,
        "command": command.model_dump(exclude={"id"}) if revision.told else None,
    }


def _require_gm(sight: Sight) -> None:
    if not sight.seat.is_gm:
        raise InvalidInputError(t("import-gm-only"))
