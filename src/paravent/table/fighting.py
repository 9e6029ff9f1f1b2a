"""The commands that move a whole fight, or the clock, rather than one character."""

from paravent.engine import Play, Severity, common
from paravent.engine.fight.manoeuvres import PASS, TRACKER
from paravent.engine.world.clock import duration, elapse, end_effects
from paravent.engine.world.fighter import FOES, PARTY
from paravent.engine.world.frozen import Id, World
from paravent.language import InvalidInputError
from paravent.table.commands import PassTimeCommand, StartFightCommand
from paravent.table.errors import ConflictError
from paravent.table.stage import Script, Stage
from paravent.table.words import t


def usual_sides(stage: Stage) -> list[list[Id]]:
    """Everyone who is fit to fight: the party against the foes."""
    world, sides = stage.state.world, {"player": PARTY, "foe": FOES}
    fit = [id for id, each in world.characters.items() if stage.game.combat.can_fight(world.rules, each)]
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
    return Script(t("title-start-fight"), (), lambda play: stage.game.combat.start(world, sides))


def advance(stage: Stage) -> Script:
    """Passes the turn of whoever has it or, once nobody does, opens the next round."""
    combat, world = stage.game.combat, stage.state.world
    if world.round is None:
        raise InvalidInputError(common("no-fight"))
    if not combat.simultaneous and (active := combat.active(world)):
        return stage.act(PASS.action, active.id, {})
    settles_this_round = combat.simultaneous and world.round > 0
    title = stage.game.round_name(world.round if settles_this_round else world.round + 1)
    if combat.simultaneous and not settles_this_round:
        title = t("title-declarations")

    def rule(play: Play) -> World:
        return combat.next_round(play, combat.prepared(play, world, world.foes))

    return Script(title, (), rule, takes_the_floor=True)


def finish(stage: Stage) -> Script:
    if stage.state.world.round is None:
        raise InvalidInputError(common("no-fight"))

    def rule(play: Play) -> World:
        world = stage.game.combat.finish(stage.state.world)
        for bearer in world.characters.values():
            world = end_effects(play, world, bearer, lambda effect: effect.ends_with_fight)
        for fighter in stage.state.world.fighters:
            status = stage.game.status(world, world[fighter.id])
            if status.severity is Severity.DOWN and stage.state.profiles[fighter.id].role == "player":
                play.note(None, t("left-down", who=fighter, health=status.word))
        return world

    return Script(t("title-end-fight"), (), rule, takes_the_floor=True)


def pass_time(stage: Stage, command: PassTimeCommand) -> Script:
    def rule(play: Play) -> World:
        world = stage.state.world
        play.require(world.round is None, TRACKER, t("time-in-a-fight"))
        for character_id in world.characters:
            world = stage.game.pass_time(play, world, world[character_id], command.seconds, command.resting)
        return elapse(play, world, command.seconds)

    return Script(t("title-time", duration=duration(command.seconds)), (), rule)
