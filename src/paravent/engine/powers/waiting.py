"""Hours or weeks under conditions, told in a few lines however many times they act."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from paravent.engine.fight.harm import harm
from paravent.engine.play.play import Open, Play
from paravent.engine.powers.repertoire import Borne, gauge_named
from paravent.engine.powers.ticking import (
    HEALS,
    HURTS,
    change_told,
    deadlines,
    expire,
    next_ticks,
    period_of,
    tick,
)
from paravent.engine.rule_index import CONDITIONS
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError

MOST_TICKS = 5000
"""For one character, in one wait, beside those that are skipped."""
_STEADY = 200
"""So many ticks in a row that take the gauges nowhere new: the next ones are taken to do no more."""

Recover = Callable[[Fighter, int], object]
"""What so many seconds do to someone by the game's own rules."""


def wait(play: Play, scene: AnyScene, seconds: int, recover: Recover) -> None:
    """Each one recovers between two ticks: rest can outrun a slow poison."""
    for bearer in scene.everyone:
        if bearer.conditions:
            _Ordeal(play, bearer, recover).last_until(scene.clock + seconds)
        else:
            recover(bearer, seconds)
    scene.clock += seconds


class _Ordeal:
    def __init__(self, play: Play, bearer: Fighter, recover: Recover) -> None:
        self._play, self._bearer, self._recover = play, bearer, recover
        self._now: int = bearer.scene.clock
        self._recovered_until = self._now
        self._gauges: list[str] = []
        self._times = Counter[Borne]()
        self._points = Counter[tuple[Borne, str, str]]()
        self._recovered = Counter[str]()
        self._has_skipped = False
        """The points are then not known."""
        self._levels_met: set[tuple[int, ...]] = set()
        self._idle: list[Borne] = []
        """The ticks since the gauges last reached new levels."""

    def last_until(self, end: int) -> None:
        bearer = self._bearer
        for _ in range(MOST_TICKS):
            if len(self._idle) >= _STEADY:
                self._skip_ahead(end)
            beats, ends = next_ticks(bearer, self._now), deadlines(bearer, self._now)
            self._now = min([*beats.values(), *ends], default=end + 1)
            if self._now > end:
                break
            for borne in (each for each, moment in beats.items() if moment == self._now):
                self._play.unwritten(partial(self._tick, borne))
            if self._now in ends:
                self._sum_up()
                expire(self._play, bearer, self._now)
        else:
            raise InvalidInputError(t("too-many-ticks", who=bearer.who, most=MOST_TICKS))
        self._sum_up()
        if end > self._recovered_until:
            self._recover(bearer, end - self._recovered_until)

    def _levels(self) -> dict[str, int]:
        rules = self._bearer.rules
        self._gauges = self._gauges or [gauge_named(rules, name) for name in rules.gauges()]
        return {gauge: self._bearer.left(gauge) for gauge in self._gauges}

    def _catch_up(self) -> None:
        if self._now > self._recovered_until:
            before = self._levels()
            self._recover(self._bearer, self._now - self._recovered_until)
            self._recovered.update({gauge: left - before[gauge] for gauge, left in self._levels().items()})
            self._recovered_until = self._now

    def _tick(self, borne: Borne) -> None:
        self._catch_up()
        self._times[borne] += 1
        for kind, gauge, points in tick(self._play, self._bearer, borne):
            self._points[borne, kind, gauge] += points
        levels = tuple(self._levels().values())
        if levels in self._levels_met:
            self._idle.append(borne)
        else:
            self._levels_met.add(levels)
            self._idle.clear()

    def _skip_ahead(self, end: int) -> None:
        """To just before anything else happens. What the idle conditions hold down stays down."""
        bearer, idle = self._bearer, set(self._idle)
        beats = next_ticks(bearer, self._now)
        others = (moment for borne, moment in beats.items() if borne not in idle)
        horizon = min([end, *deadlines(bearer, self._now), *others]) - 1
        self._idle.clear()
        if horizon > self._now:
            for borne in idle & beats.keys():
                self._times[borne] += max((horizon - beats[borne]) // period_of(bearer, borne) + 1, 0)
            drained = {gauge for borne, kind, gauge in self._points if borne in idle and kind == HURTS}
            self._now, self._has_skipped = horizon, True
            self._play.unwritten(partial(self._catch_up_but_for, drained))

    def _catch_up_but_for(self, drained: set[str]) -> None:
        before = self._levels()
        self._catch_up()
        for gauge, left in self._levels().items():
            if gauge in drained and left > before[gauge]:
                harm(self._play, self._bearer, left - before[gauge], gauge)

    def _sum_up(self) -> None:
        play, bearer = self._play, self._bearer
        for borne, times in self._times.items():
            told = [t("condition-acts", who=bearer, name=borne.label, times=Open(times))]
            told += [
                change_told(kind, bearer, borne.label, points, gauge)
                for (cause, kind, gauge), points in self._points.items()
                if cause is borne and points and not self._has_skipped
            ]
            for line in told:
                play.confide(borne.shown_to, CONDITIONS, line)
        for gauge, points in self._recovered.items():
            if points and not self._has_skipped:
                kind = HEALS if points > 0 else HURTS
                play.note(CONDITIONS, change_told(kind, bearer, t("meanwhile"), abs(points), gauge))
        self._has_skipped = False
        for counted in (self._times, self._points, self._recovered, self._levels_met, self._idle):
            counted.clear()
