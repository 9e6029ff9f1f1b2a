"""Runs the benchmarks, and prints a Markdown table. The status is 1 if a target is missed."""

import argparse
import os
import platform
from importlib import import_module
from importlib.metadata import version

from benchmarks.rows import HEADER
from benchmarks.workers import form_in_use

NAMES = (
    "dice",
    "pools",
    "fights",
    "crowds",
    "page",
    "duels",
    "startup",
    "club",
    "screens",
    "binder",
    "long_log",
    "growth",
    "importing",
    "lists",
    "stat_blocks",
)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"by default, all of: {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"no benchmark is called {unknown[0]}: choose from {', '.join(NAMES)}")
    peers = ", ".join(f"{peer} {version(peer)}" for peer in ("icepool", "d20"))
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
    print(f"Python {platform.python_version()}, Paravent {form_in_use()}, {peers}\n\n{HEADER}")
    missed = False
    for name in names:
        for row in import_module(f"benchmarks.{name}").rows():
            print(row, flush=True)
            missed |= row.holds is False
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
