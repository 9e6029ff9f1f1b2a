"""The dialog that reads a file, shows what it holds or all its problems, and offers one command."""

import re
from pathlib import PurePath
from typing import Literal

from fastapi import Request
from pydantic import Base64Bytes, Field

from paravent.engine.actions.forms import is_blank
from paravent.engine.sheets.codec import encode
from paravent.files.characters import Secrets, find_conversion, read_character
from paravent.files.documents import LARGEST_FILE, Document, read_document, require_game
from paravent.files.house_rules import adopting, doubts_in, read_rules
from paravent.files.library import adding
from paravent.language import InvalidInputError
from paravent.language.files import BadFileError, decode_text
from paravent.table.commands.creating import problems_of
from paravent.table.commands.house.house_rules import SetRulesCommand
from paravent.table.commands.shapes import Values
from paravent.table.differences.comparing import differences
from paravent.table.differences.labels import told
from paravent.table.sight import Sight
from paravent.web.dialogs.draft import Contents
from paravent.web.dialogs.importing.lists import ListsDraft
from paravent.web.screens.sheets import render_draft
from paravent.web.words import t

_LISTS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".md", ".markdown")
_NAMES_ITS_GAME = re.compile(r"^[ \t\"]*(?:game|jeu|format)[ \t\xa0\"]*=", re.MULTILINE | re.IGNORECASE)


class ImportDraft(ListsDraft):
    gm_only = False
    reads_a_text = True
    dialog: Literal["import"]
    filename: str = ""
    content: Base64Bytes | None = None
    pasted: str | None = None
    """Cells of a spreadsheet, in place of a file."""
    values: Values = Field(default_factory=dict)
    """The choices of a conversion."""
    arrives_as: Literal["new", "played", "foe"] | None = None
    """The GM's to say. By default, as the file does."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        contents: Contents = {"largest": LARGEST_FILE, "kind": None, "problems": [], "fields": []}
        contents["consequences"] = []
        try:
            if self.content is None:
                return contents | (self._lists(sight, self.pasted) if self.pasted else {})
            if _holds_lists(self.filename, self.content):
                return contents | self._lists(sight, self.content)
            document = read_document(decode_text(self.content, LARGEST_FILE))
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

    def _lists(self, sight: Sight, content: bytes | str) -> Contents:
        _require_gm(sight)
        return {"kind": "lists", **self.preview(sight, content, PurePath(self.filename).stem)}


def _holds_lists(filename: str, content: bytes) -> bool:
    """A text editor may add `.txt` to the name of any file."""
    if filename.lower().endswith(".txt"):
        return not _NAMES_ITS_GAME.search(decode_text(content, LARGEST_FILE))
    return filename.lower().endswith(_LISTS)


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
