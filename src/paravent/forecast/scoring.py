"""Reads the ends of one matchup's fights into a tally."""

from typing import Final

from paravent.engine import OUTSIDE, Combat, Fighter, Id, Play, Prepared, Scene, Severity
from paravent.forecast.matchup import Matchup
from paravent.forecast.tally import Fate, Tally

_SEVERITIES: Final = list(Severity)
_DEAD: Final = Severity.DEAD
_DEAD_AND_DOWN: Final[int] = 2 * _SEVERITIES.index(_DEAD) + 1
_STATES: Final[int] = 2 * len(_SEVERITIES)

Ending = tuple[int, ...]
"""Each fighter's fate as one number, since a forecast counts so many, then the winning side."""


def _read(fate: int) -> Fate:
    state = fate % _STATES
    return Fate(_SEVERITIES[state // 2], state % 2 == 1, fate // _STATES)


_FATES: Final = Prepared[int, Fate](_read)
"""Fighters share them, which makes a crowd's tally far quicker to send."""


class _Record:
    def __init__(self, fighter: Fighter) -> None:
        self.id: Id = fighter.id
        self.side = fighter.side
        self.health = fighter.health()
        self.was_dead = fighter.severity() is _DEAD
        self.fates: dict[int, float] = {}


class Scorer:
    def __init__(self, matchup: Matchup) -> None:
        self._combat: Combat[Fighter] = matchup.game.combat
        self._records = [_Record(each) for each in matchup.game.reading(matchup.world).everyone]
        self._total = 0.0
        self._winners: dict[int, float] = {}
        self._mourning: dict[int, float] = {}
        self._lengths: dict[int, float] = {}

    def ending(self, play: Play, scene: Scene[Fighter]) -> Ending:
        """As the fight left them, but for those who outlive it and not their wounds."""
        standing = scene.sides_standing()
        fighters = scene.characters
        fates = [_fate(record, fighters[record.id]) for record in self._records]
        self._combat.aftermath(play, scene, standing)
        for place, record in enumerate(self._records):
            fighter = fighters[record.id]
            if not fighter.stands and fighter.severity() is _DEAD:
                fates[place] += _DEAD_AND_DOWN - fates[place] % _STATES
        fates.append(min(standing) if len(standing) == 1 else OUTSIDE)
        return tuple(fates)

    def add(self, ending: Ending, weight: float) -> None:
        self._total += weight
        _weigh(self._winners, ending[-1], weight)
        bereaved: set[int] = set()
        for place, record in enumerate(self._records):
            _weigh(record.fates, ending[place], weight)
            if ending[place] % _STATES == _DEAD_AND_DOWN and not record.was_dead:
                bereaved.add(record.side)
        for side in bereaved:
            _weigh(self._mourning, side, weight)

    def add_length(self, rounds: int, weight: float) -> None:
        _weigh(self._lengths, rounds, weight)

    def tally(self) -> Tally:
        tally = Tally(self._total)
        tally.winners.update({None if side == OUTSIDE else side: x for side, x in self._winners.items()})
        tally.mourning.update(self._mourning)
        tally.rounds.update(self._lengths)
        for record in self._records:
            for fate, weight in record.fates.items():
                tally.fates[record.id, _FATES[fate]] = weight
        return tally


def _fate(record: _Record, fighter: Fighter) -> int:
    state = 2 * _SEVERITIES.index(fighter.severity()) + (0 if fighter.can_fight() else 1)
    return (record.health - fighter.health()) * _STATES + state


def _weigh(weights: dict[int, float], key: int, weight: float) -> None:
    weights[key] = weights.get(key, 0.0) + weight
