"""The GM's own hand on the gauges."""

from paravent.engine import (
    LAST_WORD,
    Action,
    Field,
    Form,
    Number,
    Option,
    Pick,
    Play,
    Values,
    harm,
    heal,
    outright,
)
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.body import Meter
from paravent.games.simulacres.health.wounds import tell_gain, tell_state, wound
from paravent.games.simulacres.health.zones import MOST_POINTS, TORSO, Pool, Zone
from paravent.games.simulacres.words import t

_USUAL_AMOUNTS = Option.for_numbers(1, 2, 3, 4)


def _hurt(play: Play, scene: Scene, actor: Figure, *, amount: int, pool: str, zone: str = "torso") -> None:
    if pool in (Pool.PV, Pool.PS):
        pv, ps = (amount, 0) if pool == Pool.PV else (0, amount)
        wound(play, actor, pv, ps, Zone(zone))
    else:
        before = actor.state
        play.note(LAST_WORD, "loses", who=actor, points=amount, pool=Pool(pool).label)
        harm(play, actor, amount, pool)
        tell_state(play, actor, before)


def _heal(play: Play, scene: Scene, actor: Figure, *, amount: int, pool: str, zone: str = "torso") -> None:
    before = actor.state
    gained = heal(play, actor, amount, zone if pool == Pool.PV else pool)
    if not gained:
        play.note(LAST_WORD, "nothing-to-heal", who=actor)
    tell_gain(play, LAST_WORD, actor, actor.meters[pool], gained)
    tell_state(play, actor, before)


def _points_form(actor: Figure, usual_zone: Zone, likeliest: list[Meter]) -> Form:
    meters = [each for each in actor.meters.values() if each.size] or [actor.pv]
    gauges = tuple(Option(each.name, each.label) for each in meters)
    fields: list[Field] = [
        Number("amount", t("amount"), default=1, low=1, high=MOST_POINTS, shortcuts=_USUAL_AMOUNTS),
        Pick("pool", t("gauge"), options=gauges, default=(likeliest or meters)[0].name),
    ]
    if actor.zones:
        zones = Option.for_members(Zone)
        fields.append(Pick("zone", t("zone"), options=zones, default=usual_zone.value, rule="localised"))
    return fields


def _lacking(actor: Figure) -> list[Meter]:
    return [each for each in actor.meters.values() if actor.missing(each)]


def _hurt_form(scene: Scene, actor: Figure, given: Values) -> Form:
    return _points_form(actor, TORSO, [])


def _heal_form(scene: Scene, actor: Figure, given: Values) -> Form:
    return _points_form(actor, actor.body.worst_zone() if actor.body else TORSO, _lacking(actor))


_HURT = Action("hurt", t("hurt"), _hurt, _hurt_form, lambda scene, actor: True, gm_only=True)
_HEAL = Action("heal", t("heal"), _heal, _heal_form, lambda scene, actor: bool(_lacking(actor)), gm_only=True)
ACTIONS = (outright(_HURT, gauge="pool"), outright(_HEAL, gauge="pool"))
