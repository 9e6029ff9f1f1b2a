"""What a fighter can do, or have done to it by the GM, in any game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from paravent.engine.actions.action import Action, Offer, Timing
from paravent.engine.actions.forms import Form, Number, Option, Pick, Values
from paravent.engine.fight.combat import Combat
from paravent.engine.fight.tactics import Tactics
from paravent.engine.play.play import Play
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world.fighter import FOES, PARTY, Fighter
from paravent.engine.world.frozen import MOST_SIDES
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, Text

TRACKER = "turn-tracker"
WAIT = Offer("wait", t("wait"), detail=t("wait.detail"))
PASS = Offer("pass", t("pass"))
AUTO = Offer("auto", t("auto"), detail=t("auto.detail"), shows_chance=False)
GANG_UP = Offer(
    "auto", t("gang-up"), {"tactics": Tactics.GANG.value}, t("gang-up.detail"), shows_chance=False
)


def side_name(side: int) -> Text:
    return t(f"side-{side}")


@dataclass(frozen=True)
class Manoeuvres:
    combat: Combat[Any]

    def actions(self) -> tuple[Action, ...]:
        turn = partial(Action, timing=Timing.TURN, declares=self.combat.simultaneous)
        in_a_fight = partial(Action, timing=Timing.FIGHT)
        return (
            turn("wait", WAIT.label, self.wait),
            turn("pass", PASS.label, self.combat.pass_turn),
            turn("auto", AUTO.label, self.auto, _tactics_form, gm_only=True, title=t("takes-its-turn")),
            in_a_fight("give-up", t("give-up"), _give_up, offered=lambda scene, actor: actor.stands),
            Action("join-fight", t("join-fight"), self.join, _side_form, _joining_offers, gm_only=True),
            in_a_fight(
                "leave-fight", t("leave-fight"), _leave, offered=lambda scene, actor: True, gm_only=True
            ),
            in_a_fight("move", t("move"), self.move, _move_form, gm_only=True),
        )

    def wait(self, play: Play, scene: AnyScene, actor: Fighter) -> None:
        """Lets everyone else have a go first, and spends nothing."""
        play.require(not self.combat.simultaneous, self.combat.turn_rule, t("nobody-waits"))
        play.note(self.combat.turn_rule, t("waits", who=actor))
        actor.act(0)

    def auto(self, play: Play, scene: AnyScene, actor: Fighter, *, tactics: str) -> None:
        """An attack that waits for its dice is seen through, even if a power has since come to pay better."""
        if scene.foes_of(actor) and play.has_begun(actor, "attack"):
            self.combat.play_turn(play, scene, actor, Tactics(tactics))
        elif scene.foes_of(actor):
            self.combat.take_turn(play, scene, actor, Tactics(tactics))
        else:
            self.combat.pass_turn(play, scene, actor)

    def join(self, play: Play, scene: AnyScene, actor: Fighter, *, side: int) -> None:
        if scene.round is None:
            raise InvalidInputError(t("no-fight"))
        play.note(TRACKER, t("joins", who=actor, side=side_name(side)))
        if actor.is_in_the_fight:
            actor.take_side(side)
        else:
            self.combat.join(scene, actor, side)

    def move(self, play: Play, scene: AnyScene, actor: Fighter, *, places: int) -> None:
        seen, busy = _seen_to_be_active(scene), scene.active()
        order = scene.lineup()
        place = order.index(actor)
        order.insert(max(place + places, 0), order.pop(place))
        scene.put_in_order(order)
        play.note(LAST_WORD, t("moved", who=actor))
        if self.combat.simultaneous:
            return
        # Whoever has the turn finishes it. Those whom players see are never marked for a hidden one.
        if seen is not None and _seen_to_be_active(scene) is not seen:
            seen.precedence = -1
        if busy is not None and busy.is_hidden and scene.active() is not busy:
            busy.precedence = -2


def _seen_to_be_active(scene: AnyScene) -> Fighter | None:
    seen = [each for each in scene.waiting() if scene.round and not each.is_hidden]
    return min(seen, key=lambda each: (each.lap, each.precedence, each.rank), default=None)


def _give_up(play: Play, scene: AnyScene, actor: Fighter) -> None:
    play.note(TRACKER, t("gives-up", who=actor))
    actor.give_up()


def _leave(play: Play, scene: AnyScene, actor: Fighter) -> None:
    play.note(TRACKER, t("leaves", who=actor))
    actor.withdraw()


def _joining_offers(scene: AnyScene, actor: Fighter) -> Iterator[Offer]:
    if scene.round is not None:
        label = t("change-side" if actor.is_in_the_fight and not actor.yielded else "join-fight")
        yield Offer("join-fight", label, opens_form=True)


def _tactics_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    options = tuple(Option(each.value, t(f"tactics-{each}")) for each in Tactics)
    return (Pick("tactics", t("tactics"), options=options, default=Tactics.SENSIBLE.value),)


def _side_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    options = tuple(Option(side, side_name(side)) for side in range(MOST_SIDES))
    usual = actor.side if actor.is_in_the_fight else FOES if actor.is_npc else PARTY
    return (Pick("side", t("side"), options=options, default=usual),)


def _move_form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    return (Number("places", t("places"), low=-500, high=500),)
