"""Experience and loot for the whole party."""

from collections.abc import Mapping
from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import Id, IllegalError, Number, Severity
from paravent.language import InvalidInputError, Text, clean_line, fold
from paravent.table.commands.rewarding import MOST_GIFTS, Find, RewardCommand, Share
from paravent.table.commands.shapes import Reference, Shape, Values
from paravent.table.sight import Sight
from paravent.table.sight.spoils import Earner, SpoilsSight
from paravent.table.sight.views import FieldView
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.words import t

MOST_MATCHES = 8
Typed = int | str | None


class ShareDraft(Shape):
    included: bool | None = None
    """By default, whoever is here and alive."""
    experience: Typed = None
    """By default, as much as the others."""
    values: Values = Field(default_factory=dict)


class RewardDraft(Draft):
    dialog: Literal["reward"]
    experience: Typed = None
    money: Typed = None
    is_split: bool = True
    shares: dict[Reference, ShareDraft] = Field(default_factory=dict)
    loot: Annotated[list[Find], Field(max_length=MOST_GIFTS)] = Field(default=[])
    search: Annotated[str, Field(max_length=80)] | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        spoils, everyone = SpoilsSight(sight), sight.overview().characters
        heroes = [x for x in everyone if x.role == "player" and not sight.own_profile(x.id).unapproved]
        usual = {x.id: not x.absent and x.severity is not Severity.DEAD for x in heroes}
        shares = {id: self.shares.get(id, ShareDraft()) for id in usual}
        earners = {id: spoils.earner(id) for id in usual}
        included = [id for id, x in shares.items() if (usual[id] if x.included is None else x.included)]
        # Whoever was removed meanwhile neither takes nor gives.
        owners = {None, *(each.foe for each in SpoilsSight(sight).trophies())}
        loot = [x for x in self.loot if x.to in usual and x.foe in owners]
        gear, typed = spoils.gear(list(usual)), clean_line(self.search or "")
        matches = [name for name, label in gear.items() if typed and fold(typed) in fold(label)]
        able = (id for id in included if sight.scene[id].can_fight())
        return {
            "draft": self.model_copy(update={"shares": shares, "loot": loot}),
            "heroes": heroes,
            "earners": earners,
            "included": included,
            "bearer": next(able, next(iter(usual), None)),
            "trophies": spoils.trophies(),
            "gear": gear,
            "label_of": spoils.label,
            "typed": typed,
            "matches": sorted(matches, key=lambda name: len(gear[name]))[:MOST_MATCHES],
            **self._outcome(sight, spoils, {id: earners[id] for id in included}, loot),
        }

    def _outcome(
        self, sight: Sight, spoils: SpoilsSight, earners: Mapping[Id, Earner], loot: list[Find]
    ) -> Contents:
        try:
            command = RewardCommand(
                id="preview", type="reward", shares=self._shares(sight, earners), loot=loot
            )
            lines = spoils.preview(command)
        except (IllegalError, InvalidInputError) as error:
            return {"problem": sight.say(error.text), "lines": [], "command": None}
        sent = command.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
        return {
            "problem": sight.say(t("loot-being-typed")) if self.search else None,
            "lines": lines,
            "command": sent,
        }

    def _shares(self, sight: Sight, earners: Mapping[Id, Earner]) -> list[Share]:
        shares = []
        for rank, (id, earner) in enumerate(earners.items()):
            own = self.shares.get(id, ShareDraft())
            points = _amount(
                earner.experience,
                self.experience if own.experience is None else own.experience,
                t("experience"),
            )
            values = {x.name: own.values.get(x.name) for x in earner.beside if points}
            for field in earner.beside:
                if points and not values[field.name]:
                    raise InvalidInputError(t("share-lacks", name=sight.name(id), field=field.label))
            money = _amount(earner.money, self.money, t("money"))
            if self.is_split:
                # The first get what does not divide, so that nothing is lost.
                money = money // len(earners) + (rank < money % len(earners))
            shares.append(Share(character=id, experience=points, values=values, money=money))
        return shares


def _amount(field: FieldView | None, typed: Typed, label: Text) -> int:
    if field is None or typed is None:
        return 0
    return Number(field.name, label, low=0, high=field.high or 0).read(typed)
