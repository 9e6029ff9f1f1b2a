"""The chance of every total."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from types import MappingProxyType


class Distribution(Mapping[int, Fraction]):
    """Each possible total, from the lowest, with its chance: `weights[total] / denominator`."""

    def __init__(self, weights: Mapping[int, int], denominator: int) -> None:
        self._weights = {total: weight for total, weight in sorted(weights.items()) if weight}
        self._denominator = denominator

    @property
    def weights(self) -> Mapping[int, int]:
        return MappingProxyType(self._weights)

    @property
    def denominator(self) -> int:
        return self._denominator

    @property
    def remainder(self) -> Fraction:
        """The chance of the longest runs of explosions, which are left out. With the others, it makes 1."""
        return Fraction(self._denominator - sum(self._weights.values()), self._denominator)

    @property
    def mean(self) -> Fraction:
        """The sum of each total times its chance. The remainder plays no part."""
        return Fraction(sum(total * weight for total, weight in self._weights.items()), self._denominator)

    def at_least(self, lowest: int) -> Fraction:
        reached = sum(weight for total, weight in self._weights.items() if total >= lowest)
        return Fraction(reached, self._denominator)

    def __getitem__(self, total: int) -> Fraction:
        return Fraction(self._weights[total], self._denominator)

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return f"Distribution({self._weights}, {self._denominator})"
