"""A table's house rules as a TOML file, which holds only what differs from the game's own."""

from collections.abc import Mapping
from typing import Any

from paravent.engine import Game
from paravent.files.defaults import differences
from paravent.files.documents import Document, write_document
from paravent.files.reader import Place, Reader
from paravent.files.words import t
from paravent.language import InvalidInputError


def write_rules(game: Game, rules: Any) -> str:
    return write_document(game, {}, {"rules": (game.rules_type, differences(rules, game.rules_type()))})


def read_rules(document: Document) -> Any:
    if not isinstance(document.get("rules"), Mapping):
        raise InvalidInputError(t("no-table", name="rules"))
    game, reader = document.game, Reader(document.game)
    values = reader.value(game.rules_type, document.parts(reader, "rules")["rules"], Place() / "rules")
    reader.finish()
    return game.house_rules(values)
