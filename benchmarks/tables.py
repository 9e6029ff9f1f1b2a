"""The tables that the benchmarks play at."""

from dataclasses import dataclass
from functools import cache
from itertools import count, cycle, islice
from typing import Any

from paravent.dice import RandomDice
from paravent.engine import Game
from paravent.engine.registry import find_game
from paravent.language import ParaventError
from paravent.table.access.seating import give_character
from paravent.table.club import Club
from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import execute, read_command
from paravent.table.commands.newcomers import demo_state, with_newcomer
from paravent.table.seats import GM, Seat
from paravent.table.sight import Sight
from paravent.table.state import State
from paravent.table.table import Table

PLAYERS = 5
_command_ids = count()


@dataclass(frozen=True)
class Player:
    seat: Seat
    token: str
    check: dict[str, Any]
    """The values of a check that the whole table sees."""


@cache
def _state(game_id: str) -> State:
    game = find_game(game_id)
    state = demo_state(game, "fr")
    for ready_made in islice(cycle(game.party), len(game.party), PLAYERS):
        state, _ = with_newcomer(game, state, "fr", ready_made)
    return state


def full_table(club: Club, game: Game) -> tuple[Table, list[Player]]:
    """A demo table, with a character for each of five players."""
    state = _state(game.id)
    table = club.create(game, "Club", state)
    party = [id for id, profile in state.profiles.items() if profile.role == "player"]
    return table, [_seated(club, table, character_id) for character_id in party[:PLAYERS]]


def _seated(club: Club, table: Table, character_id: str) -> Player:
    _, seat, token = club.door.join(club.door.invite(table), f"Joueur {len(table.seats)}")
    give_character(table, seat, seat, character_id)
    sight = Sight(table, table.seats[seat.id], "fr")
    offers = table.game.checks.favourites(sight.scene, sight.scene[character_id])
    forms = (sight.form(offer.action, character_id, offer.values) for offer in offers)
    return Player(sight.seat, token, next(form.values for form in forms if form.ready and not form.blind))


def send(table: Table, type: str, **fields: Any) -> None:
    """As the server does: the command is run, and its card is drawn."""
    gm = table.seats[GM]
    command = read_command({"id": str(next(_command_ids)), "type": type, **fields})
    Sight(table, gm, "fr").find_card(execute(Context(table, gm, RandomDice(), "fr"), command))


def refused(code: str, table: Table, type: str, **fields: Any) -> None:
    try:
        send(table, type, **fields)
    except ParaventError as refusal:
        if refusal.code != code:
            raise
    else:
        raise AssertionError(f"{type} was accepted")
