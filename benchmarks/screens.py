"""What the GM's page costs in a small fight and in a crowded one, just after a blow."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.rows import Row, duration
from benchmarks.serving import Server, bearer, serving
from benchmarks.tables import PLAYERS, full_table, send
from paravent.engine import Game
from paravent.engine.registry import all_games
from paravent.table.club import Club
from paravent.table.storage.folder import open_club

FEW, MANY, BLOWS = 8, 60, 24
MOST_TIMES = 2


def _fight(club: Club, game: Game, fighters: int) -> tuple[str, str]:
    """The table, and a hero."""
    table, players = full_table(club, game)
    send(table, "remove_characters", characters=list(table.state.world.foes))
    foes = [{"model": next(iter(game.foes)), "count": fighters - PLAYERS}]
    send(table, "add_foes", foes=foes, automatic=True)
    send(table, "start_fight")
    send(table, "next")
    return table.id, str(players[0].seat.character)


def _after_a_blow(server: Server, key: str, table: str, hero: str, number: int) -> float:
    action = "heal" if number % 2 else "hurt"
    blow = {
        "id": f"blow-{number}",
        "type": "act",
        "action": action,
        "character": hero,
        "values": {"amount": 1},
    }
    server.ask(f"/api/v1/tables/{table}/commands", bearer(key), blow)
    start = perf_counter()
    server.ask(f"/tables/{table}", bearer(key))
    return perf_counter() - start


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        with open_club(Path(folder), os.environ.get("PARAVENT_HOST_KEY")) as club:
            key = club.door.host_key
            fights = {game.id: [_fight(club, game, size) for size in (FEW, MANY)] for game in all_games()}
        with serving(Path(folder)) as server:
            for game, both in fights.items():
                times = [
                    [_after_a_blow(server, key, *each, number) for each in both] for number in range(BLOWS)
                ]
                few, many = map(median, zip(*times, strict=True))
                yield Row(
                    f"GM's page, {game}, {MANY} fighters",
                    duration(many),
                    f"{duration(few)} with {FEW}",
                    many / few,
                    target=f"at most {MOST_TIMES}x",
                    holds=many <= MOST_TIMES * few,
                )
