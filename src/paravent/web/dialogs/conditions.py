"""The dialogs that say what someone's conditions do, and that put one on them."""

from typing import Annotated, Any, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import common
from paravent.engine.actions.effects import ADD_EFFECT
from paravent.engine.powers.rows import Condition
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.catalogues import offered
from paravent.engine.world.clock import UNITS, duration
from paravent.language import Text, fold
from paravent.table.commands.shapes import Reference
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.words import t as table_words
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.words import t

_LENGTHS = {
    "turn": (1, "turns"),
    "turns": (3, "turns"),
    "minutes": (10, "minutes"),
    "hour": (1, "hours"),
    "day": (1, "days"),
}


class ConditionsDraft(Draft):
    gm_only = False
    dialog: Literal["conditions"]
    character: Reference

    def draw(self, request: Request, sight: Sight) -> Contents:
        for each in sight.overview().characters:
            if each.id == self.character:
                return {"character": each}
        raise NotFoundError(table_words("no-such-character"))


class AfflictDraft(Draft):
    dialog: Literal["afflict"]
    character: Reference
    targets: Annotated[list[Reference], Field(max_length=500)] = Field(default=[])
    """In its place, where they are several."""
    lasts: Literal["usual", "turn", "turns", "minutes", "hour", "day", "open"] = "usual"
    secret: bool = False

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, rules = sight.table.game, sight.rules
        choices = [
            {
                "label": game.messages.term(row.name),
                "does": sentence_of(game, rules, row),
                "is_secret": row.secret,
                "command": self.command(row),
            }
            for row in conditions_to_give(sight)
        ]
        lengths = {key: _length(*length) for key, length in _LENGTHS.items()}
        return {
            "name": sight.say(t("afflict-several", count=len(self.targets)))
            if len(self.targets) > 1
            else sight.name(sight.own_character(self.character).id),
            "aimed": self._aimed,
            "choices": choices,
            "lengths": {"usual": common("unit-usual"), **lengths, "open": common("unit-open")},
        }

    @property
    def _aimed(self) -> dict[str, object]:
        return {"targets": self.targets} if self.targets else {}

    def command(self, row: Condition) -> dict[str, Any]:
        values = {"condition": row.name, **self._aimed}
        if self.lasts in _LENGTHS:
            values["length"], values["unit"] = _LENGTHS[self.lasts]
        elif self.lasts == "open":
            values["unit"] = "open"
        command = {"type": "act", "action": ADD_EFFECT, "character": self.character, "values": values}
        return command | ({"visibility": "gm"} if self.secret or row.secret else {})


def conditions_to_give(sight: Sight) -> list[Condition]:
    """In alphabetical order, but those that creatures have by nature come last."""
    game, rules = sight.table.game, sight.rules
    if not game.has_powers:
        return []
    innate = {fold(each.condition) for each in rules.powers if each.trigger == "always"}
    return sorted(
        offered(rules, "conditions"),
        key=lambda row: (fold(row.name) in innate, fold(sight.say(game.messages.term(row.name)))),
    )


def _length(count: int, unit: str) -> Text:
    return common("next-turns", count=count) if unit == "turns" else duration(count * UNITS[unit])[0]
