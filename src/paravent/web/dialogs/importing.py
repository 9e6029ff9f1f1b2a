"""The dialog that reads a file, shows what it holds or all its problems, and offers one command."""

from typing import Literal

from fastapi import Request
from pydantic import Base64Bytes, Field

from paravent.engine.codec import encode
from paravent.engine.forms import is_blank
from paravent.files import spreadsheets
from paravent.files.characters import find_conversion, read_character
from paravent.files.defaults import differences
from paravent.files.documents import LARGEST_FILE, Document, read_document, require_game
from paravent.files.house_rules import read_rules
from paravent.files.names import label_of
from paravent.language import InvalidInputError, fold
from paravent.language.files import BadFileError, decode_text
from paravent.table.commands import Reference, Values
from paravent.table.creating import problems_of
from paravent.table.editing import readable
from paravent.table.prompts import field_specs
from paravent.table.sight import Sight
from paravent.table.sight.forms import field_views
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.sheets import render_draft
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

    def draw(self, request: Request, sight: Sight) -> Contents:
        contents: Contents = {"largest": LARGEST_FILE, "kind": None, "problems": [], "fields": []}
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
        return [*field_views(sight, field_specs(conversion.form(sight.world.rules, sheet)), self._choices)]

    @property
    def _choices(self) -> Values:
        return {name: value for name, value in self.values.items() if not is_blank(value)}

    def _character(self, sight: Sight, document: Document) -> Contents:
        game, rules = sight.table.game, sight.world.rules
        if document.game is game:
            found = read_character(document, rules)
        else:
            found = read_character(document, document.game.rules_type()).converted(game, rules, self._choices)
        role, character = found.role if sight.seat.is_gm else "player", found.character
        parts = {"sheet": encode(character.sheet), "vitals": encode(character.vitals)}
        return {
            "kind": "character",
            "found": found,
            "source": document.game,
            "doubts": found.doubts,
            "objections": problems_of(game, rules, character) if role == "player" else [],
            "preview": render_draft(sight, character.sheet),
            "command": {"type": "create_character", "name": found.name, "role": role, **parts},
        }

    def _spreadsheet(self, sight: Sight, text: str) -> Contents:
        _require_gm(sight)
        game, rules = sight.table.game, sight.world.rules
        table = self.table and spreadsheets.find_table(game, self.table)
        imported = spreadsheets.read_spreadsheet(game, rules, text, table)
        command: Values
        if imported.table == spreadsheets.CREATURES:
            known = set(sight.table.state.bestiary)
            models = [{"name": name, "sheet": sheet} for name, sheet in imported.rows.items()]
            command = {"type": "set_bestiary", "add": models}
        else:
            known = {fold(row.name) for row in getattr(rules, imported.table)}
            command = {"type": "set_rules", "changes": differences(imported.added_to(game, rules), rules)}
        return {
            "kind": "rows",
            "listed": imported.table,
            "added": [name for name in imported.rows if fold(name) not in known],
            "replaced": [name for name in imported.rows if fold(name) in known],
            "doubts": imported.doubts,
            "command": command,
        }


def _house_rules(sight: Sight, document: Document) -> Contents:
    _require_gm(sight)
    game, now = sight.table.game, encode(sight.world.rules)
    require_game(document.game, game)
    changes = differences(read_rules(document), sight.world.rules)
    return {
        "kind": "rules",
        "changes": [
            (label_of(game, name), readable(game, (now[name],)), readable(game, (value,)))
            for name, value in changes.items()
        ],
        "doubts": (),
        "command": {"type": "set_rules", "changes": changes},
    }


def _require_gm(sight: Sight) -> None:
    if not sight.seat.is_gm:
        raise InvalidInputError(t("import-gm-only"))
