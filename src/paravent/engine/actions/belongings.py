"""Odds and ends that no rule depends on, for any sheet with a `belongings` field."""

from dataclasses import dataclass, replace
from typing import Annotated

from paravent.engine.actions.action import Action
from paravent.engine.actions.forms import Form, Number, Option, Pick, Values, Words
from paravent.engine.actions.goods import recipient_field
from paravent.engine.play.play import Play
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.schema import Name, between
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError

MOST_OF_ONE, MOST_KINDS = 9999, 200
TAKE_ITEM = "take-item"


@dataclass(frozen=True)
class Belonging:
    name: Name
    count: Annotated[int, between(1, MOST_OF_ONE)] = 1


def count_in(owner: Fighter, name: str, change: int) -> None:
    """Gives it so many more, or fewer, of the thing."""
    held: tuple[Belonging, ...] = owner.sheet.belongings
    same = row_named(held, name)
    count = (same.count if same else 0) + change
    if count > MOST_OF_ONE or (same is None and len(held) >= MOST_KINDS):
        raise InvalidInputError(t("too-much-to-carry", most=MOST_OF_ONE, kinds=MOST_KINDS))
    rows = [replace(each, count=count) if each is same else each for each in held]
    rows += [] if same else [Belonging(name, count)]
    owner.rewrite(belongings=tuple(each for each in rows if each.count > 0))


def _has_pockets(fighter: Fighter) -> bool:
    return hasattr(fighter.sheet, "belongings")


def _held(fighter: Fighter) -> tuple[Belonging, ...]:
    return getattr(fighter.sheet, "belongings", ())


def _take(play: Play, scene: AnyScene, actor: Fighter, *, name: str, count: int) -> None:
    play.note(None, t("takes", who=actor, name=name, count=count))
    count_in(actor, name, count)


def _part_with(play: Play, scene: AnyScene, actor: Fighter, *, name: str, count: int, to: str | None) -> None:
    count = min(count, next(each.count for each in _held(actor) if each.name == name))
    count_in(actor, name, -count)
    if to is None:
        play.note(None, t("drops", who=actor, name=name, count=count))
    else:
        play.note(None, t("gives", who=actor, name=name, count=count, to=scene[to]))
        count_in(scene[to], name, count)


_COUNT = Number("count", t("how-many"), default=1, low=1, high=MOST_OF_ONE)


def _parting_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    held = tuple(Option(each.name, each.name, f"× {each.count}") for each in _held(actor))
    others = filter(_has_pockets, scene.others(actor))
    return Pick("name", t("belonging"), options=held), _COUNT, recipient_field(others)


def _taking_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    if not _has_pockets(actor):
        raise InvalidInputError(t("carries-nothing", who=actor.who))
    return (Words("name", t("belonging")), _COUNT)


ACTIONS = (
    Action(TAKE_ITEM, t("take-item"), _take, _taking_form, lambda scene, x: _has_pockets(x), provides=True),
    Action("drop-item", t("drop-item"), _part_with, _parting_form, lambda scene, actor: bool(_held(actor))),
)
