"""Finds, in the plain data of a sheet or of house rules, the names that stand for rows of the house rules."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from paravent.engine.actions.forms import Values
from paravent.engine.game import Game
from paravent.engine.sheets.catalogues import Catalogued
from paravent.engine.sheets.hints import Allowed, Path, allowed, field_hints, parts_of, with_texts
from paravent.engine.sheets.schema import Among, Bookkeeping, Mentions
from paravent.engine.world.frozen import Effect, Use
from paravent.language import fold

Renames = Mapping[str, Mapping[str, str]]
"""By list, the new name of each renamed row."""

_OWN_LISTS = {"conditions", "powers"}
"""No check names a row of these."""
_BETWEEN_COMMAS = re.compile(r"[^,;\s](?:[^,;]*[^,;\s])?")


def named_lists(rules_type: Any) -> dict[str, Any]:
    """The lists of these house rules whose rows have a name, each with the dataclass of its rows."""
    shapes = {table: allowed(hint) for table, hint in field_hints(rules_type).items()}
    rows = {table: allowed(x.row).group for table, x in shapes.items() if x.row and not x.mark(Bookkeeping)}
    return {table: row for table, row in rows.items() if row and "name" in field_hints(row)}


def row_label(row: object) -> str | None:
    """What tells a row of plain data from its neighbours: itself, or its first field, if that is text."""
    first = row.get("name", next(iter(row.values()), None)) if isinstance(row, Mapping) else row
    return first if isinstance(first, str) else None


def names_in(mark: Among, text: str) -> list[str]:
    return _BETWEEN_COMMAS.findall(text) if mark.several else [text] if text else []


def with_names(mark: Among, text: str, rewrite: Callable[[str], str]) -> str:
    return _BETWEEN_COMMAS.sub(lambda match: rewrite(match[0]), text) if mark.several else rewrite(text)


def rows_named(hint: Any, data: object) -> Iterator[tuple[str, str]]:
    """Each list that `data` may name a row of, with that name, folded."""
    for _, shape, value in parts_of(hint, data):
        if isinstance(value, str) and (mark := shape.mark(Among)):
            yield from ((table, fold(name)) for table in mark.tables for name in names_in(mark, value))


def following(renames: Renames, hint: Any, data: Any) -> Any:
    """`data`, where all that named a renamed row gives its new name."""
    new_names = {(table, fold(old)): new for table, names in renames.items() for old, new in names.items()}

    def new_name(mark: Among, name: str) -> str:
        return next((new_names[x, fold(name)] for x in mark.tables if (x, fold(name)) in new_names), name)

    def rewrite(path: Path, shape: Allowed, text: str) -> str:
        mark = Among(tuple(renames.keys() - _OWN_LISTS)) if shape.mark(Mentions) else shape.mark(Among)
        return with_names(mark, text, lambda name: new_name(mark, name)) if mark else text

    return with_texts(hint, data, rewrite) if new_names else data


def sheet_type(game: Game, sheet: object) -> Any:
    kind = sheet.get("kind") if isinstance(sheet, Mapping) else None
    return next((x for x in game.sheet_types if getattr(x, "kind", None) == kind), game.sheet_types[0])


def shapes_of(game: Game, holder: Values) -> dict[str, Any]:
    """The dataclasses of those parts of a character, or of a model, that may name rows."""
    shapes = {
        "sheet": sheet_type(game, holder.get("sheet")),
        "vitals": game.vitals_type,
        "stance": game.stance_type,
        "effects": tuple[Effect, ...],
        "uses": tuple[Use, ...],
    }
    return {part: shape for part, shape in shapes.items() if part in holder}


def holder_following(renames: Renames, game: Game, holder: Values) -> dict[str, Any]:
    parts = {part: following(renames, shape, holder[part]) for part, shape in shapes_of(game, holder).items()}
    return {**holder, **parts}


def past_renames(rules: object) -> Renames:
    renames: dict[str, dict[str, str]] = {}
    for each in rules.renamed if isinstance(rules, Catalogued) else ():
        renames.setdefault(each.table, {})[each.was] = each.now
    return renames


def ready_made(game: Game, rules: object, models: Mapping[str, Values]) -> Mapping[str, Values]:
    """The game's `party` or `foes`, in the names of these house rules."""
    renames = past_renames(rules)
    return {id: holder_following(renames, game, model) for id, model in models.items()} if renames else models
