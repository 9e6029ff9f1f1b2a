"""A long campaign enters and leaves a real server, where another table is rolling dice."""

import json
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.long_log import LONG, store
from benchmarks.rows import Row, duration, within
from benchmarks.serving import bearer, serving
from benchmarks.tables import full_table
from paravent.engine.registry import find_game
from paravent.table.storage.archive import write_archive
from paravent.table.storage.database import connect
from paravent.table.storage.folder import open_club
from paravent.table.storage.image_files import ImageFiles
from paravent.table.storage.listing import listings

MOST_MEGABYTES, LONGEST_WAIT = 150, 0.25
BETWEEN_ROLLS = 0.05


def _long_export(file: Path) -> bytes:
    store(file, LONG)
    with closing(connect(file)) as connection, BytesIO() as archive:
        write_archive(archive, connection, listings(connection)[0].id, ImageFiles(None))
        return archive.getvalue()


def _beside(roll: Callable[[], object], work: Callable[[], bytes]) -> tuple[bytes, float, float]:
    """The work's answer, its time, and the longest that a roll took meanwhile."""
    start, waits = perf_counter(), []
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(work)
        while not running.done():
            sent = perf_counter()
            roll()
            waits.append(perf_counter() - sent)
            sleep(BETWEEN_ROLLS)
    return running.result(), perf_counter() - start, max(waits)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        exported, folder, ids = _long_export(Path(scratch, "long.sqlite3")), Path(scratch, "club"), count()
        with open_club(folder, os.environ.get("PARAVENT_HOST_KEY")) as club:
            table, gm = full_table(club, find_game("virrouge"))[0].id, bearer(club.door.host_key)
        with serving(folder) as server:

            def roll() -> None:
                command = {"id": f"roll-{next(ids)}", "type": "roll", "expression": "3d6+2"}
                server.ask(f"/api/v1/tables/{table}/commands", gm, command)

            roll()
            answer, *importing = _beside(roll, lambda: server.ask("/api/v1/import", gm, exported))
            path = f"/api/v1/tables/{json.loads(answer)['id']}/export"
            _, *exporting = _beside(roll, lambda: server.ask(path, gm))
            peak = server.peak_megabytes()
    for work, (seconds, wait) in (("import", importing), ("export", exporting)):
        yield Row(f"{work} {LONG:,} entries", duration(seconds))
        yield within(f"{work} {LONG:,} entries: longest wait of another table", wait, LONGEST_WAIT)
    yield Row(
        "the server's peak memory through both",
        f"{peak:.0f} MB",
        target=f"under {MOST_MEGABYTES} MB",
        holds=peak < MOST_MEGABYTES,
    )
