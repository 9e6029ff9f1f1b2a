"""What a fighter can do, or have done to it by the GM, in any game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from paravent.engine.actions import Action, Offer, Timing
from paravent.engine.fight import FOES, PARTY, Combat, Tactics, lineup, ranked
from paravent.engine.forms import Form, Number, Option, Pick, Values
from paravent.engine.play import Play
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world import MOST_SIDES, AnyCharacter, AnyWorld
from paravent.language import InvalidInputError, Text

TRACKER = "turn-tracker"
WAIT = Offer("wait", t("wait"), detail=t("wait.detail"))
PASS = Offer("pass", t("pass"))
GIVE_UP = Offer("give-up", t("give-up"))
AUTO = Offer("auto", t("auto"), detail=t("auto.detail"), shows_chance=False)
GANG_UP = Offer(
    "auto", t("gang-up"), {"tactics": Tactics.GANG.value}, t("gang-up.detail"), shows_chance=False
)


def side_name(side: int) -> Text:
    return t(f"side-{side}")


@dataclass(frozen=True)
class Manoeuvres:
    combat: Combat

    def actions(self) -> tuple[Action, ...]:
        turn = partial(Action, timing=Timing.TURN, declares=self.combat.simultaneous)
        return (
            turn("wait", WAIT.label, self.wait),
            turn("pass", PASS.label, self.combat.pass_turn),
            turn("auto", AUTO.label, self.auto, _tactics_form, gm_only=True),
            Action("give-up", GIVE_UP.label, self.give_up, timing=Timing.FIGHT),
            Action("join-fight", t("join-fight"), self.join, _side_form, gm_only=True),
            Action("leave-fight", t("leave-fight"), self.leave, gm_only=True, timing=Timing.FIGHT),
            Action("move", t("move"), self.move, _move_form, gm_only=True, timing=Timing.FIGHT),
        )

    def offers(self, world: AnyWorld, actor: AnyCharacter) -> Iterator[Offer]:
        if self.combat.stands(world, actor):
            yield GIVE_UP
        if world.round is not None:
            label = t("join-fight" if actor.stance.side is None or actor.stance.yielded else "change-side")
            yield Offer("join-fight", label, opens_form=True)
        if actor.stance.side is not None:
            yield Offer("leave-fight", t("leave-fight"))

    def wait(self, play: Play, world: AnyWorld, actor: AnyCharacter) -> AnyWorld:
        """Lets everyone else have a go first, and spends nothing."""
        play.require(not self.combat.simultaneous, self.combat.turn_rule, t("nobody-waits"))
        play.note(self.combat.turn_rule, t("waits", who=actor))
        return world.put(actor.with_stance(lap=actor.stance.lap + 1))

    def auto(self, play: Play, world: AnyWorld, actor: AnyCharacter, *, tactics: str) -> AnyWorld:
        if not self.combat.foes_of(world, actor):
            return self.combat.pass_turn(play, world, actor)
        return self.combat.play_turn(play, world, actor, Tactics(tactics))

    def give_up(self, play: Play, world: AnyWorld, actor: AnyCharacter) -> AnyWorld:
        play.note(TRACKER, t("gives-up", who=actor))
        return world.put(actor.with_stance(yielded=True, actions=0))

    def join(self, play: Play, world: AnyWorld, actor: AnyCharacter, *, side: int) -> AnyWorld:
        if world.round is None:
            raise InvalidInputError(t("no-fight"))
        play.note(TRACKER, t("joins", who=actor, side=side_name(side)))
        if actor.stance.side is None:
            return self.combat.join(world, actor, side)
        return world.put(actor.with_stance(side=side, yielded=False))

    def leave(self, play: Play, world: AnyWorld, actor: AnyCharacter) -> AnyWorld:
        play.note(TRACKER, t("leaves", who=actor))
        return world.put(self.combat.withdrawn(actor))

    def move(self, play: Play, world: AnyWorld, actor: AnyCharacter, *, places: int) -> AnyWorld:
        order = [fighter.id for fighter in lineup(world)]
        place = order.index(actor.id)
        order.insert(max(place + places, 0), order.pop(place))
        play.note(LAST_WORD, t("moved", who=actor))
        moved = ranked(world, order)
        return moved if self.combat.simultaneous else self._with_turn_kept(world, moved)

    def _with_turn_kept(self, before: AnyWorld, moved: AnyWorld) -> AnyWorld:
        """Whoever has the turn finishes it. Those whom players see are never marked for a hidden one."""
        active, unseen = self.combat.active, before.unseen
        seen = active(before.without(unseen))
        if seen and active(moved.without(unseen)).id != seen.id:
            moved = moved.put(moved[seen.id].with_stance(precedence=-1))
        if (busy := active(before)) and busy.id in unseen and active(moved).id != busy.id:
            moved = moved.put(moved[busy.id].with_stance(precedence=-2))
        return moved


def _tactics_form(world: AnyWorld, actor: AnyCharacter, given: Values) -> Form:
    options = tuple(Option(each.value, t(f"tactics-{each}")) for each in Tactics)
    return (Pick("tactics", t("tactics"), options=options, default=Tactics.SENSIBLE.value),)


def _side_form(world: AnyWorld, actor: AnyCharacter, given: Values) -> Form:
    options = tuple(Option(side, side_name(side)) for side in range(MOST_SIDES))
    own = FOES if actor.id in world.foes else PARTY
    usual = own if actor.stance.side is None else actor.stance.side
    return (Pick("side", t("side"), options=options, default=usual),)


def _move_form(world: AnyWorld, actor: AnyCharacter, given: Values) -> Form:
    return (Number("places", t("places"), low=-500, high=500),)
