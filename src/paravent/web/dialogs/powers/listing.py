"""The table's powers and conditions, each in a sentence, and the models that a new one starts from."""

from dataclasses import dataclass
from typing import Any, Literal

from fastapi import Request

from paravent.engine import Game, Values
from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.rows import Empowered, Power
from paravent.engine.powers.wording import sentence_of
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import encode
from paravent.language import Text, fold
from paravent.table.commands.house.holders import IN_BESTIARY
from paravent.table.commands.shapes import Reference
from paravent.table.differences.labels import field_label
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.words import t as table_words
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.powers.models import models_of
from paravent.web.library.shelves import Shelf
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


@dataclass(frozen=True)
class Holder:
    id: str
    name: str
    powers: set[str]
    """Their folded names."""


def shape_of(game: Game, table: str) -> Any:
    if table not in power_lists(game):
        raise NotFoundError(t("not-found"))
    return power_lists(game)[table]


def holders_at(sight: Sight) -> list[Holder]:
    """All who can be given a power: the characters, and then the GM's own foes."""
    present = (
        Holder(id, sight.name(id), {fold(known.name) for known in each.sheet.powers})
        for id, each in sight.world.characters.items()
        if isinstance(each.sheet, Empowered)
    )
    kept = (
        Holder(
            IN_BESTIARY + id,
            sight.say(table_words("in-the-bestiary", name=model.name)),
            {fold(known["name"]) for known in model.sheet["powers"]},
        )
        for id, model in sight.gm.bestiary.items()
        if "powers" in model.sheet
    )
    return [*present, *kept]


class PowersDraft(Draft):
    dialog: Literal["powers"]
    table: Reference = "powers"
    character: Reference | None = None
    """Whom a new power is meant for."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        game, rules = sight.table.game, sight.world.rules
        are_powers = issubclass(shape_of(game, self.table), Power)
        listed = {row.name for row in offered(rules, self.table)}
        holders = holders_at(sight) if are_powers else []
        rows = [
            Listed(
                row.name,
                sight.say(game.messages.term(row.name)),
                sentence_of(game, rules, row),
                rules.about(row),
                [each.name for each in holders if fold(row.name) in each.powers],
                None if row.name in listed else self._restoring(row),
            )
            for row in getattr(rules, self.table)
        ]
        return {
            "lists": {x: (field_label(game, x), len(offered(rules, x))) for x in power_lists(game)},
            "are_powers": are_powers,
            "library": sight.gm.library,
            "lent": Shelf.of([] if sight.table.is_library else sight.gm.library.on_offer(self.table)),
            "models": models_of(game).values() if self.table == "powers" else (),
            "rows": sorted(rows, key=lambda row: fold(row.label)),
        }

    def _restoring(self, row: Any) -> Values:
        return {"type": "set_rules", "changes": {self.table: [encode(row)]}, "based_on": {self.table: []}}
