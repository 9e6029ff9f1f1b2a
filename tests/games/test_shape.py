"""Rules are written once, with no cache, and each game keeps them under the same names."""

import ast
from pathlib import Path

import pytest

import paravent

SOURCE = Path(paravent.__file__).parent
GAMES = sorted(file.parent for file in (SOURCE / "games").glob("*/__init__.py"))
MOST_MODULES = 20

CACHES = {"cache", "lru_cache", "cached_property"}
PLAYS = {"LivePlay", "LatePlay", "UnattendedPlay", "SampledPlay", "ExactPlay"}
INSPECTORS = {"isinstance", "type", "hasattr", "getattr"}

AT_THE_TOP = {"__init__", "character", "fighter", "house_rules", "words"}
FOLDERS = {"checks", "creation", "display", "fight", "gear", "growth", "health"}
JOBS = {
    "checks/bare",
    "checks/check",
    "creation/legality",
    "creation/steps",
    "display/reference",
    "display/sheet",
    "display/stat_block",
    "fight/actions",
    "fight/attack",
    "fight/combat",
    "fight/defence",
    "fight/order",
    "fight/tactics",
    "gear/catalogue",
    "growth/experience",
    "health/care",
    "health/status",
    "health/wounds",
}

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda folder: folder.name)


def named(node):
    return getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None)


def is_a_cache(node):
    return isinstance(node, ast.Global) or named(node) in CACHES


def asks_who_plays(node):
    if isinstance(node, ast.Call) and named(node.func) in INSPECTORS:
        return any(named(argument) in ("play", "Play") for argument in node.args)
    return named(node) in {"attended", *PLAYS}


def imports_the_engines_insides(node):
    module = node.module if isinstance(node, ast.ImportFrom) else isinstance(node, ast.alias) and node.name
    return bool(module) and module.startswith("paravent.engine.")


FAULTS = {
    is_a_cache: ["from functools import cache as keep", "@functools.lru_cache(9)\ndef f(): ...", "global x"],
    asks_who_plays: ["play.attended", "isinstance(self.play, Table)", "type(play)", "x is LivePlay"],
    imports_the_engines_insides: ["from paravent.engine.game import Game", "import paravent.engine.game"],
}


@pytest.mark.parametrize("is_at_fault", FAULTS)
def test_each_fault_is_recognised(is_at_fault):
    for source in FAULTS[is_at_fault]:
        assert any(map(is_at_fault, ast.walk(ast.parse(source)))), source


@each_game
@pytest.mark.parametrize("is_at_fault", FAULTS)
def test_no_game_has_it(game, is_at_fault):
    nodes = ((file, node) for file in game.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes())))
    assert [f"{file.relative_to(game)}:{node.lineno}" for file, node in nodes if is_at_fault(node)] == []


@each_game
def test_the_same_job_has_the_same_file_name(game):
    modules = {file.relative_to(game).with_suffix("").as_posix() for file in game.rglob("*.py")}
    assert (AT_THE_TOP | JOBS) - modules == set()
    assert {module.partition("/")[0] for module in modules if "/" in module} - {"special"} == FOLDERS


def test_no_folder_has_too_many_modules():
    folders = (file.parent for file in SOURCE.rglob("__init__.py"))
    sizes = {str(folder.relative_to(SOURCE)): len(list(folder.glob("[!_]*.py"))) for folder in folders}
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}
