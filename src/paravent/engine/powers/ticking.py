"""What time and turns do to conditions: they hurt, they heal, and they run out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from paravent.engine.fight.harm import harm, heal
from paravent.engine.play.play import Open, Play
from paravent.engine.powers.conditions import run_out
from paravent.engine.powers.formulas import seconds_in
from paravent.engine.powers.repertoire import Borne, gauge_label
from paravent.engine.rule_index import CONDITIONS
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Effect
from paravent.engine.world.scene import AnyScene
from paravent.engine.world.status import Severity
from paravent.language import InvalidInputError

MOST_TICKS = 5000
"""For one character, in one wait."""

Recover = Callable[[int], object]
"""What so many seconds do to someone by the game's own rules."""


def elapse(play: Play, scene: AnyScene, seconds: int) -> None:
    start = scene.clock
    scene.clock += seconds
    bearer: Fighter
    for bearer in scene.everyone:
        if bearer.conditions:
            _live_through(play, bearer, start, scene.clock, None)


def wait(play: Play, scene: AnyScene, seconds: int, recover: Callable[[Fighter, int], object]) -> None:
    """`elapse`, with each one's recovery between two ticks: rest can outrun a slow poison."""
    for bearer in scene.everyone:
        _live_through(play, bearer, scene.clock, scene.clock + seconds, partial(recover, bearer))
    scene.clock += seconds


def _live_through(play: Play, bearer: Fighter, now: int, end: int, recover: Recover | None) -> None:
    is_long, recovered_until, ticks = end - now > bearer.scene.round_seconds(), now, Counter[Borne]()
    for _ in range(MOST_TICKS):
        beats = _next_ticks(bearer, now)
        ends = [max(each.until, now) for each in bearer.effects if each.until is not None]
        now = min([*beats.values(), *ends], default=end + 1)
        if now > end:
            break
        for borne in (each for each, moment in beats.items() if moment == now):
            if recover is not None and now > recovered_until:
                play.unwritten(partial(recover, now - recovered_until))
                recovered_until = now
            if is_long:
                play.unwritten(partial(_tick, play, bearer, borne))
                ticks[borne] += 1
            else:
                _tick_as_shown(play, bearer, borne)
        if now in ends:
            _sum_up(play, bearer, ticks)
            run_out(play, bearer, partial(_is_over, now=now), now)
    else:
        raise InvalidInputError(t("too-many-ticks", who=bearer.who, most=MOST_TICKS))
    _sum_up(play, bearer, ticks)
    if recover is not None and end > recovered_until:
        recover(end - recovered_until)


def _is_over(effect: Effect, now: int) -> bool:
    return effect.until is not None and effect.until <= now


def _sum_up(play: Play, bearer: Fighter, ticks: Counter[Borne]) -> None:
    for borne, times in ticks.items():
        told = t("condition-acts", who=bearer, name=borne.label, times=Open(times))
        play.confide(borne.shown_to, CONDITIONS, told)
    ticks.clear()


def _next_ticks(bearer: Fighter, now: int) -> dict[Borne, int]:
    """On the clock. Outside a fight, a turn is a round."""
    starts = {bearer.repertoire.borne(each): each.since for each in bearer.effects}
    moments = {}
    for borne in bearer.conditions:
        if _bites(bearer, borne) and not (borne.unit == "turns" and bearer.is_in_the_fight):
            period = borne.period * seconds_in(borne.unit, bearer.scene.round_seconds())
            moments[borne] = now + period - (now - starts.get(borne, 0)) % period
    return moments


def _bites(bearer: Fighter, borne: Borne) -> bool:
    if not borne.ticks or bearer.severity() is Severity.DEAD:
        return False
    return borne.damage is not None or bearer.lacking(borne.gauge) > 0


def _tick_as_shown(play: Play, bearer: Fighter, borne: Borne) -> None:
    if borne.shown_to == "everyone":
        _tick(play, bearer, borne)
    else:
        play.in_secret(partial(_tick, play, bearer, borne))


def _tick(play: Play, bearer: Fighter, borne: Borne) -> None:
    for amount, message, change in (
        (borne.damage, "condition-hurts", harm),
        (borne.healing, "condition-heals", heal),
    ):
        if amount is not None:
            for gauge, points in amount.points(amount.tick(play, bearer, borne.numbers), borne.gauge):
                label = gauge_label(bearer.rules, gauge)
                play.note(CONDITIONS, t(message, who=bearer, name=borne.label, points=points, gauge=label))
                change(play, bearer, points, gauge)


def wear_off(play: Play, bearer: Fighter) -> None:
    """Its bearer has had a turn."""
    had = {bearer.repertoire.borne(each): each.turns_had + 1 for each in bearer.effects}
    for borne in bearer.conditions:
        if borne.unit == "turns" and had.get(borne, 0) % borne.period == 0 and _bites(bearer, borne):
            _tick_as_shown(play, bearer, borne)
    if bearer.effects:
        bearer.bear(tuple(_a_turn_later(each, bearer.repertoire.borne(each)) for each in bearer.effects))
        run_out(play, bearer, lambda effect: effect.turns == 0, bearer.scene.clock)


def _a_turn_later(effect: Effect, borne: Borne) -> Effect:
    if borne.unit == "turns":
        effect = replace(effect, turns_had=(effect.turns_had + 1) % borne.period)
    return replace(effect, turns=effect.turns - 1) if effect.turns else effect
