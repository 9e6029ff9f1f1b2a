"""Floating points: the weak Characteristic lends its points to the others until the scene ends."""

from dataclasses import replace

from paravent.engine import Action, Form, Number, Open, Option, Pick, Play, Values
from paravent.games.evolution.character import Floating
from paravent.games.evolution.characteristics import HIGHEST_SCORE, Characteristic
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.words import t
from paravent.language import Text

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
    amounts = Option.for_numbers(*range(1, min(to_spare(actor), LARGEST_RISE) + 1))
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


def _spare_points(scene: Scene, actor: Person) -> Text | None:
    spare, weakness = to_spare(actor), actor.sheet.weakness
    may_move = spare and actor.can_fight()
    return t("floating-spare", spare=spare, weakness=weakness.label) if may_move and weakness else None


def _lent_points(scene: Scene, actor: Person) -> Text | None:
    points = actor.condition().lent()
    return t("floating-lent", points=points) if points and actor.is_alive() else None


ACTIONS = (
    Action("move_floating", t("action-move-floating"), move, _move_form, _spare_points),
    Action("return_floating", t("action-return-floating"), give_back, offered=_lent_points),
)
