"""Renames rows of the house rules, or takes them off their list, and changes nobody's numbers."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from pydantic_core import to_json

from paravent.engine import Game, Values
from paravent.engine.actions.forms import unknown_name
from paravent.engine.powers.drafting import power_lists
from paravent.engine.sheets.catalogues import Catalogued, repeated
from paravent.engine.sheets.naming import (
    Renames,
    following,
    holder_following,
    named_lists,
    row_label,
    rows_named,
    shapes_of,
)
from paravent.language import InvalidInputError, fold
from paravent.table.differences.changes import Document
from paravent.table.differences.labels import field_label
from paravent.table.errors import ConflictError
from paravent.table.named_checks import checks_following, words_of_checks
from paravent.table.words import t

NOTES = "text"


def _key(row: object) -> str:
    return fold(row_label(row) or "")


def _retired(rules: Values) -> set[tuple[str, str]]:
    return {(each["table"], fold(each["name"])) for each in rules.get("retired", ())}


def as_listed(rules: Values) -> Document:
    """These house rules without the rows that stay only for their holders."""
    retired, listed = _retired(rules), dict(rules)
    for table in {table for table, _ in retired} & rules.keys():
        listed[table] = [row for row in rules[table] if (table, _key(row)) not in retired]
    return listed


def as_published(rules: Values) -> Document:
    """For players, who must not learn from a retired row that someone hidden holds it."""
    return without_notes(as_listed(rules)) | ({"retired": []} if "retired" in rules else {})


def without_notes(rules: Values) -> Document:
    """The description of equipment takes whatever a GM's list had beside it, and is theirs alone.

    Powers lose theirs too: players learn of those as they meet them.
    """

    def bare(row: Any) -> Any:
        return row | {NOTES: ""} if isinstance(row, dict) and row.get(NOTES) else row

    return {name: list(map(bare, x)) if isinstance(x, list) else x for name, x in rules.items()}


def checked_renames(game: Game, rules: Values, renames: Renames) -> Renames:
    """Each row under the name that it has, and to a name that no other keeps."""
    checked: dict[str, dict[str, str]] = {}
    for table, names in renames.items():
        if table not in named_lists(game.rules_type):
            raise InvalidInputError(unknown_name(table, list(named_lists(game.rules_type))))
        present = {_key(row): row["name"] for row in rules[table]}
        for old in (old for old in names if fold(old) not in present):
            raise InvalidInputError(unknown_name(old, list(present.values())))
        checked[table] = {present[fold(old)]: new for old, new in names.items() if new != present[fold(old)]}
        for name in repeated(checked[table].get(name, name) for name in present.values()):
            cause = "name-still-held" if (table, fold(name)) in _retired(rules) else "name-of-another-row"
            raise ConflictError(t(cause, list=field_label(game, table), name=name))
    return {table: names for table, names in checked.items() if names}


def with_rows_renamed(rules: Values, renames: Renames) -> Document:
    """The rows alone: what names them is left as it is. `rules` may hold only some fields."""
    renamed = dict(rules)
    for table in renames.keys() & rules.keys():
        new = {fold(old): name for old, name in renames[table].items()}
        if isinstance(rules[table], list):
            renamed[table] = [
                row | {"name": new[_key(row)]} if isinstance(row, dict) and _key(row) in new else row
                for row in rules[table]
            ]
    return renamed


def with_renames_noted(game: Game, rules: Values, renames: Renames) -> Document:
    """Keeps `retired` and `renamed` true."""
    if not issubclass(game.rules_type, Catalogued):
        return dict(rules)

    def now(table: str, name: str) -> str:
        return next((new for old, new in renames.get(table, {}).items() if fold(old) == fold(name)), name)

    usual = game.rules_type()
    earlier = {(each["table"], each["was"]): each["now"] for each in rules["renamed"]}
    own_rows = ((table, row.name) for table in named_lists(game.rules_type) for row in getattr(usual, table))
    names = {(table, was): now(table, earlier.get((table, was), was)) for table, was in own_rows}
    return {
        **rules,
        "retired": [each | {"name": now(each["table"], each["name"])} for each in rules["retired"]],
        "renamed": [{"table": x, "was": was, "now": name} for (x, was), name in names.items() if name != was],
    }


def everyone_following(game: Game, document: Document, renames: Renames) -> Document:
    """A table's document, where all that named a renamed row gives its new name."""
    if not any(renames.values()):
        return document

    def rewritten(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(rewritten, node))
        if not isinstance(node, dict):
            return node
        if _holds_a_sheet(node):
            return holder_following(renames, game, node)
        return {name: rewritten(part) for name, part in node.items()}

    rules = following(renames, game.rules_type, document["rules"])
    return {**rewritten(document), **checks_following(renames, document), "rules": rules}


def _holds_a_sheet(node: Values) -> bool:
    """A character, a model of the bestiary, or an encounter's copy of one."""
    return isinstance(node.get("sheet"), dict) and ("vitals" in node or isinstance(node.get("name"), str))


def _holders(node: object) -> Iterator[Values]:
    if isinstance(node, Mapping) and _holds_a_sheet(node):
        yield node
    elif isinstance(node, Mapping | list):
        for part in node.values() if isinstance(node, Mapping) else node:
            yield from _holders(part)


def rows_held(game: Game, node: object) -> set[tuple[str, str]]:
    """The rows that the sheets in `node` name, each as its list and its folded name."""
    # A long campaign has thousands of foes, copied from a few models.
    holders = {to_json([x["sheet"], x.get("vitals"), x.get("stance")]): x for x in _holders(node)}.values()
    parts = ((shape, each[part]) for each in holders for part, shape in shapes_of(game, each).items())
    held = {row for shape, data in parts for row in rows_named(shape, data)}
    tied = namesakes(game)
    return held | {(other, name) for table, name in held if table in tied for other in tied}


def namesakes(game: Game) -> tuple[str, ...]:
    return game.rules_type.namesakes() if issubclass(game.rules_type, Catalogued) else ()


def rows_in_checks(game: Game, document: Document) -> set[tuple[str, str]]:
    """The same, for the saved checks and the favourites of a table's document."""
    tables = named_lists(game.rules_type).keys() - set(power_lists(game))
    return set(product(tables, words_of_checks(document)))


def with_held_rows(game: Game, before: Values, wanted: Values, held: set[tuple[str, str]]) -> Document:
    """The `wanted` rules, where a row that left its list stays, retired, as long as anything names it."""
    tables, listed = named_lists(game.rules_type), as_listed(wanted)
    on_list = {(table, _key(row)) for table in tables for row in listed[table]}
    known = {
        (table, _key(row)): row for rules in (before, wanted) for table in tables for row in rules[table]
    }
    kept: set[tuple[str, str]] = set()
    named = held | set(rows_named(game.rules_type, listed))
    while found := (named & known.keys()) - on_list - kept:
        kept |= found
        named = {row for table, key in found for row in rows_named(tables[table], known[table, key])}
    retired = [
        {"table": table, "name": row["name"]} for (table, x), row in known.items() if (table, x) in kept
    ]
    if not issubclass(game.rules_type, Catalogued):
        for each in retired:
            raise ConflictError(t("row-is-held", list=field_label(game, each["table"]), name=each["name"]))
        return listed
    for table in tables:
        # In its old place, since rules break ties by the order of a list.
        rows, order = list(listed[table]), [key for each, key in known if each == table]
        for index, key in enumerate(order):
            if (table, key) in kept:
                rows.insert(index, known[table, key])
        listed[table] = rows
    return listed | {"retired": retired}


def require_names_kept(game: Game, before: Document, after: Document) -> None:
    """For an undo or a redo, which may cross a rename: it must leave no sheet naming a row that is gone."""
    if before["rules"] == after["rules"]:
        former = {(x["table"], fold(x["was"])): x["was"] for x in after["rules"].get("renamed", ())}
        touched = [x for id, x in after["characters"].items() if x != before["characters"].get(id)]
    else:
        former, touched = _listed_names(game, before["rules"]), [after]
    gone = former.keys() - _listed_names(game, after["rules"]).keys()
    stale = rows_in_checks(game, before) - _listed_names(game, before["rules"]).keys()
    if lost := gone and gone & (rows_held(game, touched) | rows_in_checks(game, after) - stale):
        raise ConflictError(t("undo-loses-names", names=tuple(sorted({former[row] for row in lost}))))


def _listed_names(game: Game, rules: Values) -> dict[tuple[str, str], str]:
    return {(x, _key(row)): row["name"] for x in named_lists(game.rules_type) for row in rules[x]}
