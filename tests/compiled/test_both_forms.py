"""The compiled rules and the plain ones play alike."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from paravent import compiled
from paravent.engine.registry import all_games
from tests.compiled.builds import require_a_build
from tests.compiled.playing import SCENARIOS
from tests.installed.installing import ROOT

FORMS = {"compiled": "0", "plain": "1"}


def play_both_forms(folder):
    require_a_build()
    for form, is_plain in FORMS.items():
        # A set of names is then written in the same order by both.
        environment = os.environ | {"PARAVENT_PLAIN": is_plain, "PYTHONHASHSEED": "0"}
        command = [sys.executable, "-m", "tests.compiled.playing", folder / form]
        subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return folder


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """For a key of `playing.results`, what the compiled form gave and what the plain one did."""
    # `./run bundle` has them played under Wine.
    folder = os.environ.get("PARAVENT_PLAYED") or play_both_forms(tmp_path_factory.mktemp("forms"))
    results = [pickle.loads(Path(folder, form).read_bytes()) for form in FORMS]
    return lambda key: [each[key] for each in results]


@pytest.mark.parametrize("where", ["native", "native in a worker"])
def test_all_the_listed_modules_are_compiled_or_none(both, where):
    assert both(where) == [compiled.listed(), []]
    for game in all_games():
        assert any(name.startswith(f"paravent.games.{game.folder.name}.") for name in compiled.listed())


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_tells_the_same_story(both, name):
    native, plain = both(name)
    assert plain["failures"] == []
    assert native == plain


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_seed_gives_the_same_fights(both, game):
    native, plain = both(game.id)
    assert [(method, bool(weights)) for method, weights in plain] == [("sampled", True)] * 2
    assert native == plain


def test_a_duel_has_the_same_solution(both):
    (native_method, native), (plain_method, plain) = both("exact")
    assert native_method == plain_method == "exact"
    # From Python 3.12, `sum` makes up for rounding, and mypyc's does not.
    assert native == pytest.approx(plain, rel=1e-12, abs=1e-15)
