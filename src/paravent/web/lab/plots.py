"""Where things go on the charts, as percentages of their width and height, so that they fit any screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from paravent.web.lab.report import Line, Report
from paravent.web.lab.spreads import round_numbers

_MOST_TICKS, _MOST_CHARACTERS = 12, 30
_MARKS_ON_A_CURVE = 3


@dataclass(frozen=True)
class Plot:
    report: Report

    @property
    def step(self) -> float:
        return 100 / len(self.report.bins)

    @property
    def tallest(self) -> float:
        return max(bar for line in self.report.plotted for bar in line.bars)

    def x(self, value: float) -> float:
        """A bin's first value is at its middle when it has no other."""
        bins = self.report.bins
        return round(100 * (value - bins[0].start + 0.5) / (bins[-1].stop - bins[0].start), 2)

    @property
    def ticks(self) -> Sequence[int]:
        low, high = self.report.bins[0].start, self.report.bins[-1].stop
        most = max(min(_MOST_TICKS, _MOST_CHARACTERS // (1 + max(len(str(low)), len(str(high))))), 2)
        gap = next(x for x in round_numbers() if high - low <= x * most)
        return range(low + -low % gap, high, gap)

    def curve(self, line: Line) -> list[tuple[float, float]]:
        points = zip(self.report.bins, line.at_least, strict=True)
        return [(self.x(each.start), round(100 * (1 - chance), 2)) for each, chance in points]

    def marks(self, line: Line) -> list[tuple[float, float]]:
        """Where its letter goes. Each series has its own heights, so that equal curves both show."""
        plotted, points = self.report.plotted, self.curve(line)
        offset = (plotted.index(line) + 0.5) / len(plotted)
        heights = (10 + 80 * (mark + offset) / _MARKS_ON_A_CURVE for mark in range(_MARKS_ON_A_CURVE))
        return [_at_height(points, height) for height in heights]


def _at_height(points: Sequence[tuple[float, float]], height: float) -> tuple[float, float]:
    for (x, y), (next_x, next_y) in pairwise(points):
        if y <= height < next_y:
            return round(x + (next_x - x) * (height - y) / (next_y - y), 2), round(height, 2)
    return points[0] if height < points[0][1] else points[-1]
