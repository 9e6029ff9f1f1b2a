"""Fills a sheet in from what was said of one creature."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from paravent.engine.sheets.codec import InvalidDataError, decode
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.legends import Said
from paravent.engine.sheets.naming import row_label
from paravent.engine.sheets.schema import MOST_ROWS, Distinct
from paravent.files.stat_blocks.scanning import Mention
from paravent.files.stat_blocks.vocabulary import Vocabulary
from paravent.language import Text, fold

_CLASH = object()


@dataclass
class Filling:
    shape: Any
    fields: dict[str, Any] = field(default_factory=dict)
    """By dotted path."""
    asides: dict[str, list[Any]] = field(default_factory=dict)
    taken: list[Mention] = field(default_factory=list)
    refused: list[tuple[Mention, Text]] = field(default_factory=list)
    """Those whose value no sheet may hold, with the reason."""

    def sheet(self) -> dict[str, Any]:
        return _nested(self.shape, self.fields)

    def take(self, mention: Mention, said: Said) -> None:
        """What contradicts an earlier value, or has no place on this kind of sheet, is left."""
        own = _own(self.shape, said)
        if not own and any(not name.startswith("_") for name in said):
            return
        try:
            decode(self.shape, _nested(self.shape, own))
        except InvalidDataError as error:
            self.refused.append((mention, next(iter(error.problems.values()))))
            return
        merged = {name: self._with(name, value) for name, value in own.items()}
        if _CLASH not in merged.values():
            self.fields |= merged
            self.taken.append(mention)
            for name, value in said.items():
                if name.startswith("_") and isinstance(value, list):
                    self.asides.setdefault(name, []).extend(value)

    def _with(self, name: str, value: Any) -> Any:
        if not isinstance(value, list):
            return value if self.fields.get(name, value) == value else _CLASH
        rows, hint = list(self.fields.get(name, ())), allowed(field_hints(self.shape)[name])
        for row in value:
            twin = next((x for x in rows if fold(str(row_label(x))) == fold(str(row_label(row)))), None)
            # One may carry two of a weapon, but has one score in a skill.
            if twin is None or (not hint.mark(Distinct) and (isinstance(row, str) or len(row) == 1)):
                rows.append(row)
            elif twin != row:
                return _CLASH
        return rows if len(rows) <= MOST_ROWS else _CLASH


def filled_in(vocabulary: Vocabulary, mentions: Sequence[Mention]) -> Filling:
    """On the kind of sheet that has room for most. The first kind is the heroes', so it yields a tie."""
    hero, *others = vocabulary.game.sheet_types
    shape = max((*others, hero), key=lambda x: sum(x in each.kinds for each in mentions))
    filling = Filling(shape)
    for mention in mentions:
        filling.take(mention, {x: _in_french(vocabulary, y) for x, y in (mention.said or {}).items()})
    return filling


def missing(filling: Filling, needed: Sequence[str]) -> Iterator[str]:
    for first, *others in map(str.split, needed):
        if _own(filling.shape, {first: None}) and not filling.fields.keys() & {first, *others}:
            yield first


def _own(shape: Any, said: Said) -> dict[str, Any]:
    return {name: value for name, value in said.items() if name.partition(".")[0] in field_hints(shape)}


def _nested(shape: Any, fields: Said) -> dict[str, Any]:
    sheet: dict[str, Any] = {"kind": shape.kind} if "kind" in field_hints(shape) else {}
    for path, value in fields.items():
        *groups, name = path.split(".")
        holder = sheet
        for group in groups:
            holder = holder.setdefault(group, {})
        holder[name] = deepcopy(value)
    return sheet


def _in_french(vocabulary: Vocabulary, value: Any) -> Any:
    if isinstance(value, list):
        return [_in_french(vocabulary, row) for row in value]
    if isinstance(value, Mapping):
        return {x: vocabulary.in_french(y) if x == "name" else y for x, y in value.items()}
    return vocabulary.in_french(value) if isinstance(value, str) and not value.islower() else value
