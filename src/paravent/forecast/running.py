"""Runs forecasts on the workers, and tells each estimate as it sharpens. Closing an iterator cancels it."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from itertools import count, islice

from paravent.forecast import chain
from paravent.forecast.estimate import Estimate
from paravent.forecast.matchup import Matchup
from paravent.forecast.tally import Tally
from paravent.forecast.workers import Workers, pack

ONE_POINT = 0.01
ENOUGH_FOR_ONE_POINT = 10_000
MOST_FIGHTS = 10_000_000
_FIRST_BATCH, _FIGHTERS_IN_A_BATCH = 10, 4000
_BATCH_OF_A_CROWD = 150
"""Its tally is long, and would be sent too often."""


def forecast(
    matchup: Matchup, workers: Workers, seed: int, fights: int | None = None
) -> Generator[Estimate, None, None]:
    """Exact if it can be, else sampled to within a point. Asking for so many `fights` forces sampling."""
    solving = workers.solve(pack(matchup)) if fights is None and chain.is_worth_trying(matchup) else None
    with closing(compare([matchup], workers, seed, fights or ENOUGH_FOR_ONE_POINT)) as sharpening:
        for (estimate,) in sharpening:
            if solving and solving.done() and solving.result():
                break
            # Even the last one is told: the solver may be a second away from its answer, or from giving up.
            yield replace(estimate, progress=min(estimate.progress, 0.99))
            if fights is None and estimate.margin <= ONE_POINT:
                break
    solved = solving.result() if solving else None
    yield Estimate("exact", solved) if solved else replace(estimate, progress=1)


def compare(
    matchups: Sequence[Matchup], workers: Workers, seed: int, fights: int
) -> Generator[list[Estimate], None, None]:
    """Samples them all on the same dice, fight by fight. Batches count in order, whichever ends first."""
    packed = list(map(pack, matchups))
    in_a_wave = max(_FIGHTERS_IN_A_BATCH // len(matchups[0].world.characters), _BATCH_OF_A_CROWD)
    largest = max(in_a_wave // len(matchups), _FIRST_BATCH)
    waves = (
        [workers.sample(each, seed, numbers) for each in packed] for numbers in _batches(fights, largest)
    )
    tallies = [Tally() for _ in matchups]
    under_way: deque[list[Future[Tally]]] = deque(islice(waves, 1 + 2 * workers.count // len(matchups)))
    try:
        while under_way:
            tallies = [tally + batch.result() for tally, batch in zip(tallies, under_way[0], strict=True)]
            under_way.popleft()
            under_way.extend(islice(waves, 1))
            yield [Estimate("sampled", tally, tally.total / fights) for tally in tallies]
    finally:
        for batch in (batch for wave in under_way for batch in wave):
            batch.cancel()


def _batches(fights: int, largest: int) -> Iterator[range]:
    """The numbers of each one's fights. Small at first, for a quick first estimate."""
    left = range(fights)
    for batch in count():
        if not left:
            return
        size = min(_FIRST_BATCH << min(batch // 2, 20), largest)
        yield left[:size]
        left = left[size:]
