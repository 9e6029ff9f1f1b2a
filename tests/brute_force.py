"""The slow, obvious way to a roll's odds: read every face of every die that it draws."""

from collections import defaultdict
from fractions import Fraction
from itertools import product


class _NeedsDiceError(Exception):
    pass


class _Path:
    def __init__(self, throws):
        self._throws = iter(throws)

    def draw(self, part, count, die):
        faces = next(self._throws, None)
        if faces is None:
            raise _NeedsDiceError(count, die)
        return faces


def brute_force(roll):
    chances = defaultdict(Fraction)
    paths = [((), 1)]
    while paths:
        throws, one_in = paths.pop()
        try:
            chances[roll.read(_Path(throws))] += Fraction(1, one_in)
        except _NeedsDiceError as need:
            count, die = need.args
            paths += [
                ((*throws, faces), one_in * die.sides**count) for faces in product(die.faces, repeat=count)
            ]
    return dict(chances)
