"""First aid and repairs, and what the GM deals or mends outright."""

from paravent.engine import LAST_WORD, Id, Modifier, Open, Outcome, Play
from paravent.engine.fight.combat import acted
from paravent.engine.world.clock import elapse
from paravent.games.virrouge.catalogue import Nature, Use, Zone
from paravent.games.virrouge.character import TURN_SECONDS, Character, World, skills_for
from paravent.games.virrouge.checks import sheet_check, situation
from paravent.games.virrouge.equipment import Gear, breakable, broken, roll_resistance, with_breakage
from paravent.games.virrouge.growth import grow
from paravent.games.virrouge.health import State, is_bleeding, require_conscious, state
from paravent.games.virrouge.mishap import mishap
from paravent.games.virrouge.words import t
from paravent.games.virrouge.wounds import bleed_for_a_turn, lose_pv, regain_pv, stabilised, take_blow

UNSTOPPABLE = "unstoppable"
"""Beside the two natures of damage: what no protection counts against."""


def stabilise(play: Play, world: World, actor: Character, *, target: Id, modifier: int = 0) -> World:
    """In a fight, where it takes the turn."""
    return _treat(play, world, play.pay(actor, acted(actor)), target, modifier)


def first_aid(play: Play, world: World, actor: Character, *, target: Id, modifier: int) -> World:
    """By someone who is not fighting. It takes as long as a turn, which a fight under way counts itself."""
    require_conscious(play, actor)
    play.require(actor.stance.side is None, "stabilising", "takes-a-turn")
    if world.round is not None:
        play.require(actor.stance.aided_at != world.clock, "stabilising", "one-try-a-turn", who=actor)
        return _treat(play, world, play.pay(actor, actor.with_stance(aided_at=world.clock)), target, modifier)
    world = _treat(play, world, actor, target, modifier)
    play.note("stabilising", "aid-takes-time", seconds=Open(TURN_SECONDS))
    return elapse(play, bleed_for_a_turn(play, world), TURN_SECONDS)


def _treat(play: Play, world: World, actor: Character, target: Id, modifier: int) -> World:
    play.require(is_bleeding(world[target]), "stabilising", "not-bleeding", who=world[target])
    world, succeeded = _attempt(play, world, actor, Use.FIRST_AID, *situation(modifier, 0))
    patient = world[target]
    if not is_bleeding(patient):
        return world
    play.note("stabilising", "stabilised" if succeeded else "still-bleeds", who=patient)
    return world.put(stabilised(patient)) if succeeded else world


def repair(play: Play, world: World, actor: Character, *, owner: Id, item: str, modifier: int) -> World:
    require_conscious(play, actor)
    play.require(actor.stance.side is None, "repair", "no-repair-in-a-fight")
    gear = _least_broken(broken(world.rules, world[owner]), item)
    harder = Modifier(world.rules.repair_penalty * gear.breakage, t("breakage-source"), "repair")
    extra = (harder, *situation(modifier, 0))
    world, succeeded = _attempt(play, world, actor, Use.REPAIR, *extra, against=world[owner])
    play.note("repair", "repaired" if succeeded else "not-repaired", who=world[owner], item=gear.label)
    return world.put(with_breakage(world[owner], gear, 0)) if succeeded else world


def _attempt(
    play: Play, world: World, actor: Character, use: Use, *extra: Modifier, against: Character | None = None
) -> tuple[World, bool]:
    """An ordinary check of the actor's best skill for this use."""
    skill = skills_for(world.rules, actor, use)[0].name
    check = sheet_check(world.rules, actor, skill, *extra)
    actor = play.pay(actor, actor.with_vitals(setback=0))
    result = play.roll(actor, use.value, check, against=against)
    actor = grow(play, world.rules, actor, skill, result)
    world = world.put(actor)
    if result.outcome is Outcome.CRITICAL_FAILURE:
        world = mishap(play, world, actor)
    return world, result.succeeded


def _least_broken(gear: list[Gear], name: str) -> Gear:
    return min((each for each in gear if each.row.name == name), key=lambda each: each.breakage)


def strain(play: Play, world: World, actor: Character, *, item: str) -> World:
    return world.put(roll_resistance(play, actor, _least_broken(breakable(world.rules, actor), item)))


def hurt(play: Play, world: World, actor: Character, *, amount: int, nature: str, zone: str) -> World:
    if nature == UNSTOPPABLE:
        play.note(LAST_WORD, "pv-lost", who=actor, points=amount)
        return world.put(lose_pv(play, actor, amount))
    return world.put(take_blow(play, world.rules, actor, amount, Nature(nature), Zone(zone), armoured=True))


def heal(play: Play, world: World, actor: Character, *, amount: int, gauge: str) -> World:
    play.require(state(actor) is not State.DEAD, "health", "beyond-care", who=actor)
    if gauge == "pv":
        return world.put(regain_pv(play, LAST_WORD, actor, amount))
    spent = actor.vitals.pe_spent
    play.note(LAST_WORD, "pe-regained", who=actor, points=min(amount, spent))
    return world.put(actor.with_vitals(pe_spent=max(spent - amount, 0)))
