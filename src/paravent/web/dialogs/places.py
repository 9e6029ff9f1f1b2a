"""Naming places and joining them, for the table or for an encounter."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import Values
from paravent.engine.places.layout import MOST_PLACES, Layout
from paravent.language import InvalidInputError
from paravent.table.commands.shapes import Shape
from paravent.table.sight import Sight
from paravent.web.dialogs.draft import Contents, Draft


class Spot(Shape):
    """A place while it is being written."""

    key: int
    """What its neighbours know it by, whatever is typed or removed."""
    name: Annotated[str, Field(max_length=80)] | None = None
    was: str | None = None
    ways: dict[int, Literal["open", "shut"] | None] = Field(default={})
    """To the places that come before it."""

    @property
    def written(self) -> str:
        return " ".join((self.name or "").split())


Plan = Annotated[list[Spot], Field(max_length=MOST_PLACES)]


def plan_of(layout: Layout) -> list[Spot]:
    keys = {place: key for key, place in enumerate(layout.places, 1)}
    states = {**dict.fromkeys(layout.ways, "open"), **dict.fromkeys(layout.closed, "shut")}
    return [
        Spot.model_validate(
            {
                "key": key,
                "name": place,
                "was": place,
                "ways": {keys[one]: state for (one, other), state in states.items() if other == place},
            }
        )
        for place, key in keys.items()
    ]


def layout_of(plan: Sequence[Spot]) -> Layout:
    """Without the rows that were left blank."""
    names = {spot.key: spot.written for spot in plan if spot.written}
    joined = [
        ((names[key], spot.written), state)
        for spot in plan
        for key, state in spot.ways.items()
        if spot.written and key in names
    ]
    opened, shut = ([way for way, state in joined if state == wanted] for wanted in ("open", "shut"))
    return Layout.of(list(names.values()), opened, shut)


def as_fields(layout: Layout) -> Values:
    return {"places": layout.places, "ways": layout.ways, "closed": layout.closed}


class PlacesDraft(Draft):
    dialog: Literal["places"]
    plan: Plan | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        now = sight.world.layout
        plan = (
            plan_of(now) or [Spot(key=1), Spot(key=2, ways={1: "open"})] if self.plan is None else self.plan
        )
        contents: Contents = {"draft": self.model_copy(update={"plan": plan})}
        try:
            layout = layout_of(plan)
        except InvalidInputError as error:
            return contents | {"problem": sight.say(error.text), "command": None}
        renamed = {spot.was: spot.written for spot in plan if spot.written and spot.was in now.places}
        command = {"type": "set_places", **as_fields(layout), "renamed": renamed}
        return contents | {"problem": None, "command": command if layout.places or now.places else None}
