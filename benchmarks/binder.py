"""A full binder: what it costs a roll, a search and a backup."""

import io
import os
from collections.abc import Iterator
from itertools import accumulate, count
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter
from zipfile import ZipFile

from PIL import Image

from benchmarks.rows import Row, duration
from benchmarks.serving import Server, bearer, serving
from benchmarks.tables import full_table, send
from paravent.engine.registry import find_game
from paravent.table.binder.vault import read_vault, take_in
from paravent.table.storage.backups import Occasion
from paravent.table.storage.folder import open_club

PAGES, WORDS, IMAGES, SHARED, RUNS = 500, 600, 200, 100, 101
MOST_TIMES, LONGEST_SEARCH = 1.2, 0.050

_ids = count()


def _vault(chance: Random, words: list[str]) -> io.BytesIO:
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for number in range(PAGES):
            text = " ".join(chance.choices(words, cum_weights=weights, k=WORDS))
            links = f"![[{number % IMAGES}.jpg]] [[Page {number + 1}]] `2d6`"
            page = f"{text}\n\n{links}\n\n> [!secret]\n> {text[:200]}"
            archive.writestr(f"Acte {number % 10}/Page {number}.md", page)
        for number in range(IMAGES):
            noise = Image.frombytes("RGB", (200, 150), chance.randbytes(200 * 150 * 3))
            noise.resize((1200, 900)).save(picture := io.BytesIO(), "JPEG")
            archive.writestr(f"Images/{number}.jpg", picture.getvalue())
    return file


def _size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def _roll(server: Server, key: str, table: str) -> float:
    """With the GM's page, as it is drawn again."""
    start = perf_counter()
    roll = {"id": f"roll-{next(_ids)}", "type": "roll", "expression": "3d6"}
    server.ask(f"/api/v1/tables/{table}/commands", bearer(key), roll)
    server.ask(f"/tables/{table}", bearer(key))
    return perf_counter() - start


def _search(server: Server, key: str, table: str, query: str) -> float:
    start = perf_counter()
    server.ask(f"/api/v1/tables/{table}/pages?q={query}", bearer(key))
    return perf_counter() - start


def rows() -> Iterator[Row]:
    chance = Random(1)
    words = ["".join(chance.choices(ascii_lowercase, k=chance.randrange(3, 10))) for _ in range(20_000)]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with open_club(folder, os.environ.get("PARAVENT_HOST_KEY")) as club:
            (bare, _), (full, _) = (full_table(club, find_game("virrouge")) for _ in range(2))
            file, start = _vault(chance, words), perf_counter()
            take_in(full.binder, read_vault(file, club.images, []))
            yield Row(f"binder: import {PAGES} pages and {IMAGES} images", duration(perf_counter() - start))
            for page in full.binder.pages.headings()[:SHARED]:
                send(full, "share", page=page.id)
            for image in full.binder.images.listed()[:SHARED]:
                send(full, "share", image=image.id)
            sizes = []
            for _ in range(2):
                send(full, "roll", expression="3d6")
                club.back_up(Occasion.REQUEST)
                sizes.append(_size(folder / "backups"))
            key, first, second = club.door.host_key, sizes[0], sizes[1] - sizes[0]
            yield Row(
                "binder: room that a second backup takes",
                f"{second / 1e6:.1f} MB",
                f"{first / 1e6:.0f} MB for the first",
                target="no image again",
                holds=second < first - _size(folder / "images") + 100_000,
            )
        with serving(folder) as server:
            times = [[_roll(server, key, table.id) for table in (bare, full)] for _ in range(RUNS)]
            without, with_it = map(median, zip(*times, strict=True))
            yield Row(
                "binder: a roll and the GM's page",
                duration(with_it),
                f"{duration(without)} with no binder",
                with_it / without,
                target=f"at most {MOST_TIMES}x",
                holds=with_it <= MOST_TIMES * without,
            )
            queries = (words[0], words[0][0], words[5000], f"{words[1]}+{words[40]}")
            slowest = max(median(_search(server, key, full.id, each) for _ in range(11)) for each in queries)
            target = f"under {duration(LONGEST_SEARCH)}"
            yield Row(
                "binder: the slowest of four searches",
                duration(slowest),
                target=target,
                holds=slowest < LONGEST_SEARCH,
            )
