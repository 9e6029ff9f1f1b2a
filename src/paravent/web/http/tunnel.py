"""The address of a tunnel that the GM runs. It is not remembered: a restart leaves the table closed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager


class TunnelClosedError(Exception):
    """It closed on a request or a socket that had come through it."""


class Tunnel:
    def __init__(self) -> None:
        self.origin: str | None = None
        self.listeners: list[Callable[[], object]] = []
        """Each is told when the address changes."""
        self._passages: set[asyncio.Timeout] = set()

    def switch_to(self, origin: str | None) -> None:
        """`None` closes it. Whatever came through the last address is cut short."""
        if origin == self.origin:
            return
        self.origin = origin
        while self._passages:
            self._passages.pop().reschedule(0)
        for listener in self.listeners:
            listener()

    @asynccontextmanager
    async def passage(self) -> AsyncIterator[None]:
        deadline = asyncio.timeout(None)
        try:
            async with deadline:
                self._passages.add(deadline)
                yield
        except TimeoutError:
            if deadline.expired():
                raise TunnelClosedError from None
            raise
        finally:
            self._passages.discard(deadline)
