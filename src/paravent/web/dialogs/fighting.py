"""The GM's dialogs around a fight: who is in it, more foes, and the time that heals."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count, starmap
from typing import Annotated, Literal, Self

from fastapi import Request
from pydantic import Field

from paravent.engine import Id, IllegalError, Values
from paravent.engine.fight.headcount import MOST_OF_A_KIND, Group
from paravent.engine.places.layout import NOWHERE, Layout
from paravent.engine.world.clock import UNITS, duration, moment
from paravent.engine.world.frozen import Morale
from paravent.language import InvalidInputError, fold
from paravent.table.commands.encounters import LONGEST_LIST, SETTINGS, Foes, Kind, kinds
from paravent.table.commands.fighting import LONGEST_WAIT
from paravent.table.commands.shapes import Name, Reference
from paravent.table.sight import Sight
from paravent.table.sight.convalescence import prognoses
from paravent.table.sight.prospect import Lineup, Prospect
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.places import Plan, as_fields, layout_of, plan_of
from paravent.web.words import t

USUAL_WAITS = (
    (10, "minutes"),
    (1, "hours"),
    (8, "hours"),
    (1, "days"),
    (3, "days"),
    (1, "weeks"),
    (3, "weeks"),
)


def likely_sides(sight: Sight) -> list[list[Id]]:
    """The party, against the foes who came since the last fight or, if none did, against them all."""
    party, foes = sight.gm.usual_sides()
    newcomers = set(chain(*sight.gm.arrivals()))
    return [party, [id for id in foes if id in newcomers] or foes]


def foe_names(sight: Sight, kept: Sequence[Group] = ()) -> dict[str, str]:
    """By id: the foes on offer, and those of an encounter."""
    game, known = sight.table.game, sight.gm.models_for(kept)
    ids = [*sight.gm.foe_models(), *(group.model for group in kept if group.model in known)]
    return {id: sight.say(game.messages.term(known[id]["name"])) for id in ids}


class FightDraft(Draft):
    dialog: Literal["fight"]
    sides: Annotated[list[list[Reference]], Field(min_length=2, max_length=2)] | None = None
    with_newcomers: bool = False
    """Whether those who have just come join the second side."""
    weapons_drawn: bool = False

    def draw(self, request: Request, sight: Sight) -> Contents:
        party, foes = self.sides or likely_sides(sight)
        if self.with_newcomers:
            foes = [*foes, *next(iter(sight.gm.arrivals()), ())]
        sides = [[id for id in side if id in sight.world.characters] for side in (party, foes)]
        return {
            "draft": self.model_copy(update={"sides": sides, "with_newcomers": False}),
            "command": {"type": "start_fight", "sides": sides, "weapons_drawn": self.weapons_drawn},
        }


class ArrivalDraft(Draft):
    """How foes will come to the table."""

    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = True
    confirms_blows: bool = False
    alias: str | None = None
    morale: Morale = "fearless"
    place: str | None = None

    def bringing(self, groups: Sequence[Group]) -> Values:
        """The fields that `add_foes` and `save_encounter` share."""
        settings = self.model_dump(include={*SETTINGS, "based_on"})
        alias = (self.alias or "").strip()
        return {**settings, "foes": kinds(groups), "alias": alias or None, "place": self.place or None}


class ListDraft(ArrivalDraft):
    foes: Foes | None = None
    """As it was typed, or else as it was tapped or saved."""
    based_on: Name | None = None
    """A saved encounter. Without `foes`, the dialog opens on it."""
    plan: Plan = Field(default=[])
    """Its own places, if it has any."""

    def basis(self, sight: Sight) -> tuple[Group, ...]:
        return sight.gm.encounters.get(sight.gm.find_encounter(self.based_on or "") or "", ())

    def opened(self, sight: Sight) -> Self:
        basis = self.basis(sight)
        if not basis or "foes" in self.model_fields_set:
            return self
        settings = {name: value for name in SETTINGS if (value := getattr(basis[0], name)) is not None}
        foes = [Kind(model=group.model, count=group.count) for group in basis]
        plan = plan_of(sight.gm.ground_of(self.based_on))
        return self.model_copy(update={**settings, "foes": foes, "plan": plan})

    def arrival(self, sight: Sight) -> tuple[Layout, str | None]:
        """The places that the foes will find, and theirs: by default, the farthest from the first."""
        ground = layout_of(self.plan)
        layout = ground if ground.places else sight.world.layout
        return layout, layout.find(self.place or "") or next(reversed(layout.places), None)

    def bringing_to(self, sight: Sight, groups: Sequence[Group]) -> Values:
        ground, (_, place) = layout_of(self.plan), self.arrival(sight)
        return {
            **self.bringing(groups),
            "place": place,
            "ground": as_fields(ground) if ground.places else None,
        }

    def lineup(self, sight: Sight, prospect: Prospect) -> Lineup:
        _, place = self.arrival(sight)
        groups = [replace(each, morale=self.morale, place=place or "") for each in self.groups(sight)]
        return prospect.with_foes(groups, layout_of(self.plan))

    def groups(self, sight: Sight) -> tuple[Group, ...]:
        return sight.gm.read_foes(self.foes, self.based_on) if self.foes else ()

    def typed(self, sight: Sight) -> str:
        if not isinstance(self.foes, list):
            return self.foes or ""
        copies = {group.model: group for group in self.basis(sight)}
        groups = [replace(copies.get(x.model, Group(x.model)), count=x.count) for x in self.foes]
        return sight.gm.describe(groups)


class FoesDraft(ListDraft):
    dialog: Literal["foes"]
    name: str | None = None
    preparing: bool = False
    """Whether they are meant for later, so that Enter saves them."""
    replaces: str | None = None
    """The saved encounter that the GM agreed to replace."""

    def opened(self, sight: Sight) -> Self:
        draft = super().opened(sight)
        if not self.preparing or "name" in self.model_fields_set:
            return draft
        proposals = (sight.say(t("encounter-name", number=number)) for number in count(1))
        name = self.based_on or next(x for x in proposals if not sight.gm.find_encounter(x))
        return draft.model_copy(update={"name": name, "replaces": self.based_on})

    def draw(self, request: Request, sight: Sight) -> Contents:
        return self.opened(sight)._contents(sight)

    def _contents(self, sight: Sight) -> Contents:
        groups: Sequence[Group] = ()
        layout, place, bringing, problem = NOWHERE, None, self.bringing(()), None
        try:
            layout, place = self.arrival(sight)
            groups = self.groups(sight)
            bringing = self.bringing_to(sight, groups)
        except InvalidInputError as error:
            problem = sight.say(error.text)
        names, typed = foe_names(sight, self.basis(sight)), self.typed(sight)
        counts = {group.model: group.count for group in groups}

        def with_one_more(model: str) -> str | list[Values]:
            if problem:
                return f"{typed.rstrip(', ')}, {names[model]}"[:LONGEST_LIST]
            more = counts | {model: min(counts.get(model, 0) + 1, MOST_OF_A_KIND)}
            return kinds(starmap(Group, more.items()))

        understood = sight.gm.describe(groups)
        name = (self.name or "").strip() or understood[:80]
        namesake = sight.gm.find_encounter(name)
        replaces = namesake is not None and fold(namesake) == fold(self.replaces or "")
        return {
            "draft": self,
            "names": names,
            "unshown": sight.gm.library.lent_foes().others - counts.keys(),
            "typed": typed,
            "counts": counts,
            "with_one_more": with_one_more,
            "understood": understood,
            "problem": problem,
            "namesake": namesake,
            "changed_at": sight.changed_at,
            "places": layout.places,
            "place": place,
            "rated": self.model_dump(include={"foes", "based_on", "plan", "morale", "place"}, mode="json"),
            "adding": {"type": "add_foes", **bringing},
            "saving": {"type": "save_encounter", **bringing, "name": name, "replaces": replaces},
            "forecast": {
                "dialog": "forecast",
                **self.model_dump(include={*ListDraft.model_fields}),
                "back": self.model_dump(),
            },
        }


class TimeDraft(Draft):
    dialog: Literal["time"]
    amount: int | str | None = 1
    unit: Literal["minutes", "hours", "days", "weeks"] = "days"
    resting: bool = True

    def draw(self, request: Request, sight: Sight) -> Contents:
        seconds = self.amount * UNITS[self.unit] if isinstance(self.amount, int) else 0
        contents: Contents = {
            "waits": [(amount, unit, duration(amount * UNITS[unit])) for amount, unit in USUAL_WAITS],
            "command": {"type": "pass_time", "seconds": seconds, "resting": self.resting},
        }
        if not 0 < seconds <= LONGEST_WAIT:
            return contents | {"problem": sight.say(t("bad-duration"))}
        seconds = sight.gm.time_until_a_reminder(seconds)
        try:
            foreseen = prognoses(sight, seconds, self.resting)
        except (IllegalError, InvalidInputError) as error:
            return contents | {"problem": sight.say(error.text)}
        return contents | {
            "problem": None,
            "prognoses": foreseen,
            "reached": [x for x in sight.overview().reminders if x.at == sight.world.clock + seconds],
            "then": moment(sight.world.clock + seconds),
        }
