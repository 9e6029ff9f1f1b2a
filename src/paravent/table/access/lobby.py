"""The devices that have just come to the door. Kept in memory, so that no backup brings an access back."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from paravent.table import tokens

PATIENCE = 30 * 60
"""In seconds: how long a knock waits for the GM, and a new token for its device."""


@dataclass
class Arrival:
    invite: str
    table: str
    seat: str
    token: str | None = None
    """None while it knocks, to claim a seat that only the GM can give."""
    visitor: str | None = None
    """The address that it knocks from."""
    is_refused: bool = False
    id: str = field(default_factory=tokens.new_id)
    code: str = field(default_factory=lambda: f"{secrets.randbelow(10_000):04}")
    """Both screens show it, so that the GM lets in the phone that is across the table."""
    at: float = field(default_factory=monotonic)

    @property
    def is_knocking(self) -> bool:
        return self.token is None and not self.is_refused


class Lobby:
    """A device is known by its invite and its ticket, a secret that it holds before it has a seat."""

    def __init__(self) -> None:
        self._arrivals: dict[tuple[str, str], Arrival] = {}

    def find(self, invite: str, ticket: str) -> Arrival | None:
        self._forget_the_old()
        return self._arrivals.get((invite, tokens.digest(ticket)))

    def at(self, table_id: str) -> list[Arrival]:
        self._forget_the_old()
        return [each for each in self._arrivals.values() if each.table == table_id]

    def add(self, ticket: str, arrival: Arrival) -> None:
        self._arrivals[arrival.invite, tokens.digest(ticket)] = arrival

    def forget(self, which: Callable[[Arrival], bool]) -> None:
        self._arrivals = {key: each for key, each in self._arrivals.items() if not which(each)}

    def _forget_the_old(self) -> None:
        oldest = monotonic() - PATIENCE
        self.forget(lambda each: each.at < oldest)
