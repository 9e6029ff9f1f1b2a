"""The commands that move a whole fight, or the clock, rather than one character."""

from paravent.engine import Play, Severity, common, elapse
from paravent.engine.fight.manoeuvres import PASS, TRACKER
from paravent.engine.world.clock import duration
from paravent.engine.world.fighter import FOES, PARTY
from paravent.engine.world.frozen import Id
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError
from paravent.table.commands.shapes import PassTimeCommand, StartFightCommand
from paravent.table.errors import ConflictError
from paravent.table.running.standpoint import Script, Stage
from paravent.table.words import t


def usual_sides(stage: Stage) -> list[list[Id]]:
    """Everyone who is fit to fight: the party against the foes."""
    sides = {"player": PARTY, "foe": FOES}
    fit = [each.id for each in stage.scene.everyone if each.can_fight()]
    fit = [id for id in fit if not (stage.state.profiles[id].absent or stage.state.profiles[id].unapproved)]
    return [[id for id in fit if sides[stage.state.profiles[id].role] == side] for side in sides.values()]


def start(stage: Stage, command: StartFightCommand) -> Script:
    world = stage.state.world
    if world.round is not None:
        raise ConflictError(t("already-fighting"))
    sides = command.sides or usual_sides(stage)
    ids = [stage.character(character_id).id for side in sides for character_id in side]
    if len(set(ids)) < len(ids):
        raise InvalidInputError(t("on-two-sides"))
    return Script(t("title-start-fight"), (), lambda play, scene: stage.game.combat.start(scene, sides))


def advance(stage: Stage) -> Script:
    """Passes the turn of whoever has it or, once nobody does, opens the next round."""
    combat, world = stage.game.combat, stage.state.world
    if world.round is None:
        raise InvalidInputError(common("no-fight"))
    if not combat.simultaneous and (active := stage.scene.active()):
        return stage.act(PASS.action, active.id, {})
    settles_this_round = combat.simultaneous and world.round > 0
    title = stage.game.round_name(world.round if settles_this_round else world.round + 1)
    if combat.simultaneous and not settles_this_round:
        title = t("title-declarations")

    def rule(play: Play, scene: AnyScene) -> None:
        combat.get_ready(play, scene, world.foes)
        combat.next_round(play, scene)

    return Script(title, (), rule, takes_the_floor=True)


def finish(stage: Stage) -> Script:
    if stage.state.world.round is None:
        raise InvalidInputError(common("no-fight"))

    def rule(play: Play, scene: AnyScene) -> None:
        heroes = [fighter for fighter in scene.fighters() if not fighter.is_npc]
        stage.game.combat.finish(play, scene)
        for hero in heroes:
            status = stage.game.status(scene, hero)
            if status.severity is Severity.DOWN:
                play.note(None, t("left-down", who=hero, health=status.word))

    return Script(t("title-end-fight"), (), rule, takes_the_floor=True)


def pass_time(stage: Stage, command: PassTimeCommand) -> Script:
    def rule(play: Play, scene: AnyScene) -> None:
        play.require(scene.round is None, TRACKER, t("time-in-a-fight"))
        for each in scene.everyone:
            stage.game.pass_time(play, scene, each, command.seconds, command.resting)
        elapse(play, scene, command.seconds)

    return Script(t("title-time", duration=duration(command.seconds)), (), rule)
