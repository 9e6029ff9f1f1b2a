"""The GM's own hand on the gauges."""

from collections.abc import Iterator

from paravent.engine import LAST_WORD, Action, Field, Form, Number, Offer, Option, Pick, Play, Values
from paravent.games.simulacres.body import MOST_POINTS, Zone
from paravent.games.simulacres.character import Character, World
from paravent.games.simulacres.gauges import Pool, maximum, spend
from paravent.games.simulacres.health import body_of, worst_zone
from paravent.games.simulacres.recovery import missing, restore, tell_gain
from paravent.games.simulacres.words import t
from paravent.games.simulacres.wounds import tell_condition, wound

_USUAL_AMOUNTS = tuple(Option(points, str(points)) for points in (1, 2, 3, 4))


def hurt(play: Play, world: World, actor: Character, *, amount: int, pool: str, zone: str = "torso") -> World:
    if pool in (Pool.PV, Pool.PS):
        pv, ps = (amount, 0) if pool == Pool.PV else (0, amount)
        return world.put(wound(play, world.rules, actor, pv, ps, Zone(zone)))
    play.note(LAST_WORD, "loses", who=actor, points=amount, pool=Pool(pool).label)
    drained = spend(actor, Pool(pool), amount)
    tell_condition(play, world.rules, actor, drained)
    return world.put(drained)


def heal(play: Play, world: World, actor: Character, *, amount: int, pool: str, zone: str = "torso") -> World:
    healed = restore(world.rules, actor, Pool(pool), amount, Zone(zone))
    if missing(world.rules, healed, Pool(pool)) == missing(world.rules, actor, Pool(pool)):
        play.note(LAST_WORD, "nothing-to-heal", who=actor)
    tell_gain(play, world.rules, LAST_WORD, actor, healed)
    return world.put(healed)


def _points_form(world: World, actor: Character, usual_zone: Zone, usual_pool: Pool | None = None) -> Form:
    pools = [pool for pool in Pool if maximum(actor, pool)] or [Pool.PV]
    gauges = tuple(Option(pool.value, pool.label) for pool in pools)
    fields: list[Field] = [
        Number("amount", t("amount"), default=1, low=1, high=MOST_POINTS, shortcuts=_USUAL_AMOUNTS),
        Pick("pool", t("gauge"), options=gauges, default=(usual_pool or pools[0]).value),
    ]
    if body_of(world.rules, actor):
        zones = tuple(Option(zone.value, zone.label) for zone in Zone)
        fields.append(Pick("zone", t("zone"), options=zones, default=usual_zone.value, rule="localised"))
    return fields


def _hurt_form(world: World, actor: Character, given: Values) -> Form:
    return _points_form(world, actor, Zone.TORSO)


def _heal_form(world: World, actor: Character, given: Values) -> Form:
    lacking = next((pool for pool in Pool if missing(world.rules, actor, pool)), None)
    return _points_form(world, actor, worst_zone(world.rules, actor), lacking)


ACTIONS = (
    Action("hurt", t("hurt"), hurt, _hurt_form, gm_only=True),
    Action("heal", t("heal"), heal, _heal_form, gm_only=True),
)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    yield Offer("hurt", t("hurt"), opens_form=True)
    if any(missing(world.rules, actor, pool) for pool in Pool):
        yield Offer("heal", t("heal"), opens_form=True)
