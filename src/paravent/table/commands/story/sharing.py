"""Handing pages and pictures out, pinning places on a picture, and giving a character a face."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from paravent.engine import Id
from paravent.language import InvalidInputError, Who
from paravent.table.binder.story import Kind
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Name, Reference, Visibility
from paravent.table.errors import ForbiddenError, NotFoundError
from paravent.table.running.standpoint import Standpoint
from paravent.table.seats import EVERYONE, GM
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.words import t

Recipients = Annotated[list[Reference], Field(max_length=100)]
Percent = Annotated[int, Field(ge=0, le=100)]


class ShareCommand(BaseCommand):
    type: Literal["share"]
    page: Reference | None = None
    image: Reference | None = None
    to: Annotated[Recipients, Field(min_length=1)] | None = None
    """Characters. By default, everyone."""


class UnshareCommand(BaseCommand):
    type: Literal["unshare"]
    page: Reference | None = None
    image: Reference | None = None


class TakeDownCommand(BaseCommand):
    type: Literal["take_down"]


class PinPlaceCommand(BaseCommand):
    type: Literal["pin_place"]
    image: Reference
    place: Name
    at: tuple[Percent, Percent] | None
    """From the left, and from the top. Null takes the pin off."""


class SetPortraitCommand(BaseCommand):
    gm_only: ClassVar[bool] = False
    type: Literal["set_portrait"]
    character: Reference | None = None
    image: Reference | None


def retold(context: Context, **changes: Any) -> State:
    state = context.table.state
    return replace(state, story=replace(state.story, **changes))


def rank(context: Context) -> int:
    return context.table.log.length(GM)


def reaching(context: Context, characters: list[Id] | None) -> tuple[Visibility, dict[str, Id | None]]:
    """A card for those characters' players and for its author, or else for all."""
    if characters is None:
        return Visibility.PUBLIC, {}
    table = context.table
    for id in characters:
        Standpoint(table.game, table.state, context.seat).character(id)
    seats = (seat for seat in table.players if seat.character in characters or seat.id == context.seat.id)
    audience = {seat.id: seat.character for seat in seats}
    return Visibility.PRIVATE if audience else Visibility.GM, audience


def _named(context: Context, command: ShareCommand | UnshareCommand) -> tuple[Kind, str, str]:
    """With its title. An image has none, since the name of its file may say too much."""
    binder = context.table.binder
    if command.page and not command.image:
        return "page", command.page, binder.pages.get(command.page).title
    if command.image and not command.page:
        return "image", binder.images.get(command.image).id, ""
    raise InvalidInputError(t("page-or-image"))


def share(context: Context, command: ShareCommand) -> Step:
    kind, id, title = _named(context, command)
    visibility, audience = reaching(context, command.to)
    shares = context.table.state.story.shares(kind)
    holders = {**shares.get(id, {}), **dict.fromkeys(command.to or [EVERYONE], rank(context))}
    told = t(f"title-share-{kind}", title=title)
    return context.step(
        "share",
        t("title-for", what=told, who=tuple(map(Who, command.to))) if command.to else told,
        visibility,
        retold(context, **{f"{kind}s": {**shares, id: holders}}),
        audience=audience,
        **{kind: id},
    )


def unshare(context: Context, command: UnshareCommand) -> Step:
    kind, id, title = _named(context, command)
    shares = {other: to for other, to in context.table.state.story.shares(kind).items() if other != id}
    after = retold(context, **{f"{kind}s": shares})
    if kind == "image" and context.table.state.story.on_show == id:
        after = replace(after, story=replace(after.story, veiled=rank(context)))
    return context.step("unshare", t(f"title-unshare-{kind}", title=title), Visibility.GM, after)


def take_down(context: Context, command: TakeDownCommand) -> Step:
    return context.step(
        "take_down", t("title-take-down"), Visibility.GM, retold(context, veiled=rank(context))
    )


def pin_place(context: Context, command: PinPlaceCommand) -> Step:
    state, image = context.table.state, context.table.binder.images.get(command.image)
    place = state.world.layout.named(command.place)
    spots = {name: at for name, at in state.story.spots.get(image.id, {}).items() if name != place}
    after = retold(
        context, spots={**state.story.spots, image.id: spots | ({place: command.at} if command.at else {})}
    )
    return context.step("pin_place", t("title-pin-place", place=place), Visibility.GM, after)


def set_portrait(context: Context, command: SetPortraitCommand) -> Step:
    table, seat = context.table, context.seat
    id = command.character or seat.character or ""
    if Standpoint(table.game, table.state, seat).character(id).id != seat.character and not seat.is_gm:
        raise ForbiddenError(t("not-your-character"))
    # Any other would be a way to see it.
    if command.image and table.binder.images.get(command.image).seat != seat.id and not seat.is_gm:
        raise NotFoundError(t("no-such-image"))
    portraits = {other: image for other, image in table.state.story.portraits.items() if other != id}
    after = retold(context, portraits=portraits | ({id: command.image} if command.image else {}))
    visibility, audience = reaching(context, [id])
    return context.step(
        "set_portrait", t("title-portrait", who=Who(id)), visibility, after, audience=audience
    )
