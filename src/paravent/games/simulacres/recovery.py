"""Getting points back, and what the passing of time gives."""

from dataclasses import replace

from paravent.engine import Open, Play
from paravent.engine.world.clock import DAY, HOUR, MINUTE, WEEK
from paravent.games.simulacres.body import ByZone, Zone
from paravent.games.simulacres.character import Character, World
from paravent.games.simulacres.gauges import Pool, left, maximum
from paravent.games.simulacres.health import Body, Condition, body_of, condition, is_dying
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.words import t
from paravent.games.simulacres.wounds import sink, tell_condition


def paces(rules: HouseRules) -> dict[Pool, int]:
    """How many seconds a point takes to come back."""
    return {Pool.PV: DAY, Pool.PS: HOUR, Pool.EP: WEEK, Pool.RESERVE: rules.reserve_minutes * MINUTE}


def missing(rules: HouseRules, character: Character, pool: Pool) -> int:
    if pool is Pool.PV and (body := body_of(rules, character)):
        return sum(body.wounds[zone] for zone in Zone)
    return maximum(character, pool) - left(character, pool)


def restore(rules: HouseRules, character: Character, pool: Pool, points: int, *zones: Zone) -> Character:
    """Localised PV come back in each of `zones`."""
    if pool is Pool.PV and (body := body_of(rules, character)):
        wounds = replace(body.wounds, **{zone.value: max(body.wounds[zone] - points, 0) for zone in zones})
        character = character.with_vitals(wounds=wounds)
        is_safe = not Body(body.build, wounds).is_failing
    else:
        character = character.with_vitals(**{pool.field: max(missing(rules, character, pool) - points, 0)})
        is_safe = pool is Pool.PV and left(character, pool) > 0
    if is_safe:
        character = character.with_vitals(stabilised=False, dying_for=0, dead=False)
    if missing(rules, character, Pool.PV):
        return character
    return character.with_vitals(wounds=ByZone(), tended=False, wound_age=0)


def tell_gain(play: Play, rules: HouseRules, rule: str, before: Character, after: Character) -> None:
    for pool in Pool:
        if gained := missing(rules, before, pool) - missing(rules, after, pool):
            points = Open(gained) if pool is Pool.PV else gained
            play.note(rule, "regains", who=after, points=points, pool=pool.label)
    tell_condition(play, rules, before, after)


def pass_time(play: Play, world: World, character: Character, seconds: int, resting: bool) -> World:
    rules, before, state = world.rules, character, condition(world.rules, character)
    if state in (Condition.DYING, Condition.DEAD):
        character = sink(play, rules, character, seconds)
        if is_dying(rules, character):
            play.note("zone-out", "still-dying", who=character)
        return world.put(character)
    if missing(rules, character, Pool.PV):
        character = character.with_vitals(wound_age=min(character.vitals.wound_age + seconds, HOUR))
    for pool, pace in paces(rules).items():
        if resting or pool is Pool.PV:
            counter = f"towards_{pool}"
            points, remainder = divmod(getattr(character.vitals, counter) + seconds, pace)
            character = restore(rules, character, pool, points, *Zone)
            character = character.with_vitals(
                **{counter: remainder if missing(rules, character, pool) else 0}
            )
    tell_gain(play, rules, "recovery", before, character)
    if character.id not in world.foes:
        _tell_what_it_takes(play, rules, before, character, resting)
    return world.put(character)


def _tell_what_it_takes(
    play: Play, rules: HouseRules, before: Character, after: Character, resting: bool
) -> None:
    """For each gauge that the time did nothing for."""
    for pool in Pool:
        if 0 < missing(rules, before, pool) == missing(rules, after, pool):
            pace = t(f"pace-{pool}", minutes=Open(rules.reserve_minutes))
            message = "needs-more-time" if resting or pool is Pool.PV else "needs-rest"
            play.note("recovery", message, who=after, pool=pool.label, pace=pace)
