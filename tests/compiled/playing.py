"""Plays every scenario and some forecasts, in the form that this process runs, and pickles the results."""

import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from benchmarks.matchups import between, four_against_four, mirror
from paravent import compiled
from paravent.engine.registry import all_games, find_game
from paravent.forecast.running import forecast
from paravent.forecast.workers import Workers
from paravent.scenario import play_file
from paravent.table.seats import GM
from paravent.table.sight import Sight

SCENARIOS = {
    f"{file.parent.name}/{file.stem}": file
    for file in sorted((Path(__file__).parents[1] / "scenarios").glob("*/*.toml"))
}
SEED, FIGHTS = 7, 200


def native_modules():
    return [name for name in compiled.listed() if not import_module(name).__file__.endswith(".py")]


def story(file):
    """The state and the GM's latest card, after each change."""
    told = []

    def look(table):
        sight = Sight(table, table.seats[GM], "en")
        cards = sight.entries(after=max(sight.last_seq - 1, 0))
        told.append((repr(table.state.document), [repr(card.lines) for card in cards]))

    report = play_file(file, after_each=look)
    return {"told": told, "failures": [failure.render("en") for failure in report.failures]}


def weights(matchup, workers, fights=None):
    *_, estimate = forecast(matchup, workers, SEED, fights)
    parts = {name: part for name, part in vars(estimate.tally).items() if name != "total"}
    return estimate.method, {f"{name} {key}": x for name, part in parts.items() for key, x in part.items()}


def results():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        found = {"native": native_modules(), "native in a worker": pool.submit(native_modules).result()}
    with closing(Workers(1)) as workers:
        for game in all_games():
            found[game.id] = [weights(each(game), workers, FIGHTS) for each in (four_against_four, mirror)]
        found["exact"] = weights(between(find_game("simulacres"), ["ours"], ["lion"]), workers)
    return found | {name: story(file) for name, file in SCENARIOS.items()}


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(pickle.dumps(results()))
