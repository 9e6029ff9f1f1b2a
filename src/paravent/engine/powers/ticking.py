"""What rounds and turns do to conditions: they hurt, they heal, and they run out."""

from functools import partial
from typing import Final

from paravent.engine.fight.harm import harm, heal
from paravent.engine.play.play import Play
from paravent.engine.powers.conditions import run_out
from paravent.engine.powers.formulas import seconds_in
from paravent.engine.powers.repertoire import Borne, gauge_label
from paravent.engine.rule_index import CONDITIONS
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Effect
from paravent.engine.world.scene import AnyScene
from paravent.engine.world.status import Severity
from paravent.language import Text

HURTS: Final = "condition-hurts"
HEALS: Final = "condition-heals"


def elapse(play: Play, scene: AnyScene, seconds: int) -> None:
    """A round goes by."""
    start = scene.clock
    scene.clock += seconds
    bearer: Fighter
    for bearer in scene.everyone:
        now = start
        while bearer.conditions and _minds_the_clock(bearer, scene.clock):
            beats = next_ticks(bearer, now)
            now = min([*beats.values(), *deadlines(bearer, now)], default=scene.clock + 1)
            if now > scene.clock:
                break
            for borne in (each for each, moment in beats.items() if moment == now):
                _tick_as_shown(play, bearer, borne)
            expire(play, bearer, now)


def _minds_the_clock(bearer: Fighter, end: int) -> bool:
    is_due = any(each.until is not None and each.until <= end for each in bearer.effects)
    return is_due or any(each.ticks for each in bearer.conditions)


def deadlines(bearer: Fighter, now: int) -> list[int]:
    return [max(each.until, now) for each in bearer.effects if each.until is not None]


def expire(play: Play, bearer: Fighter, now: int) -> None:
    run_out(play, bearer, lambda effect: effect.until is not None and effect.until <= now, now)


def period_of(bearer: Fighter, borne: Borne) -> int:
    """In seconds. Outside a fight, a turn is a round."""
    return borne.period * seconds_in(borne.unit, bearer.scene.round_seconds())


def next_ticks(bearer: Fighter, now: int) -> dict[Borne, int]:
    """On the clock. What hurts comes first, so that what heals at the same moment has something to mend."""
    paced = [each for each in bearer.conditions if each.ticks and not _goes_by_turns(bearer, each)]
    moments = {x: _beat_after(bearer, x, now) for x in paced if x.damage is not None and _bites(bearer, x)}
    next_pang = min(moments.values(), default=None)
    for borne in (each for each in paced if each.damage is None):
        if _bites(bearer, borne):
            moments[borne] = _beat_after(bearer, borne, now)
        elif next_pang is not None:
            moments[borne] = _beat_after(bearer, borne, next_pang - 1)
    return moments


def _beat_after(bearer: Fighter, borne: Borne, now: int) -> int:
    effect, period = _effect_of(bearer, borne), period_of(bearer, borne)
    since = effect.since if effect else 0
    return since + period * (max(now - since, 0) // period + 1)


def _effect_of(bearer: Fighter, borne: Borne) -> Effect | None:
    """`None` for one that it always has."""
    return next((each for each in bearer.effects if each.label == borne.name), None)


def _goes_by_turns(bearer: Fighter, borne: Borne) -> bool:
    """Only an effect can count turns, so the clock stands in for an innate condition that skips some."""
    if borne.unit != "turns" or not bearer.stands:
        return False
    return borne.period == 1 or _effect_of(bearer, borne) is not None


def _bites(bearer: Fighter, borne: Borne) -> bool:
    if not borne.ticks or bearer.severity() is Severity.DEAD:
        return False
    if borne.damage is not None or borne.healing is None:
        return True
    return any(bearer.lacking(gauge) > 0 for gauge, _ in borne.healing.points(1, borne.gauge))


def _tick_as_shown(play: Play, bearer: Fighter, borne: Borne) -> None:
    if borne.shown_to == "everyone" and not bearer.is_hidden:
        tick(play, bearer, borne)
    else:
        play.in_secret(partial(tick, play, bearer, borne))


def tick(play: Play, bearer: Fighter, borne: Borne) -> list[tuple[str, str, int]]:
    """Gives what it changed: `HURTS` or `HEALS`, a gauge, and the points."""
    changes = []
    for amount, kind in ((borne.damage, HURTS), (borne.healing, HEALS)):
        if amount is None or not _bites(bearer, borne):
            continue
        for gauge, rolled in amount.points(amount.tick(play, bearer, borne.numbers), borne.gauge):
            if points := rolled if kind == HURTS else min(rolled, bearer.lacking(gauge)):
                play.note(CONDITIONS, change_told(kind, bearer, borne.label, points, gauge))
                changes.append((kind, gauge, (harm if kind == HURTS else heal)(play, bearer, points, gauge)))
    return changes


def change_told(kind: str, bearer: Fighter, cause: Text, points: int, gauge: str) -> Text:
    return t(kind, who=bearer, name=cause, points=points, gauge=gauge_label(bearer.rules, gauge))


def wear_off(play: Play, bearer: Fighter) -> None:
    """Its bearer has had a turn, which does not count for what took hold during it."""
    fresh: list[Effect] = bearer.scene.fresh
    for borne in bearer.conditions:
        if borne.ticks and _goes_by_turns(bearer, borne):
            effect = _effect_of(bearer, borne)
            if effect is None or (not _is_among(effect, fresh) and effect.turns_had + 1 >= borne.period):
                _tick_as_shown(play, bearer, borne)
    if bearer.effects:
        aged = [each if _is_among(each, fresh) else _a_turn_later(bearer, each) for each in bearer.effects]
        bearer.effects = tuple(aged)  # Its conditions stay the same, so this need not go through `bear`.
        run_out(play, bearer, _has_no_turn_left, bearer.scene.clock)


def _has_no_turn_left(effect: Effect) -> bool:
    return effect.turns == 0


def _is_among(effect: Effect, effects: list[Effect]) -> bool:
    """That very one: two bearers may have equal effects."""
    return any(each is effect for each in effects)


def _a_turn_later(bearer: Fighter, effect: Effect) -> Effect:
    borne = bearer.repertoire.borne(effect)
    if borne.unit == "turns" and (borne.period > 1 or effect.turns_had):
        effect = effect.changed(turns_had=(effect.turns_had + 1) % borne.period)
    return effect.changed(turns=effect.turns - 1) if effect.turns else effect


def start_with_next_round(scene: AnyScene, seconds: int) -> None:
    """Where all act at once, the round that brought a condition is over, and is not one of its own."""

    def put_off(effect: Effect) -> Effect:
        if effect.until is None or not effect.ends_with_fight or not _is_among(effect, scene.fresh):
            return effect
        is_new_beat = effect.since == scene.clock and bearer.repertoire.borne(effect).ticks
        since = effect.since + seconds if is_new_beat else effect.since
        return effect.changed(until=effect.until + seconds, since=since)

    bearer: Fighter
    for bearer in scene.everyone:
        if bearer.effects:
            bearer.bear(tuple(map(put_off, bearer.effects)))
