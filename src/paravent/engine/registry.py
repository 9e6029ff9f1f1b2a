"""Finds games by entry point, so that a new one needs no change here."""

from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points

from paravent.engine.game import Game
from paravent.engine.words import t
from paravent.language import InvalidInputError, fold


@cache
def _entry_points() -> dict[str, EntryPoint]:
    found = entry_points(group="paravent.games")
    return {point.name: point for point in sorted(found, key=lambda point: point.name)}


@lru_cache(maxsize=64)
def _loaded(point: EntryPoint) -> Game:
    game: Game = point.load()
    return game


def find_game(game_id: str) -> Game:
    point = _entry_points().get(fold(str(game_id)))
    if point is None:
        raise InvalidInputError(t("unknown-game", name=str(game_id)[:80], known=tuple(_entry_points())))
    return _loaded(point)


def all_games() -> list[Game]:
    return [find_game(game_id) for game_id in _entry_points()]
