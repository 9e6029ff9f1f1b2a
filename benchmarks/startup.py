"""A whole process that rolls once, beside one that only imports d20."""

import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.rows import Row, duration

_RUNS = 9
OURS = (str(Path(sysconfig.get_path("scripts")) / "paravent"), "roll", "2d6")
PEER = (sys.executable, "-c", "import d20")


def _seconds(command: tuple[str, ...]) -> float:
    start = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - start


def rows() -> Iterator[Row]:
    ours, peer = map(min, zip(*((_seconds(OURS), _seconds(PEER)) for _ in range(_RUNS)), strict=True))
    work = "`paravent roll 2d6`, beside `import d20`"
    yield Row(
        work, duration(ours), duration(peer), peer / ours, "0.5x (at most twice as long)", ours <= 2 * peer
    )
