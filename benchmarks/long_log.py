"""A table with a long log, beside the same table with a tenth of it."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rows import Row, duration
from benchmarks.tables import full_table, refused, send
from paravent.engine.registry import find_game
from paravent.table.club import Club
from paravent.table.commands.revising import PARTS
from paravent.table.seats import EVERYONE, GM
from paravent.table.sight import Sight
from paravent.table.storage.archive import Archive, Line
from paravent.table.storage.database import checked_version, connect
from paravent.table.table import Table

SHORT, LONG, EVENING = 5_000, 50_000, 250
MIX = {"check": 10, "roll": 4, "edit": 5, "undo": 1}
MOST_SLOWDOWN = 1.5
RUNS = 31


@cache
def _evening() -> Archive:
    """An evening that ends in the state that it began in, so that it can follow itself."""
    with closing(connect(None)) as connection:
        table, players = full_table(Club(connection, "host"), find_game("virrouge"))
        random, start = Random(1), table.state
        send(table, "roll", expression="1d6")
        while table.log.length(GM) < EVENING - len(players):
            (kind,), player = random.choices(list(MIX), list(MIX.values())), random.choice(players)
            character, name = player.seat.character, f"Nom {table.log.length(GM)}"
            fields = {
                "check": {"character": character, "values": player.check},
                "roll": {"expression": "3d6+2"},
                "edit": {"character": character, "changes": {"profile.name": name}},
            }
            send(table, kind, **fields.get(kind, {}))
        for character in (player.seat.character for player in players):
            first = start.document["characters"][character]
            send(table, "edit", character=character, changes={part: first[part] for part in PARTS})
        assert table.state.document == start.document
        readers = [EVERYONE, *table.seats]
        lines = [
            Line(
                standing=logged.standing,
                seen_by=[seat for seat in readers if table.log.find(seat, logged.entry.id)],
                entry=logged.entry,
            )
            for logged in table.log.page(GM, 0, EVENING)
        ]
        return Archive(table.game.id, table.name, start, list(table.seats.values()), [], [lines])


def _again(line: Line, evening: int) -> Line:
    entry = replace(
        line.entry,
        id=f"{evening}-{line.entry.id}",
        standings={f"{evening}-{id}": each for id, each in line.entry.standings.items()},
        reverses=tuple(f"{evening}-{id}" for id in line.entry.reverses),
    )
    return line.model_copy(update={"entry": entry})


def store(file: Path, entries: int) -> None:
    evening = _evening()
    (lines,) = evening.batches
    batches = ([_again(line, number) for line in lines] for number in range(entries // EVENING))
    with closing(connect(file)) as connection:
        assert Club(connection, "host").adopt(replace(evening, batches=batches)).log.length(GM) == entries


def _open(club: Club) -> Table:
    """Reads the table from disk, and all that the GM's page shows of it."""
    table = club.table(club.listings()[0].id)
    sight = Sight(table, table.seats[GM], "fr")
    sight.overview()
    sight.reversible()
    sight.entries(sight.last_seq - 20)
    return table


def _visit(file: Path) -> Iterator[str]:
    """Yields the name of each step when it is done."""
    with closing(connect(file)) as connection:
        table = _open(Club(connection, "host"))
        yield "open"
        send(table, "roll", expression="3d6+2")
        yield "roll"
        send(table, "undo")
        yield "undo a roll"
        send(table, "edit", character=table.players[0].character, changes={"profile.name": "Autre"})
        yield "edit"
        send(table, "undo")
        yield "undo an edit"
        refused("nothing-to-reveal", table, "reveal")
        yield "reveal, with nothing secret"


def _cpu(work: Callable[[Path], object], file: Path) -> float:
    start = time.process_time()
    work(file)
    return time.process_time() - start


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        files = {size: Path(folder, f"{size}.sqlite3") for size in (SHORT, LONG)}
        for size, file in files.items():
            store(file, size)
        times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        for size, file in [*files.items()] * RUNS:
            start = time.process_time()
            for step in _visit(file):
                times[step][size].append(time.process_time() - start)
                start = time.process_time()
        for step, by_size in times.items():
            long, short = median(by_size[LONG]), median(by_size[SHORT])
            work = f"{LONG:,} entries, beside {SHORT:,}: {step}"
            target = f"at most {MOST_SLOWDOWN} times as long"
            yield Row(
                work, duration(long), duration(short), short / long, target, long <= MOST_SLOWDOWN * short
            )
        long, short = (_cpu(checked_version, files[size]) for size in (LONG, SHORT))
        work = f"{LONG:,} entries, beside {SHORT:,}: check the database at start"
        yield Row(work, duration(long), duration(short), short / long)
