"""How much one seat or one visitor may ask. Real play stays far below all of it."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from math import ceil

from paravent.language import ParaventError, Text
from paravent.web.words import t

Clock = Callable[[], float]
Visitor = str | None
"""An address. `None` is this computer, or a crowd behind a proxy that names nobody: neither has a share."""


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: int


COMMANDS = Rate(burst=500, per_second=50)
JOINS = Rate(burst=100, per_second=1)
PRINTOUTS = Rate(burst=60, per_second=1)
OPEN_PAGES = Rate(burst=200, per_second=5)
REQUESTS_BY_TUNNEL = Rate(burst=1000, per_second=100)
# On Windows the event loop fails outright past 512 connections, be they WebSockets or plain requests.
MOST_CONNECTIONS, MOST_SOCKETS = (500, 300) if sys.platform == "win32" else (7500, 2000)
MOST_SOCKETS_A_SEAT = 20
MOST_CONNECTIONS_A_VISITOR, MOST_SOCKETS_A_VISITOR = MOST_CONNECTIONS // 5, MOST_SOCKETS // 5
# A quick tunnel carries no more at once. Even on Windows, that leaves room for those who are in the room.
MOST_BY_TUNNEL, MOST_BY_TUNNEL_A_VISITOR = 200, 100
MOST_LAB_PAGES_A_VISITOR, MOST_PRINTOUTS_A_VISITOR = 4, 5
LARGEST_SOCKET_MESSAGE = 1024
SECONDS_TO_ASK = 30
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


class Slots:
    """What is in use now, for each key."""

    def __init__(self, refusal: Text, wait: int = 1) -> None:
        self._refusal, self._wait = refusal, wait
        self._held = Counter[Hashable]()

    @contextmanager
    def hold(self, key: Hashable, most: int) -> Iterator[None]:
        """The key `None` has no limit."""
        if key is not None and self._held[key] >= most:
            raise TooManyError(self._refusal, self._wait)
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


class Limits:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.commands = Buckets(COMMANDS, t("too-many-commands"), clock)
        self.joins = Buckets(JOINS, t("too-many-joins"), clock)
        self.printouts = Buckets(PRINTOUTS, t("too-many-printouts"), clock)
        self.open_pages = Buckets(OPEN_PAGES, t("too-many-requests"), clock)
        self.by_tunnel = Buckets(REQUESTS_BY_TUNNEL, t("too-many-requests"), clock)
        self._requests = Slots(t("too-many-requests"))
        self._lab_pages = Slots(t("too-many-requests"))
        self._printing = Slots(t("too-many-printouts"))
        self._seats_sockets = Slots(t("too-many-screens", most=MOST_SOCKETS_A_SEAT), _SOCKET_WAIT)
        self._visitors_sockets = Slots(t("too-many-screens-here"), _SOCKET_WAIT)
        self._in_all = Slots(t("server-full"), _SOCKET_WAIT)

    @contextmanager
    def request(self, visitor: Visitor, by_tunnel: bool) -> Iterator[None]:
        """Sockets too. A proxy keeps one connection for each that is under way."""
        if visitor and by_tunnel:
            self.by_tunnel.take(visitor)
        with (
            self._requests.hold(
                visitor, MOST_BY_TUNNEL_A_VISITOR if by_tunnel else MOST_CONNECTIONS_A_VISITOR
            ),
            self._in_all.hold("tunnel" if by_tunnel else None, MOST_BY_TUNNEL),
        ):
            yield

    @contextmanager
    def socket(self, seat: Hashable, visitor: Visitor) -> Iterator[None]:
        with (
            self._seats_sockets.hold(seat, MOST_SOCKETS_A_SEAT),
            self._visitors_sockets.hold(visitor, MOST_SOCKETS_A_VISITOR),
            self._in_all.hold("sockets", MOST_SOCKETS),
        ):
            yield

    def lab_page(self, visitor: Visitor) -> AbstractContextManager[None]:
        return self._lab_pages.hold(visitor, MOST_LAB_PAGES_A_VISITOR)

    def printout(self, visitor: Visitor) -> AbstractContextManager[None]:
        return self._printing.hold(visitor, MOST_PRINTOUTS_A_VISITOR)
