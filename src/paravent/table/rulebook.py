"""The house rules as players may read them: nothing in them tells what the GM is preparing."""

from dataclasses import replace
from typing import Any

from paravent.engine import Game
from paravent.engine.powers.drafting import with_rows
from paravent.engine.powers.rows import Powered
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.discretion import is_secret
from paravent.table.commands.house.lists import as_published
from paravent.table.differences.changes import Document
from paravent.table.state import State


def published(state: State) -> Document:
    """Of powers and conditions, only those that they have met."""
    if not state.met:
        return as_published(state.document["rules"])
    rules = as_published(state.document["rules"])
    rules["renamed"] = [each for each in rules["renamed"] if each["table"] not in state.met]
    return rules | {table: list(map(encode, rows)) for table, rows in state.met.items()}


def common_knowledge(game: Game, state: State) -> Any:
    """Of powers and conditions, the game's own as anyone can look them up, and those that they have met."""
    rules, usual = state.world.rules, game.rules_type()
    if not state.met:
        return rules
    books = {
        x: tuple(each for each in getattr(rules, x) if each.table not in state.met)
        for x in ("retired", "renamed")
    }
    return with_rows(replace(rules, **books, **{x: getattr(usual, x) for x in state.met}), state.met)


def for_newcomers(game: Game, state: State, guided: bool) -> Any:
    """With the powers that a player may be offered: the game's own, and those that they have met.

    A `guided` creation also offers the GM's new ones that no foe has: that is how to add a spell.
    """
    rules = state.world.rules
    if not isinstance(rules, Powered):
        return rules
    known = common_knowledge(game, state).powers
    sheets = [
        *(each["sheet"] for each in state.document["characters"].values()),
        *(model.sheet for model in state.bestiary.values()),
    ]
    held = {each["name"] for sheet in sheets for each in sheet.get("powers", ())}
    powers = (
        each
        for each in rules.powers
        if (row_named(known, each.name) or (guided and each.name not in held))
        and not is_secret(rules, each.condition)
    )
    return replace(rules, powers=tuple(powers))  # type: ignore[call-arg]
