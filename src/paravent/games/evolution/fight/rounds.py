"""The two ends of a Round: initiative, declared or stolen, and what runs out."""

from collections.abc import Iterator

from paravent.engine import Action, Id, Offer, Play, Timing
from paravent.engine.fight.ties import luck_of_the_tied, tie_die
from paravent.engine.world.hashing import changed, remembered
from paravent.games.evolution.arms import proficiency, speed, weapon_named
from paravent.games.evolution.character import Character, Sheet, Stance, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.fight.turns import ORDER, ROUND_SECONDS, as_seen_by
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.recovery import bleed_on
from paravent.games.evolution.rolling import confront
from paravent.games.evolution.words import t


def declarer(world: World) -> Character | None:
    """The first to have declared the coming Round."""
    declared = [
        each for each in world.characters.values() if each.stance.declared and ORDER.stands(world, each)
    ]
    return min(declared, key=lambda each: each.stance.declared, default=None)


def may_steal(thief: Character, holder: Character | None) -> bool:
    return holder is not None and holder.id != thief.id and speed(thief.sheet) >= speed(holder.sheet)


def _require_a_lull(play: Play, world: World, actor: Character, rule: str) -> None:
    play.require(ORDER.stands(world, actor), rule, "out-of-the-fight", who=actor)
    play.require(ORDER.active(as_seen_by(world, actor)) is None, rule, "ranks-are-set")


def declare(play: Play, world: World, actor: Character) -> World:
    """Speaking second is not refused, since that would give a hidden declarer away."""
    _require_a_lull(play, world, actor, "initiative")
    play.note("initiative", "declares", who=actor)
    place = actor.stance.declared or 1 + max(each.stance.declared for each in world.fighters)
    return world.put(actor.with_stance(declared=place))


def steal(play: Play, world: World, actor: Character) -> World:
    _require_a_lull(play, world, actor, "steal-initiative")
    holder = declarer(as_seen_by(world, actor))
    play.require(may_steal(actor, holder), "steal-initiative", "cannot-steal", who=actor)
    play.note("steal-initiative", "will-steal", who=actor)
    return world.put(actor.with_stance(stealing=True))


DECLARE = Action("declare", t("action-declare"), declare, timing=Timing.FIGHT)
STEAL = Action("steal_initiative", t("action-steal"), steal, timing=Timing.FIGHT)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    holder = declarer(world)
    if holder is None:
        yield Offer(DECLARE.id, DECLARE.label, detail=t("action-declare.detail"))
    elif holder.stance.side != actor.stance.side and may_steal(actor, holder) and not actor.stance.stealing:
        yield Offer(STEAL.id, STEAL.label, detail=t("action-steal.detail"))


@remembered
def _merit(rules: HouseRules, sheet: Sheet, held: str | None) -> tuple[int, int]:
    return speed(sheet), proficiency(rules, sheet, weapon_named(rules, sheet, held))


def _by_speed(play: Play, world: World, holder: Character | None) -> list[Id]:
    """By Adresse, then skill, then a die. The die is cast in the first Round, and its order then stands."""
    fighters: list[Character] = ORDER.standing(world)
    merits = {each.id: _merit(world.rules, each.sheet, each.stance.weapon) for each in fighters}
    rivals = [x for x in fighters if x is not holder and x.id not in world.unseen] if world.round == 1 else []
    luck = luck_of_the_tied(play, rivals, merits, tie_die(6, "initiative"))
    fighters.sort(key=lambda each: (merits[each.id], luck.get(each.id, ()), -each.stance.rank), reverse=True)
    return [each.id for each in fighters]


def _leaders(play: Play, world: World, holder: Character, order: list[Id]) -> tuple[World, list[Id]]:
    """The declarer, behind those who steal the initiative."""
    thieves = []
    for thief in [world[id] for id in order if world[id].stance.stealing and may_steal(world[id], holder)]:
        world, won = confront(play, world, thief, holder, "steal", Characteristic.ADRESSE)
        play.note("steal-initiative", "steals" if won else "fails-to-steal", who=thief)
        thieves += [thief.id] if won else []
    return world, [*thieves, holder.id]


def begin_round(play: Play, world: World) -> World:
    holder = declarer(world)
    order = _by_speed(play, world, holder)
    world, leaders = _leaders(play, world, holder, order) if holder else (world, [])
    ranks = dict.fromkeys((*leaders, *order, *(each.id for each in world.fighters)))
    play.note("initiative-default" if world.unseen.issuperset(leaders) else "initiative", "ranks-set")
    return world.put(*[_ready(world.characters[id], rank) for rank, id in enumerate(ranks)])


def _ready(fighter: Character, rank: int) -> Character:
    return fighter.having(fighter.sheet, fighter.vitals, _readied(fighter.stance, rank, fighter.sheet))


@remembered
def _readied(stance: Stance, rank: int, sheet: Sheet) -> Stance:
    ready: Stance = changed(
        stance, rank=rank, actions=speed(sheet), lap=0, precedence=0, declared=0, stealing=False
    )
    return ready


def end_round(play: Play, world: World) -> World:
    for fighter in world.characters.values():
        if play.attended and fighter.stance.raging and ORDER.stands(world, fighter):
            play.note("rage-attack", "rage-ends", who=fighter)
        if fighter.stance.raging or fighter.stance.opening:
            world = world.put(fighter.with_stance(raging=False, opening=0))
        if fighter.vitals.damage:
            world = bleed_on(play, world, world.characters[fighter.id], ROUND_SECONDS)
    return world
