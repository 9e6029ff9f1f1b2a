"""The editors of a sheet and of the house rules."""

from dataclasses import dataclass
from typing import Any, Literal

from fastapi import Request

from paravent.engine.codec import InvalidDataError, decode, encode
from paravent.language import Text
from paravent.table.changes import diff
from paravent.table.commands import Reference, Values
from paravent.table.editing import readable
from paravent.table.sight import Sight
from paravent.table.state import Profile
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.editor import Node, layout
from paravent.web.words import t


def _problems(shape: Any, data: object, place: str) -> dict[str, Text]:
    try:
        decode(shape, data, place)
    except InvalidDataError as error:
        return dict(error.problems)
    return {}


def _changes(original: Values, edited: Values) -> Values:
    """Only what the GM changed is sent, so that whatever happened meanwhile stands."""
    return {".".join(map(str, each.path)): each.after[0] for each in diff(original, edited) if each.after}


class EditDraft(Draft):
    dialog: Literal["edit"]
    character: Reference
    original: Values | None = None
    edited: Values | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, sheet = sight.table.game, sight.own_character(self.character).sheet
        shapes = {"profile": Profile, "sheet": type(sheet), "vitals": game.vitals_type}
        stored = {part: sight.table.state.document["characters"][self.character][part] for part in shapes}
        original, edited = self.original or stored, self.edited or stored
        parts: list[Node] = []
        problems: dict[str, Text] = {}
        for part, shape in shapes.items():
            place, label = f"edited.{part}", t(f"editor-{part}")
            parts.append(layout(game, sight.world.rules, shape, edited.get(part), place, label))
            problems |= _problems(shape, edited.get(part), place)
        return {
            "draft": self.model_copy(update={"original": original, "edited": edited}),
            "parts": parts,
            "problems": problems,
            "command": {"type": "edit", "character": self.character, "changes": _changes(original, edited)},
        }


@dataclass(frozen=True)
class Setting:
    node: Node
    default: Any
    default_label: object


class HouseRulesDraft(Draft):
    dialog: Literal["house-rules"]
    original: Values | None = None
    rules: Values | None = None
    unfolded: str | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, stored = sight.table.game, sight.table.state.document["rules"]
        original, rules = self.original or stored, self.rules or stored
        defaults = encode(game.rules_type())
        sections: dict[str, list[Setting]] = {rule.section: [] for rule in game.rules.values()}
        for node in layout(
            game, sight.world.rules, game.rules_type, rules, "rules", t("editor-rules")
        ).children:
            default = defaults[node.path.removeprefix("rules.")]
            setting = Setting(node, default, readable(game, (default,)))
            sections[node.rule.section if node.rule else "table"].append(setting)
        return {
            "draft": self.model_copy(update={"original": original, "rules": rules}),
            "sections": {section: settings for section, settings in sections.items() if settings},
            "problems": _problems(game.rules_type, rules, "rules"),
            "command": {"type": "set_rules", "changes": _changes(original, rules)},
        }
