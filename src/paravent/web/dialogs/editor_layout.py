"""Lays out an editor for any sheet or set of house rules, from its dataclass."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from annotated_types import Interval

from paravent.engine import Game, Governs, Rule
from paravent.engine.powers.rows import Known, Tags
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import InvalidDataError, decode
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.proofreading import Doubt, among, proofread, proposed
from paravent.engine.sheets.schema import Bookkeeping
from paravent.files.defaults import plain_data
from paravent.language import Text
from paravent.table.differences.labels import field_label, value_label

Kind = Literal["group", "rows", "number", "flag", "choice", "text", "paragraphs", "tags", "powers"]


@dataclass
class Node:
    kind: Kind
    path: str
    label: Text
    value: Any
    optional: bool = False
    children: list["Node"] = field(default_factory=list)
    blank: Any = None
    """A new row, or what an absent group becomes."""
    choices: dict[str, Text] = field(default_factory=dict)
    """For text, mere suggestions."""
    bounds: Interval | None = None
    rule: Rule | None = None
    doubt: Doubt | None = None
    opens: dict[str, str] | None = None
    """The dialog where a new choice is written."""

    def everything(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.everything()


def typed_part(
    game: Game, rules: Any, shape: Any, value: Any, path: str, label: Text, stored: object = None
) -> tuple[Node, dict[str, Text]]:
    """The editor of a sheet or of vitals, and the problems that keep it from being saved, by path."""
    proof = proofread(rules, shape, value, path, stored)
    problems = dict(proof.faults)
    try:
        decode(shape, proof.data, path)
    except InvalidDataError as error:
        problems |= error.problems
    old_doubts = {x: y for x, y in proofread(rules, shape, value, path).doubts.items() if not y.may_be_meant}
    return layout(game, rules, shape, value, path, label, old_doubts | dict(proof.doubts)), problems


def layout(
    game: Game, rules: Any, shape: Any, value: Any, path: str, label: Text, doubts: Mapping[str, Doubt] = {}
) -> Node:
    """`value` is plain data, perhaps half typed and not yet valid."""
    root = _node(game, rules, shape, value, path, label)
    for node in root.everything() if doubts else ():
        node.doubt = doubts.get(node.path)
    return root


def _node(game: Game, rules: Any, shape: Any, value: Any, path: str, label: Text) -> Node:
    members, marks = list(allowed(shape).types), allowed(shape).marks
    node = Node("text", path, label, value, optional=NoneType in members)
    members = [member for member in members if member is not NoneType]
    for mark in marks:
        if isinstance(mark, Interval):
            node.bounds = mark
        elif isinstance(mark, Governs):
            node.rule = game.rules[mark.rule]
    if names := among(allowed(shape)):
        node.choices = {name: game.messages.term(name) for name in proposed(rules, names)}
    field = path.rpartition(".")[2]
    node.choices |= {str(x): value_label(game, str(x), field) for x in allowed(shape).choices}
    node.kind = "tags" if shape == Tags else _kind(members, marks)
    if node.kind == "group":
        node.blank = _blank(members[0])
        node.children = _fields(game, rules, members[0], value, path) if isinstance(value, dict) else []
    elif node.kind == "rows":
        row_shape = get_args(members[0])[0]
        node.blank = _blank(row_shape)
        rows = enumerate(value if isinstance(value, list) else [])
        node.children = [_node(game, rules, row_shape, row, f"{path}.{index}", label) for index, row in rows]
        if row_shape is Known:
            node.kind = "powers"
            node.choices = {row.name: game.messages.term(row.name) for row in offered(rules, "powers")}
    return node


def _fields(game: Game, rules: Any, shape: Any, value: dict[str, Any], path: str) -> list[Node]:
    hints = field_hints(shape)
    return [
        _node(
            game,
            rules,
            hints[each.name],
            value.get(each.name),
            f"{path}.{each.name}",
            field_label(game, each.name),
        )
        for each in fields(shape)
        if not _is_constant(hints[each.name]) and not allowed(hints[each.name]).mark(Bookkeeping)
    ]


def _is_constant(shape: Any) -> bool:
    return get_origin(shape) is Literal and len(get_args(shape)) == 1


def _kind(members: list[Any], marks: tuple[Any, ...]) -> Kind:
    if all(allowed(member).choices for member in members):
        return "choice"
    if len(members) > 1:
        return "text"
    if is_dataclass(members[0]):
        return "group"
    if get_origin(members[0]) is tuple:
        return "rows"
    if members[0] is bool:
        return "flag"
    if members[0] is int:
        return "number"
    return "paragraphs" if "paragraphs" in marks else "text"


def _blank(shape: Any) -> Any:
    member, marks = allowed(shape).types[0], allowed(shape).marks
    if is_dataclass(member):
        hints = field_hints(member)
        return {
            each.name: _blank(hints[each.name]) if each.default is MISSING else plain_data(each.default)
            for each in fields(member)
        }
    if member is int:
        lowest: Any = next((mark.ge for mark in marks if isinstance(mark, Interval)), 0)
        return max(lowest, 0)
    return [] if get_origin(member) is tuple else next(iter(allowed(member).choices), "")
