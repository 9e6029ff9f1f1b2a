"""Runs a forecast to its end, with a progress bar for whoever is watching."""

import secrets
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from paravent.cli.input.values import read_integer
from paravent.cli.output.terminal import ACCENT, Terminal
from paravent.cli.words import t
from paravent.engine import Game
from paravent.forecast.balancing import Balance
from paravent.forecast.estimate import Estimate
from paravent.forecast.workers import MOST_WORKERS, Workers
from paravent.language import InvalidInputError, Text

NewsT = TypeVar("NewsT", Estimate, Balance)
_SEEDS = 1_000_000


def read_count(flag: str, typed: str | None, most: int) -> int | None:
    count = read_integer(flag, typed)
    if count is not None and not 1 <= count <= most:
        raise InvalidInputError(t("not-a-count", flag=flag, given=str(typed)[:80], most=most))
    return count


def read_workers(typed: str | None) -> Workers:
    return Workers(read_count("--workers", typed, MOST_WORKERS))


def read_seed(typed: str | None) -> int:
    """A fresh one is short, since it is printed for the user to type again."""
    seed = read_integer("--seed", typed)
    return secrets.randbelow(_SEEDS) if seed is None else seed


def wait_for(
    sharpening: Generator[NewsT, None, None],
    describe: Callable[[NewsT], Text],
    game: Game,
    workers: Workers,
    terminal: Terminal,
) -> NewsT:
    console = Console(file=sys.stderr)
    bar = Progress(
        BarColumn(complete_style=ACCENT),
        TaskProgressColumn(),
        TextColumn("{task.description}", markup=False),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=1)
    with closing(workers), closing(sharpening), bar:
        _start(workers, game)
        for news in sharpening:
            bar.update(task, completed=news.progress, description=terminal.say(describe(news)))
    return news


def _start(workers: Workers, game: Game) -> None:
    """Ctrl-C reaches the workers too. They inherit this deafness, so none dies noisily while it loads."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        workers.warm_up(game.id)
    finally:
        signal.signal(signal.SIGINT, usual)
