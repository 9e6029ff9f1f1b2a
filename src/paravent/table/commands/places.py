"""Setting a table's places up, and opening or closing a way between two of them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from paravent.engine import common
from paravent.engine.places.layout import MOST_PLACES, MOST_WAYS, Layout
from paravent.engine.play.lines import NoteLine
from paravent.engine.rule_index import PLACES
from paravent.language import InvalidInputError, Who
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Name, Shape, Visibility
from paravent.table.errors import ConflictError
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.words import t

Places = Annotated[list[Name], Field(max_length=MOST_PLACES)]
Ends = Annotated[list[Name], Field(min_length=2, max_length=2)]
Ways = Annotated[list[Ends], Field(max_length=MOST_WAYS)]


class Ground(Shape):
    """The places of an encounter."""

    places: Places
    ways: Ways | None = None
    """The open ones. By default, the places are joined in a row."""
    closed: Ways = Field(default=[])

    def layout(self) -> Layout:
        return Layout.of(self.places, self.ways, self.closed)


class SetPlacesCommand(BaseCommand):
    type: Literal["set_places"]
    places: Places
    """Whoever has no place, or stood in one that is left out, is in the first."""
    ways: Ways | None = None
    """The open ones. By default, the places are joined in a row."""
    closed: Ways | None = None
    """By default, the ways that the table had and that `ways` leaves out."""
    renamed: Annotated[dict[Name, Name], Field(max_length=MOST_PLACES)] = Field(default={})
    """Each old name with its new one, so that those who stand there stay there."""


class SetWayCommand(BaseCommand):
    type: Literal["set_way"]
    between: Ends
    open: bool


def set_places(context: Context, command: SetPlacesCommand) -> Step:
    state, old = context.table.state, context.table.state.world.layout
    new = Layout.of(command.places, command.ways, command.closed or ())
    renamed = {old.named(was): new.named(now) for was, now in command.renamed.items()}
    kept = {was: now for was in old.places if (now := renamed.get(was) or new.find(was))}
    if command.closed is None:
        ends = ([kept.get(end, "") for end in way] for way in (*old.ways, *old.closed))
        known = {new.way(one, other) for one, other in ends if one and other and one != other}
        new = replace(new, closed=new.in_order(known - set(new.ways)))
    title = t("title-places", places=new.places) if new.places else t("title-no-places")
    lines = tuple(_told(state, new, kept))
    return context.step("set_places", title, Visibility.PUBLIC, with_layout(state, new, kept), lines=lines)


def set_way(context: Context, command: SetWayCommand) -> Step:
    state, layout = context.table.state, context.table.state.world.layout
    one, other = way = layout.way(*command.between)
    if not command.open and way not in (*layout.ways, *layout.closed):
        raise InvalidInputError(common("no-way", here=one, there=other))
    title = t("title-way-opens" if command.open else "title-way-closes", one=one, other=other)
    after = replace(state, everyone=replace(state.everyone, layout=layout.with_way(way, command.open)))
    return context.step("set_way", title, Visibility.PUBLIC, after)


def on_ground(state: State, ground: Layout) -> State:
    """Whoever stands in a place of the same name stays there. A ground with no places changes nothing."""
    kept = {was: now for was in state.world.layout.places if (now := ground.find(was))}
    return with_layout(state, ground, kept) if ground.places else state


def with_layout(state: State, layout: Layout, kept: Mapping[str, str]) -> State:
    """`kept` gives the new name of each place that remains. Only those who must be are rewritten."""
    world, moved = state.everyone, []
    for each in world.characters.values():
        place = kept.get(world.layout.where(each.place), "")
        if each.place != place and (each.place or place != layout.where("")):
            moved.append(replace(each, place=place))
    spots = {
        image: {kept.get(place, place): at for place, at in pinned.items()}
        for image, pinned in state.story.spots.items()
    }
    story = state.story if spots == state.story.spots else replace(state.story, spots=spots)
    return replace(state, everyone=replace(world.put(*moved), layout=layout), story=story)


def _told(state: State, new: Layout, kept: Mapping[str, str]) -> Iterator[NoteLine]:
    world = state.world
    for was, now in kept.items():
        if was != now:
            yield NoteLine(rule=PLACES, text=t("place-renamed", was=was, now=now))
    for ways, message in ((new.ways, "way-open"), (new.closed, "way-closed")):
        for one, other in ways:
            yield NoteLine(rule=PLACES, text=t(message, one=one, other=other))
    for id, each in world.characters.items() if new.places and world.layout.places else ():
        if world.layout.where(each.place) not in kept:
            text = common("is-put", who=Who(id), place=new.places[0])
            yield NoteLine(
                rule=PLACES, text=text, about=(id,), shown_to="gm" if id in state.hidden else "everyone"
            )


def require_places_kept(state: State) -> None:
    """After an undo, which must not leave anyone in a place that is gone."""
    places = state.world.layout.places
    for each in state.world.characters.values() if places else ():
        if each.place and each.place not in places:
            raise ConflictError(t("place-is-gone", who=each.who, place=each.place))
