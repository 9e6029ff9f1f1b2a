"""The `--library` flag."""

from collections.abc import Mapping
from typing import Any

from paravent.cli.input.data_folder import read_folder
from paravent.cli.input.values import refuse_unused
from paravent.engine import Game, Values
from paravent.engine.sheets.naming import ready_made


def rules_and_models(
    game: Game, rules: Any, library: bool, data: str | None
) -> tuple[Any, Mapping[str, Values]]:
    """The house rules to play under, and by id the sheets that a list of fighters may name."""
    if not library:
        refuse_unused("--data" if data else None)
        return rules, ready_made(game, rules, {**game.party, **game.foes})
    from paravent.table.commands.newcomers import models
    from paravent.table.library.lending import having_taken_all
    from paravent.table.storage.folder import glance_at_club

    with glance_at_club(read_folder(data)) as club:
        state = having_taken_all(game, rules, club.library(game).state)
    return state.world.rules, models(game, state)
