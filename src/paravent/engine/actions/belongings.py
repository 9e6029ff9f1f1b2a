"""Odds and ends that no rule depends on, for any sheet with a `belongings` field."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from paravent.engine.actions.action import Action, Offer
from paravent.engine.actions.forms import Form, Number, Option, Pick, Values, Words
from paravent.engine.play.play import Play
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.schema import Name, between
from paravent.engine.words import t
from paravent.engine.world.frozen import AnyCharacter, AnyWorld
from paravent.language import InvalidInputError

MOST_OF_ONE, MOST_KINDS = 9999, 200


@dataclass(frozen=True)
class Belonging:
    name: Name
    count: Annotated[int, between(1, MOST_OF_ONE)] = 1


def counted(owner: AnyCharacter, name: str, change: int) -> AnyCharacter:
    """`owner` with so many more, or fewer, of the thing."""
    held: tuple[Belonging, ...] = owner.sheet.belongings
    same = row_named(held, name)
    count = (same.count if same else 0) + change
    if count > MOST_OF_ONE or (same is None and len(held) >= MOST_KINDS):
        raise InvalidInputError(t("too-much-to-carry", most=MOST_OF_ONE, kinds=MOST_KINDS))
    rows = [replace(each, count=count) if each is same else each for each in held]
    rows += [] if same else [Belonging(name, count)]
    return owner.with_sheet(belongings=tuple(each for each in rows if each.count > 0))


def _take(play: Play, world: AnyWorld, actor: AnyCharacter, *, name: str, count: int) -> AnyWorld:
    play.note(None, t("takes", who=actor, name=name, count=count))
    return world.put(counted(actor, name, count))


def _part_with(
    play: Play, world: AnyWorld, actor: AnyCharacter, *, name: str, count: int, to: str | None
) -> AnyWorld:
    count = min(count, next(each.count for each in actor.sheet.belongings if each.name == name))
    world = world.put(counted(actor, name, -count))
    if to is None:
        play.note(None, t("drops", who=actor, name=name, count=count))
        return world
    play.note(None, t("gives", who=actor, name=name, count=count, to=world[to]))
    return world.put(counted(world[to], name, count))


_COUNT = Number("count", t("how-many"), default=1, low=1, high=MOST_OF_ONE)


def _parting_form(world: AnyWorld, actor: AnyCharacter, given: Values) -> Form:
    held = tuple(
        Option(each.name, each.name, f"× {each.count}") for each in getattr(actor.sheet, "belongings", ())
    )
    others = (x for x in world.characters.values() if x.id != actor.id and hasattr(x.sheet, "belongings"))
    return (
        Pick("name", t("belonging"), options=held),
        _COUNT,
        Pick("to", t("give-to"), options=tuple(Option(each.id, each.who) for each in others), optional=True),
    )


def _taking_form(world: AnyWorld, actor: AnyCharacter, given: Values) -> Form:
    if not hasattr(actor.sheet, "belongings"):
        raise InvalidInputError(t("carries-nothing", who=actor.who))
    return (Words("name", t("belonging")), _COUNT)


ACTIONS = (
    Action("take-item", t("take-item"), _take, _taking_form, provides=True),
    Action("drop-item", t("drop-item"), _part_with, _parting_form),
)


def offers(actor: AnyCharacter) -> Iterator[Offer]:
    if hasattr(actor.sheet, "belongings"):
        yield Offer("take-item", t("take-item"), opens_form=True)
        if actor.sheet.belongings:
            yield Offer("drop-item", t("drop-item"), opens_form=True)
