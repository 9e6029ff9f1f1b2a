"""The table's powers and conditions, each in a sentence, and the models that a new one starts from."""

from dataclasses import dataclass
from typing import Any, Literal

from fastapi import Request

from paravent.engine import Game, Values
from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.rows import Power
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.catalogues import offered, row_named
from paravent.engine.sheets.codec import encode
from paravent.language import Text, fold
from paravent.table.commands.shapes import Reference
from paravent.table.differences.labels import field_label
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.powers.models import models_of
from paravent.web.words import t


@dataclass(frozen=True)
class Listed:
    name: str
    label: str
    sentence: Text
    text: Text
    holders: list[str]
    restoring: Values | None
    """For a row that left the list, the command that brings it back."""


def shape_of(game: Game, table: str) -> Any:
    if table not in power_lists(game):
        raise NotFoundError(t("not-found"))
    return power_lists(game)[table]


def holders_of(sight: Sight, name: str) -> list[str]:
    """The ids of those whose sheet lists that power."""
    characters = sight.world.characters
    return [id for id, each in characters.items() if row_named(getattr(each.sheet, "powers", ()), name)]


class PowersDraft(Draft):
    dialog: Literal["powers"]
    table: Reference = "powers"
    character: Reference | None = None
    """Whom a new power is meant for."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, rules = sight.table.game, sight.world.rules
        are_powers = issubclass(shape_of(game, self.table), Power)
        listed = {row.name for row in offered(rules, self.table)}
        rows = [
            Listed(
                row.name,
                sight.say(game.messages.term(row.name)),
                sentence_of(game, rules, row),
                rules.about(row),
                [sight.name(id) for id in holders_of(sight, row.name)] if are_powers else [],
                None if row.name in listed else self._restoring(row),
            )
            for row in getattr(rules, self.table)
        ]
        return {
            "lists": {x: (field_label(game, x), len(offered(rules, x))) for x in power_lists(game)},
            "are_powers": are_powers,
            "models": models_of(game).values() if self.table == "powers" else (),
            "rows": sorted(rows, key=lambda row: fold(row.label)),
        }

    def _restoring(self, row: Any) -> Values:
        return {"type": "set_rules", "changes": {self.table: [encode(row)]}, "based_on": {self.table: []}}
