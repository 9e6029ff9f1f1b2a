"""A seat's standpoint on a state: whom it may name, and whom it may act for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from paravent.engine import (
    Action,
    Fighter,
    Game,
    Id,
    Play,
    Timing,
    Values,
    close_action,
    common,
    require_free,
)
from paravent.engine.actions.forms import read_form
from paravent.engine.play.foresight import Foreseen, first_check
from paravent.engine.world.frozen import World
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, Text, Who
from paravent.table.errors import ForbiddenError, NotFoundError
from paravent.table.seats import Seat
from paravent.table.state import State
from paravent.table.words import t


def known_world(state: State, seat: Seat) -> World:
    return state.world if seat.is_gm else state.known_to(seat.character)


def _first_subject(action: Action, given: Values) -> Id | None:
    listed = given.get(action.subjects) if action.subjects else None
    return str(listed[0]) if listed and isinstance(listed, list) else None


@dataclass(frozen=True)
class Script:
    title: Text
    actors: tuple[Id, ...]
    rule: Callable[[Play, AnyScene], object]
    label: str | None = None
    takes_the_floor: bool = False
    """Whether it is a step of the fight, which no other step may interrupt."""
    secret: bool = False


@dataclass(frozen=True)
class Standpoint:
    game: Game
    state: State
    seat: Seat

    @property
    def scene(self) -> AnyScene:
        """To be read, never changed."""
        return self.game.reading(self.state.world)

    @property
    def known(self) -> AnyScene:
        """The same, as far as this seat knows it."""
        return self.game.reading(known_world(self.state, self.seat))

    def foresee(self, script: Script, override: bool = False) -> Foreseen | None:
        self._trial.load(self.state.world)
        return first_check(self.game.messages, lambda play: script.rule(play, self._trial), override)

    @cached_property
    def _trial(self) -> AnyScene:
        """One copy for all the offers of a page: putting it back costs less than making another."""
        return self.game.thaw(self.state.world)

    def character(self, character_id: Id) -> Fighter:
        if character_id not in self.known.characters:
            raise NotFoundError(t("no-such-character"))
        fighter: Fighter = self.known[character_id]
        return fighter

    def actor(self, character_id: Id | None) -> Fighter:
        """A character that this seat may act for: by default, its own."""
        character_id = character_id or self.seat.character
        if character_id is None:
            raise InvalidInputError(t("no-character"))
        actor = self.character(character_id)
        if not self.seat.is_gm and actor.id != self.seat.character:
            raise ForbiddenError(t("not-your-character"))
        if not self.seat.is_gm and self.state.profiles[actor.id].unapproved:
            raise InvalidInputError(t("awaits-approval"))
        return actor

    def action(self, action_id: str) -> Action:
        action = self.game.actions.get(action_id)
        if action is None:
            raise NotFoundError(t("no-such-action", name=action_id, known=tuple(self.game.actions)))
        if action.gm_only and not self.seat.is_gm:
            raise ForbiddenError(t("gm-only"))
        return action

    def may_take(self, action: Action, values: Values) -> bool:
        is_reserved = action.gm_only or (action.is_a_gift(values) and not self.state.self_service)
        return self.seat.is_gm or not is_reserved

    def act(self, action_id: str, character_id: Id | None, given: Values) -> Script:
        action = self.action(action_id)
        actor = self.actor(character_id or _first_subject(action, given))
        timing = action.timing.of(actor)
        if timing is not Timing.ANY and not actor.is_in_the_fight:
            raise InvalidInputError(common("not-fighting", who=actor.who))
        values = read_form(action.form(self.known, actor, given), given)
        if not self.may_take(action, values):
            raise ForbiddenError(t("gm-provides"))
        name = action.title_for(actor, values)
        actors = (action.subjects and values[action.subjects]) or (actor.id,)
        who = tuple(map(Who, actors)) if len(actors) > 1 else Who(actors[0])
        title = name if action.collective else t("title-act", action=name, who=who)

        def rule(play: Play, scene: AnyScene) -> None:
            if action.timing in (Timing.TURN, Timing.TURN_IF_FIGHTING) and actor.can_fight():
                require_free(play, scene[actor.id], "acting")
            if timing is not Timing.TURN:
                action.rule(play, scene, scene[actor.id], **values)
                close_action(play, scene)
                return
            self._require_turn(play, actor)
            fighter = scene[actor.id]
            lap, actions = fighter.lap, fighter.actions
            action.rule(play, scene, fighter, **values)
            self.game.combat.end_turn(play, fighter, lap, actions)

        secret = action.secret or (
            action.declares and timing is Timing.TURN and actor.id in self.state.world.foes
        )
        return Script(title, actors, rule, takes_the_floor=timing is Timing.TURN, secret=secret)

    def _require_turn(self, play: Play, actor: Fighter) -> None:
        # By the order that players see too: no refusal or withdrawal may give a hidden fighter away.
        combat, in_sight = self.game.combat, self.game.reading(self.state.world.without(self.state.hidden))
        objection = common("out-of-turn" if actor.stands else "out-of-action", who=actor)
        has_turn = combat.may_act(self.known, actor) or (
            actor.id not in self.state.hidden and combat.may_act(in_sight, in_sight[actor.id])
        )
        play.require(has_turn, combat.turn_rule, objection)
