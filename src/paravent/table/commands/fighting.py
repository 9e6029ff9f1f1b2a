"""The commands that move a whole fight, or the clock, rather than one character."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from paravent.engine import Play, Severity, close_action, common
from paravent.engine.fight.manoeuvres import PASS, TRACKER
from paravent.engine.fight.tactics import Tactics
from paravent.engine.powers.uses import renew_uses
from paravent.engine.powers.waiting import wait
from paravent.engine.world.clock import DAY, duration
from paravent.engine.world.fighter import FOES, PARTY
from paravent.engine.world.frozen import MOST_SIDES, Id
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError
from paravent.table.commands.shapes import Reference, RuleCommand
from paravent.table.errors import ConflictError
from paravent.table.running.standpoint import Script, Standpoint
from paravent.table.words import t

LONGEST_WAIT = 3650 * DAY


def usual_sides(standpoint: Standpoint) -> list[list[Id]]:
    """Everyone who is fit to fight: the party against the foes."""
    sides = {"player": PARTY, "foe": FOES}
    fit = {x.id: standpoint.state.profiles[x.id] for x in standpoint.scene.everyone if x.can_fight()}
    ready = {id: sides[x.role] for id, x in fit.items() if not (x.absent or x.unapproved)}
    return [[id for id in ready if ready[id] == side] for side in sides.values()]


class StartFightCommand(RuleCommand):
    type: Literal["start_fight"]
    sides: Annotated[
        list[Annotated[list[Reference], Field(max_length=500)]], Field(max_length=MOST_SIDES)
    ] = Field(default=[])
    """By default, the party against the foes, without those who cannot fight."""
    weapons_drawn: bool = False
    """Whether the heroes get ready as the foes do, in a game where drawing takes time."""

    def script(self, standpoint: Standpoint) -> Script:
        world = standpoint.state.world
        if world.round is not None:
            raise ConflictError(t("already-fighting"))
        sides = self.sides or usual_sides(standpoint)
        ids = [standpoint.character(character_id).id for side in sides for character_id in side]
        if len(set(ids)) < len(ids):
            raise InvalidInputError(t("on-two-sides"))
        combat = standpoint.game.combat

        def rule(play: Play, scene: AnyScene) -> None:
            combat.start(scene, sides)
            if self.weapons_drawn:
                combat.get_ready(play, scene, {id for id in ids if id not in world.foes})

        return Script(t("title-start-fight"), (), rule)


class NextCommand(RuleCommand):
    type: Literal["next"]
    weapons_drawn: bool = False
    """As for `start_fight`, which a prepared encounter goes without."""

    def script(self, standpoint: Standpoint) -> Script:
        """Passes the turn of whoever has it or, once nobody does, opens the next round."""
        combat, world = standpoint.game.combat, standpoint.state.world
        if world.round is None:
            raise InvalidInputError(common("no-fight"))
        if not combat.simultaneous and (active := standpoint.scene.active()):
            return standpoint.act(PASS.action, active.id, {})
        settles_this_round = combat.simultaneous and world.round > 0
        title = standpoint.game.round_name(world.round if settles_this_round else world.round + 1)
        if combat.simultaneous and not settles_this_round:
            title = t("title-declarations")

        def rule(play: Play, scene: AnyScene) -> None:
            combat.get_ready(play, scene, world.characters.keys() if self.weapons_drawn else world.foes)
            combat.next_round(play, scene)
            if not combat.simultaneous and (order := [each for each in scene.lineup() if each.stands]):
                play.headline(None, common("order-of-play", order=order))

        return Script(title, (), rule, takes_the_floor=True)


class PlayFoesCommand(RuleCommand):
    type: Literal["play_foes"]
    tactics: Tactics = Tactics.SENSIBLE

    def script(self, standpoint: Standpoint) -> Script:
        """Of the card alone: each turn that it gathers is an action of its own."""
        if standpoint.state.world.round is None:
            raise InvalidInputError(common("no-fight"))
        return Script(t("title-play-foes"), (), lambda play, scene: None, takes_the_floor=True)


class EndFightCommand(RuleCommand):
    type: Literal["end_fight"]
    tidy: bool = False
    """Whether the foes who ran away leave the table, and a saved encounter's places with them."""

    def script(self, standpoint: Standpoint) -> Script:
        if standpoint.state.world.round is None:
            raise InvalidInputError(common("no-fight"))

        def rule(play: Play, scene: AnyScene) -> None:
            heroes = [fighter for fighter in scene.fighters() if not fighter.is_npc]
            standpoint.game.combat.finish(play, scene)
            for hero in heroes:
                status = standpoint.game.status(scene, hero)
                if status.severity is Severity.DOWN:
                    play.note(None, t("left-down", who=hero, health=status.word))

        return Script(t("title-end-fight"), (), rule, takes_the_floor=True)


class PassTimeCommand(RuleCommand):
    type: Literal["pass_time"]
    seconds: Annotated[StrictInt, Field(ge=1, le=LONGEST_WAIT)]
    resting: bool = True

    def script(self, standpoint: Standpoint) -> Script:
        passing = standpoint.state.time_until_a_reminder(self.seconds)

        def rule(play: Play, scene: AnyScene) -> None:
            play.require(scene.round is None, TRACKER, t("time-in-a-fight"))
            wait(
                play,
                scene,
                passing,
                lambda who, seconds: standpoint.game.pass_time(play, scene, who, seconds, self.resting),
            )
            close_action(play, scene)
            for each in scene.everyone:
                renew_uses(each)

        return Script(t("title-time", duration=duration(passing)), (), rule)
