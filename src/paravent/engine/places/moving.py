"""Changing place: the action `go`, which follows one way, and the GM's `put`."""

from collections.abc import Iterator
from dataclasses import dataclass

from paravent.engine.actions.action import Action, Offer, Timing
from paravent.engine.actions.forms import Form, Option, Pick, Picks, Values
from paravent.engine.fight.tactics import usual_foe
from paravent.engine.fight.targets import options_of
from paravent.engine.places.layout import Layout
from paravent.engine.places.reach import step_towards
from paravent.engine.places.walking import arrive
from paravent.engine.play.play import Play
from paravent.engine.powers.wards import require_free
from paravent.engine.rule_index import PLACES
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Id
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError

GO, PUT = "go", "put"


@dataclass(frozen=True, kw_only=True)
class _PlacePick(Pick):
    """It reads any place, though it offers fewer, so that the rule can say why there is no going there."""

    layout: Layout

    def read(self, given: object) -> str:
        return self.layout.named(str(given))


def place_actions(declares: bool) -> tuple[Action, Action]:
    return (
        Action(GO, t("go"), _go, _go_form, _go_offers, timing=Timing.TURN_IF_FIGHTING, declares=declares),
        Action(PUT, t("put"), _put, _put_form, _put_offers, gm_only=True, subjects="targets"),
    )


def _go(play: Play, scene: AnyScene, actor: Fighter, *, place: str) -> None:
    here, layout = scene.place_of(actor), scene.layout
    if place == here:
        raise InvalidInputError(t("already-there", who=actor.who, place=place))
    play.require(actor.can_fight(), PLACES, t("out-of-action", who=actor))
    require_free(play, actor, "moving")
    way = layout.way(here, place)
    cause = "way-is-closed" if way in layout.closed else "no-way"
    play.require(way in layout.ways, PLACES, t(cause, here=here, there=place))
    if actor.is_in_the_fight:
        scene.game.combat.go(play, scene, actor, place)
    else:
        arrive(play, actor, place)


def _put(play: Play, scene: AnyScene, actor: Fighter, *, place: str, targets: tuple[Id, ...]) -> None:
    if not targets:
        raise InvalidInputError(t("put-nobody"))
    for id in targets:
        scene[id].place = place
        play.confide(
            "gm" if scene[id].is_hidden else "everyone", PLACES, t("is-put", who=scene[id], place=place)
        )


def _place_field(layout: Layout, offered: list[str]) -> Pick:
    return _PlacePick(
        "place", t("place"), options=tuple(Option(x, x) for x in offered), layout=layout, rule=PLACES
    )


def _go_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    return (_place_field(scene.layout, scene.layout.next_to(scene.place_of(actor))),)


def _put_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    targets = Picks("targets", t("put-whom"), options=options_of(scene.everyone), default=(actor.id,))
    return _place_field(scene.layout, list(scene.layout.places)), targets


def _go_offers(scene: AnyScene, actor: Fighter) -> Iterator[Offer]:
    """With nobody to attack from here, the way to the nearest foe comes first."""
    if not (scene.has_places and actor.can_fight() and actor.can_act and actor.can_move):
        return
    is_idle = actor.is_in_the_fight and usual_foe(scene, actor) is None
    onward = step_towards(scene, actor, scene.foes_of(actor)) if is_idle else None
    cost = t("go.cost") if actor.is_in_the_fight else None
    for place in scene.layout.next_to(scene.place_of(actor)):
        label, priority = t("go-to", place=place), int(place == onward)
        yield Offer(GO, label, {"place": place}, cost, shows_chance=False, priority=priority)


def _put_offers(scene: AnyScene, actor: Fighter) -> bool:
    return len(scene.layout.places) > 1
