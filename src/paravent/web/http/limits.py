"""How much one seat, one table or one address may ask. Real play stays far below all of it."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from paravent.language import ParaventError, Text
from paravent.web.words import t

Clock = Callable[[], float]


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: int


COMMANDS = Rate(burst=500, per_second=50)
JOINS = Rate(burst=100, per_second=1)
PRINTOUTS = Rate(burst=60, per_second=1)
# On Windows the event loop fails outright past 512 connections, be they WebSockets or plain requests.
MOST_CONNECTIONS, MOST_SOCKETS = (500, 300) if sys.platform == "win32" else (7500, 2000)
MOST_SOCKETS_A_SEAT = 20
LARGEST_SOCKET_MESSAGE = 1024
# About as long as it takes to notice that a socket is dead.
_SOCKET_WAIT = 40


class TooManyError(ParaventError):
    def __init__(self, text: Text, wait: int) -> None:
        super().__init__(text)
        self.wait = wait
        """In seconds."""


class Buckets:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, refusal: Text, clock: Clock) -> None:
        self._rate, self._refusal, self._clock = rate, refusal, clock
        # Tokens left, and when. The least recently used comes first.
        self._levels: dict[Hashable, tuple[float, float]] = {}

    def __len__(self) -> int:
        return len(self._levels)

    def take(self, key: Hashable) -> None:
        now = self._clock()
        tokens = self._tokens(key, now)
        if tokens < 1:
            raise TooManyError(self._refusal, ceil((1 - tokens) / self._rate.per_second))
        self._levels.pop(key, None)
        self._levels[key] = (tokens - 1, now)
        # A bucket that has filled up again is the same as none.
        while self._tokens(oldest := next(iter(self._levels)), now) == self._rate.burst:
            del self._levels[oldest]

    def _tokens(self, key: Hashable, now: float) -> float:
        left, then = self._levels.get(key, (self._rate.burst, now))
        return min(left + (now - then) * self._rate.per_second, self._rate.burst)


class Limits:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.commands = Buckets(COMMANDS, t("too-many-commands"), clock)
        self.joins = Buckets(JOINS, t("too-many-joins"), clock)
        self.printouts = Buckets(PRINTOUTS, t("too-many-printouts"), clock)
        self._sockets = Counter[Hashable]()

    @contextmanager
    def socket(self, seat: Hashable) -> Iterator[None]:
        if self._sockets[seat] >= MOST_SOCKETS_A_SEAT:
            raise TooManyError(t("too-many-screens", most=MOST_SOCKETS_A_SEAT), _SOCKET_WAIT)
        if self._sockets.total() >= MOST_SOCKETS:
            raise TooManyError(t("server-full"), _SOCKET_WAIT)
        self._sockets[seat] += 1
        try:
            yield
        finally:
            self._sockets[seat] -= 1
            if not self._sockets[seat]:
                del self._sockets[seat]
