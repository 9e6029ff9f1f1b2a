"""A club on one laptop: a real server, its tables all in play, and a screen for every seat."""

import asyncio
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from itertools import cycle, islice
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rows import Row, duration
from benchmarks.serving import Server, bearer, serving
from benchmarks.tables import PLAYERS, Player, full_table
from paravent.engine.registry import all_games
from paravent.table.storage.folder import open_club
from paravent.web.http.access import seat_cookie

TABLES, SOCKETS, RATE = 100, 1 + PLAYERS, 20
WARM_UP, MEASURED = TABLES, 30 * RATE
MIX = {"check": 5, "roll": 3, "effect": 2}
LONGEST_P95, MOST_MEGABYTES = 0.100, 300
# Seconds after the last answer, past which a push counts as lost.
PATIENCE = 3
_MARK = re.compile(r"mark-(\d+)")


@dataclass(frozen=True)
class Party:
    table: str
    gm_token: str
    players: list[Player]

    def screens(self) -> Iterator[tuple[str, str, dict[str, str]]]:
        """Each seat's token, its page, and what opens that page."""
        yield self.gm_token, f"/tables/{self.table}", bearer(self.gm_token)
        for player in self.players:
            yield player.token, f"/play/{self.table}", {"cookie": f"{seat_cookie(self.table)}={player.token}"}


def _prepare(folder: Path) -> list[Party]:
    with open_club(folder, os.environ.get("PARAVENT_HOST_KEY")) as club:
        tables = [full_table(club, game) for game in islice(cycle(all_games()), TABLES)]
        return [Party(table.id, club.door.host_key, players) for table, players in tables]


def _command(party: Party, number: int, random: Random) -> tuple[str, dict[str, Any]]:
    """A token and its command. Every screen shows the command's mark, as a label or as an effect."""
    (kind,) = random.choices(list(MIX), list(MIX.values()))
    player, mark = random.choice(party.players), f"mark-{number}"
    command = {"id": mark, "type": kind, "character": player.seat.character}
    if kind == "effect":
        values = {"name": mark, "value": -1, "length": 1, "unit": "hours"}
        return party.gm_token, {**command, "type": "act", "action": "add-effect", "values": values}
    details = {"values": player.check} if kind == "check" else {"expression": "3d6+2"}
    return player.token, {**command, "label": mark, **details}


class Evening:
    def __init__(self, server: Server, parties: list[Party]) -> None:
        self._server, self._parties = server, parties
        self._random = Random(1)
        self._heard: dict[int, dict[ClientConnection, float]] = defaultdict(dict)

    async def rows(self) -> list[Row]:
        async with AsyncExitStack() as stack:
            for party in self._parties:
                await asyncio.gather(*(self._sit_down(stack, party, *screen) for screen in party.screens()))
            await self._play(range(WARM_UP))
            cpu = self._server.cpu_seconds()
            delays = sorted(await self._play(range(WARM_UP, WARM_UP + MEASURED)))
            cpu, memory = self._server.cpu_seconds() - cpu, self._server.megabytes()
        p95, lost = delays[int(0.95 * MEASURED)], delays.count(inf)
        return [
            Row("club: command to the last screen's new HTML, median", duration(median(delays))),
            Row(
                "club: command to the last screen's new HTML, p95",
                duration(p95) + (f" ({lost} never heard by all)" if lost else ""),
                target=f"under {duration(LONGEST_P95)}",
                holds=p95 < LONGEST_P95 and not lost,
            ),
            Row("club: server CPU for a command, its pushes and its pages", duration(cpu / MEASURED)),
            Row(
                "club: server memory",
                f"{memory:.0f} MB",
                target=f"under {MOST_MEGABYTES} MB",
                holds=memory < MOST_MEGABYTES,
            ),
        ]

    async def _sit_down(
        self, stack: AsyncExitStack, party: Party, token: str, path: str, access: dict[str, str]
    ) -> None:
        address = f"ws://{self._server.address}/api/v1/tables/{party.table}/socket"
        socket = await stack.enter_async_context(
            connect(address, additional_headers=bearer(token), proxy=None)
        )
        await socket.recv()
        await self._fetch(path, access)
        stack.callback(asyncio.create_task(self._listen(socket, path, access)).cancel)

    async def _listen(self, socket: ClientConnection, path: str, access: dict[str, str]) -> None:
        """As a page does: at each push, it fetches itself again."""
        async for _ in socket:
            for number in _MARK.findall(await self._fetch(path, access)):
                self._heard[int(number)].setdefault(socket, perf_counter())

    async def _fetch(self, path: str, access: dict[str, str]) -> str:
        """Bare HTTP, to leave the processor to the server. A phone has had time to drop its connection."""
        reader, writer = await asyncio.open_connection(*self._server.address.split(":"))
        headers = {**access, "host": self._server.address, "connection": "close"}
        lines = (f"GET {path} HTTP/1.1", *map(": ".join, headers.items()), "", "")
        with closing(writer):
            writer.write("\r\n".join(lines).encode())
            return (await reader.read()).decode()

    async def _play(self, numbers: range) -> list[float]:
        """Each command's delay, from when it was due: a slow server does not slow the schedule."""
        start = perf_counter()
        due = {number: start + place / RATE for place, number in enumerate(numbers)}
        with ThreadPoolExecutor(RATE) as phones:
            answers = []
            for number, party in zip(numbers, cycle(self._parties)):
                await asyncio.sleep(due[number] - perf_counter())
                path = f"/api/v1/tables/{party.table}/commands"
                token, command = _command(party, number, self._random)
                answers.append(phones.submit(self._server.ask, path, bearer(token), command))
            await asyncio.gather(*map(asyncio.wrap_future, answers))
        given_up = perf_counter() + PATIENCE
        while inf in map(self._heard_by_all, numbers) and perf_counter() < given_up:
            await asyncio.sleep(0.1)
        return [self._heard_by_all(number) - due[number] for number in numbers]

    def _heard_by_all(self, number: int) -> float:
        times = self._heard[number].values()
        return max(times) if len(times) == SOCKETS else inf


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        parties = _prepare(Path(folder))
        with serving(Path(folder)) as server:
            yield from asyncio.run(Evening(server, parties).rows())
