"""Which dice to keep, when those that form a run count twice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from paravent.engine import ShownDie

FACES = (6, 5, 4, 3, 2, 1)
NO_RUNS = len(FACES) + 1
"""A shortest run that no dice can make, for checks that cannot evolve."""

Hand = int
"""How many dice show each face, a byte for each: odds add, subtract and look up hands by the million."""
Run = tuple[int, ...]
Keep = tuple[int, int, tuple[Run, ...]]
"""The score of the kept dice with their runs counted again, the sum of those runs, and the runs."""
_Openers = tuple[list[tuple[Run, int, Hand, int]], bool]

DIE = {face: 1 << 8 * (6 - face) for face in FACES}
"""The hand of one die, by its face."""
_ONE_OF_EACH = sum(DIE.values())
# Adding 127 to a byte sets its top bit unless it was 0, which tells the faces that a hand shows.
_FILL, _TOP_BITS = 127 * _ONE_OF_EACH, 128 * _ONE_OF_EACH


def hand_of(faces: Iterable[int]) -> Hand:
    return sum(DIE[face] for face in faces)


class Keeper:
    """Finds best keeps, and remembers those of the smaller hands that it meets on the way."""

    def __init__(self, shortest_run: int) -> None:
        self._shortest_run = shortest_run
        self._known: dict[int, Keep] = {}
        self._openers: dict[int, _Openers] = {}

    def best(self, hand: Hand, kept: int) -> Keep:
        """The best score of `kept` dice of `hand`; between equal scores, the larger sum of runs."""
        shown = (hand + _FILL) & _TOP_BITS
        openers = self._openers.get(shown << 8 | kept)
        if openers is None:
            openers = self._openers[shown << 8 | kept] = _first_runs(shown, kept, self._shortest_run)
        runs, always_pays = openers
        best: Keep = (0 if always_pays else _highest(hand, kept), 0, ())
        for run, points, dice, room in runs:
            rest = self._known.get((hand - dice) << 8 | room)
            if rest is None:
                rest = self._known[(hand - dice) << 8 | room] = self.best(hand - dice, room)
            score = rest[0] + 2 * points
            if score > best[0] or (score == best[0] and rest[1] + points > best[1]):
                best = (score, rest[1] + points, (run, *rest[2]))
        return best


def _highest(hand: Hand, kept: int) -> int:
    score = 0
    for face in FACES:
        count = hand & 255
        if count >= kept:
            return score + face * kept
        score, kept, hand = score + face * count, kept - count, hand >> 8
    return score


def _first_runs(shown: int, kept: int, shortest: int) -> _Openers:
    """The runs worth trying first, each with its sum, its dice and the room that it leaves, and whether one
    of them is worth at least as many sixes.

    That is the highest run of each length: the top run of any keep scores more when it is slid upwards. A
    run of twice the shortest length is two runs.
    """
    runs = []
    for length in reversed(range(shortest, min(2 * shortest - 1, kept) + 1)):
        for top in range(6, length - 1, -1):
            run = tuple(range(top - length + 1, top + 1))
            if all(shown & 128 * DIE[face] for face in run):
                runs.append((run, sum(run), hand_of(run), kept - length))
                break
    return runs, any(2 * points >= 6 * len(run) for run, points, _, _ in runs)


def lay_out(dice: Sequence[ShownDie], kept: int, runs: Sequence[Run]) -> tuple[ShownDie, ...]:
    """The dice as a player would sort them: each run, then the other kept dice, then the dropped."""
    loose = sorted(dice, key=_value, reverse=True)
    in_runs = []
    for number, run in enumerate(runs):
        for face in run:
            die = next(die for die in loose if _value(die) == face)
            loose.remove(die)
            in_runs.append(replace(die, run=number))
    room = kept - len(in_runs)
    return (*in_runs, *loose[:room], *(replace(die, kept=False) for die in loose[room:]))


def _value(die: ShownDie) -> int:
    return die.counts_as or die.face
