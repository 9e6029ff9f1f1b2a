"""Spending actions, and holding them back to create an opening."""

from paravent.engine import Combat, Play
from paravent.engine.fight.combat import acted, lineup, ranked, spent
from paravent.engine.world.hashing import changed, remembered
from paravent.games.evolution.arms import speed
from paravent.games.evolution.character import Character, Stance, World
from paravent.games.evolution.edition import edition
from paravent.games.evolution.health import is_conscious

ROUND_SECONDS = 3

ORDER = Combat(
    stance_type=Stance,
    turn_rule="round",
    round_seconds=lambda rules: ROUND_SECONDS,
    can_fight=is_conscious,
    actions=lambda rules, character: speed(character.sheet),
)
"""Who stands and whose turn it is, which the moves need to know before they can be listed."""


def as_seen_by(world: World, actor: Character) -> World:
    """Hidden fighters take no part in what anyone else may do."""
    return world if actor.id in world.unseen else world.without(world.unseen)


def is_engaged(world: World, character: Character) -> bool:
    """Whether the character is in a fight that has begun, with a foe still standing."""
    return bool(world.round and ORDER.stands(world, character) and ORDER.foes_of(world, character))


def spend(play: Play, world: World, actor: Character) -> World:
    """An action ends both a guard and the wait for an opening."""
    actor = world.characters[actor.id]
    return world.put(play.pay(actor, actor.having(actor.sheet, actor.vitals, _having_acted(actor.stance))))


@remembered
def _having_acted(stance: Stance) -> Stance:
    after: Stance = changed(spent(stance), opening=0, on_guard=False)
    return after


def create_opening(play: Play, world: World, actor: Character) -> World:
    if actor.stance.actions <= 1:
        play.note("round", "passes", who=actor)
        return spend(play, world, actor)
    banked = actor.stance.opening + 1
    play.note("create-opening", "bides", who=actor, bonus=edition(world.rules).opening_worth(banked))
    return world.put(acted(actor).with_stance(opening=banked, on_guard=False))


def may_cut_in(world: World, actor: Character) -> bool:
    """At any Rank of a Turn in which the fighter has not yet had its go."""
    stance = actor.stance
    return bool(stance.opening and stance.actions) and stance.lap <= ORDER.active(world).stance.lap


def step_in(play: Play, world: World, actor: Character) -> World:
    """Whoever seizes an opening early takes the Rank being called, and pushes the others back."""
    seen = as_seen_by(world, actor)
    if not (actor.stance.opening and ORDER.stands(seen, actor) and may_cut_in(seen, actor)):
        return world
    called = ORDER.active(seen)
    if called.id == actor.id:
        return world
    order = [fighter.id for fighter in lineup(world) if fighter.id != actor.id]
    order.insert(order.index(called.id), actor.id)
    play.note("create-opening", "cuts-in", who=actor)
    return ranked(world, order)
