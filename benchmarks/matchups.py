"""The fights that the benchmarks time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from paravent.engine import Game, Powered
from paravent.engine.registry import all_games
from paravent.forecast.matchup import Matchup
from paravent.table.commands.newcomers import demo_state


def between(game: Game, *sides: list[str]) -> Matchup:
    """Ready-made fighters, by id, without their powers."""
    models = {**game.party, **game.foes}
    cast = [
        [game.character(f"{side}-{place}", models[id]["sheet"]) for place, id in enumerate(ids)]
        for side, ids in enumerate(sides)
    ]
    rules = game.rules_type()
    return Matchup.between(game, replace(rules, powers=()) if isinstance(rules, Powered) else rules, cast)


def mirror(game: Game) -> Matchup:
    """The ready-made party against itself: an even fight, and so a long one."""
    return between(game, list(game.party), list(game.party))


def _demo_foes(game: Game, count: int) -> list[str]:
    plain = (id for id in game.demo_foes or list(game.foes)[:3] if not game.foes[id]["sheet"].get("powers"))
    return list(islice(cycle(plain), count))


def four_against_four(game: Game) -> Matchup:
    """The ready-made party against the foes of the demo table."""
    return between(game, list(game.party), _demo_foes(game, 4))


def with_powers(game: Game) -> Matchup:
    """The demo table as it comes: its party against its foes."""
    world = demo_state(game, "fr").world
    sides = [
        [x for id, x in world.characters.items() if (id in world.foes) == is_foe] for is_foe in (False, True)
    ]
    return Matchup.between(game, world.rules, sides)


def duel(game: Game) -> Matchup:
    return between(game, list(game.party)[:1], _demo_foes(game, 1))


def crowd(game: Game) -> Matchup:
    """Seven copies of the party against as many foes."""
    return between(game, list(islice(cycle(game.party), 28)), _demo_foes(game, 28))


def two_in_each_game() -> Iterator[tuple[str, Matchup]]:
    for game in all_games():
        yield f"`{game.id}`, demo", four_against_four(game)
        yield f"`{game.id}`, mirror", mirror(game)
