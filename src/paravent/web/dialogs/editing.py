"""The editor of a sheet or of the house rules."""

from typing import Any, Literal

from fastapi import Request

from paravent.engine.codec import InvalidDataError, decode
from paravent.language import Text
from paravent.table.changes import diff
from paravent.table.commands import Reference, Values
from paravent.table.sight import Sight
from paravent.table.state import Profile
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.editor import layout
from paravent.web.words import t


class EditDraft(Draft):
    """Of a character or, without one, of the house rules."""

    dialog: Literal["edit"]
    character: Reference | None = None
    original: Values | None = None
    """As it was when the editor opened, so that only what the GM changed is sent."""
    edited: Values | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, document = sight.table.game, sight.table.state.document
        command: dict[str, Any] = {"type": "set_rules"}
        shapes, stored = {"rules": game.rules_type}, {"rules": document["rules"]}
        if self.character:
            command = {"type": "edit", "character": self.character}
            sheet_type = type(sight.own_character(self.character).sheet)
            shapes = {"profile": Profile, "sheet": sheet_type, "vitals": game.vitals_type}
            stored = document["characters"][self.character]
        original, edited = self.original or stored, self.edited or stored
        problems: dict[str, Text] = {}
        for part, shape in shapes.items():
            try:
                decode(shape, edited.get(part), f"edited.{part}")
            except InvalidDataError as error:
                problems |= error.problems
        changes = (
            diff(original, edited) if self.character else diff(original.get("rules"), edited.get("rules"))
        )
        command["changes"] = {".".join(map(str, each.path)): each.after[0] for each in changes if each.after}
        return {
            "draft": self.model_copy(update={"original": original, "edited": edited}),
            "parts": [
                layout(
                    game, sight.world.rules, shape, edited.get(part), f"edited.{part}", t(f"editor-{part}")
                )
                for part, shape in shapes.items()
            ],
            "problems": problems,
            "command": command,
        }
