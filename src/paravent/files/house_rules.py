"""A table's house rules as a TOML file, which holds only what differs from the game's own."""

from collections.abc import Mapping
from typing import Any

from paravent.engine import Game
from paravent.engine.powers.proofreading import faults_in
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.codec import decode, encode
from paravent.engine.sheets.naming import named_lists
from paravent.engine.sheets.proofreading import proofread
from paravent.engine.sheets.schema import MOST_LISTED
from paravent.files.defaults import differences
from paravent.files.documents import Document, write_document
from paravent.files.reader import Place, Reader
from paravent.files.words import t
from paravent.language import InvalidInputError, Text
from paravent.table.commands.house.house_rules import SetRulesCommand
from paravent.table.commands.house.lists import with_held_rows

# With room for the rows that are retired.
_MOST_ROWS = 2 * MOST_LISTED


def write_rules(game: Game, rules: Any) -> str:
    return write_document(game, {}, {"rules": (game.rules_type, differences(rules, game.rules_type()))})


def read_rules(document: Document) -> Any:
    if not isinstance(document.get("rules"), Mapping):
        raise InvalidInputError(t("no-table", name="rules"))
    game, place = document.game, Place() / "rules"
    reader = Reader(game, most_rows=_MOST_ROWS, lines=document.lines_of_rows())
    values = reader.value(game.rules_type, document.parts(reader, "rules")["rules"], place)
    reader.finish()
    rules = decode(game.rules_type, _with_needed_conditions(game, values))
    for dotted, fault in faults_in(game, rules).items():
        table, *within = dotted.split(".")
        if within:
            row = encode(getattr(rules, table)[int(within[0])])
            steps = (*place.steps, table, str(int(within[0]) + 1), *within[1:])
            reader.refuse(reader.place_of(row, Place(steps=steps)), fault)
        else:
            reader.refuse(place / table, fault)
    reader.finish()
    return rules


def _with_needed_conditions(game: Game, values: dict[str, Any]) -> dict[str, Any]:
    """A file that lists conditions and no powers leaves the game's own powers what they give, retired."""
    if "conditions" not in values or "powers" in values or not game.has_powers:
        return values
    usual = encode(game.rules_type())
    given = {name: values.get(name, rows) for name, rows in usual.items()}
    held = with_held_rows(game, usual, given, set())
    kept = [x for x in held["retired"] if x["table"] == "conditions" and x not in given["retired"]]
    rows = [row for row in usual["conditions"] if {"table": "conditions", "name": row["name"]} in kept]
    return values | {"conditions": [*values["conditions"], *rows], "retired": [*given["retired"], *kept]}


def doubts_in(game: Game, rules: Any) -> list[Text]:
    """A warning for each name in these house rules that none of their lists has."""
    usual = encode(game.rules_type())
    return proofread(rules, game.rules_type, encode(rules), before=usual, most=_MOST_ROWS).warnings


def adopting(game: Game, rules: Any, wanted: Any) -> SetRulesCommand:
    """What takes a table from `rules` to `wanted`. A row of the game's own is the same under any name."""
    now, new = encode(rules), encode(wanted)
    renames: dict[str, dict[str, str]] = {}
    for each in (*now.get("renamed", ()), *new.pop("renamed", ())):
        table, was = each["table"], each["was"]
        old, name = (x.now_called(table, was) for x in (rules, wanted))
        if table in named_lists(game.rules_type) and row_named(getattr(wanted, table), name):
            rows = getattr(rules, table)
            if row_named(rows, old) and not row_named(rows, name):
                renames.setdefault(table, {})[old] = name
    changes = {name: value for name, value in new.items() if value != now[name]}
    if changes and "retired" in new:
        changes["retired"] = new["retired"]
    return SetRulesCommand.unsent(changes=changes, renames=renames)
