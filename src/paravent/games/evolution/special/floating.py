"""Floating points: the weak Characteristic lends its points to the others until the scene ends."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Number, Offer, Open, Option, Pick, Play, Values
from paravent.games.evolution.character import Floating
from paravent.games.evolution.characteristics import HIGHEST_SCORE, Characteristic
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.words import t

LARGEST_RISE = 4
MOST_POINTS = HIGHEST_SCORE - 1


def to_spare(person: Person) -> int:
    weakness = person.sheet.weakness
    return max(person.score(weakness) - person.rules.floating_floor, 0) if weakness else 0


def move(play: Play, scene: Scene, actor: Person, *, to: str, points: int) -> None:
    receiver, spare = Characteristic(to), to_spare(actor)
    actor.require_conscious(play)
    play.require(actor.sheet.weakness, "floating-points", "no-weakness", who=actor)
    play.require(points <= spare, "floating-reserve", "floating-spent", who=actor, spare=spare)
    ceiling = min(actor.sheet.scores[receiver] + LARGEST_RISE, HIGHEST_SCORE)
    too_high = t(
        "floating-too-high",
        characteristic=receiver.label,
        rise=Open(LARGEST_RISE),
        highest=Open(HIGHEST_SCORE),
    )
    play.require(actor.score(receiver) + points <= ceiling, "floating-points", too_high)
    actor.set_floating(replace(actor.floating, **{to: min(actor.floating[receiver] + points, MOST_POINTS)}))
    moved = t("floating-moved", who=actor, points=points, characteristic=receiver.label)
    play.note("floating-points", moved, score=actor.score(receiver))


def give_back(play: Play, scene: Scene, actor: Person) -> None:
    play.require(actor.condition().lent(), "floating-reserve", "nothing-floating", who=actor)
    play.note("floating-reserve", "floating-returned", who=actor)
    actor.set_floating(Floating())


def _move_form(scene: Scene, actor: Person, given: Values) -> Form:
    others = (each for each in Characteristic if each is not actor.sheet.weakness)
    receivers = tuple(Option(each.value, each.label, str(actor.score(each))) for each in others)
    amounts = tuple(
        Option(points, str(points)) for points in range(1, min(to_spare(actor), LARGEST_RISE) + 1)
    )
    return (
        Pick("to", t("floating-to"), options=receivers, rule="floating-points"),
        Number(
            "points",
            t("field-floating"),
            default=1,
            low=1,
            high=MOST_POINTS,
            shortcuts=amounts,
            rule="floating-reserve",
        ),
    )


def _move_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    spare, weakness = to_spare(actor), actor.sheet.weakness
    if spare and weakness and actor.can_fight():
        detail = t("floating-spare", spare=spare, weakness=weakness.label)
        yield Offer("move_floating", t("action-move-floating"), detail=detail, opens_form=True)


def _give_back_offers(scene: Scene, actor: Person) -> Iterator[Offer]:
    if (points := actor.condition().lent()) and actor.is_alive():
        yield Offer("return_floating", t("action-return-floating"), detail=t("floating-lent", points=points))


ACTIONS = (
    Action("move_floating", t("action-move-floating"), move, _move_form, _move_offers),
    Action("return_floating", t("action-return-floating"), give_back, offered=_give_back_offers),
)
