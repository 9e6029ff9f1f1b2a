"""Reads what people type into the plain data of a dataclass, and goes on after a problem to find them all."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from types import NoneType
from typing import Any

from paravent.engine import Among, Game, Values, common
from paravent.engine.sheets.catalogues import repeated
from paravent.engine.sheets.codec import InvalidDataError, decode
from paravent.engine.sheets.hints import Allowed, allowed, field_hints
from paravent.engine.sheets.naming import row_label, with_names
from paravent.engine.sheets.proofreading import among, doubt_about, listed_name, twins
from paravent.engine.sheets.schema import MOST_ROWS, Mentions
from paravent.files import cells
from paravent.files.checks import check_entry
from paravent.files.defaults import default_values
from paravent.files.names import LONGEST_QUOTE, RowNames, choice_names, field_names, key_of
from paravent.files.words import t
from paravent.language import Text, clean_line, clean_paragraphs, fold
from paravent.language.files import BadFileError
from paravent.language.normalizing import normalized

MOST_PROBLEMS = 1000
_MOST_GUESSES = 200
_BRACKETED = re.compile(r"\((\d{1,9})\)")
"""A negative number to an accountant, and a positive one to a formula."""
Pairs = Iterable[tuple[str, Any]]

_FLAGS = dict.fromkeys(("true", "yes", "y", "oui", "o", "vrai", "x", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "non", "faux", "0"), False
)
# With groups of thousands or a spreadsheet's two decimals. `1,000` could be either, and is refused.
_INTEGER = re.compile(r"(?P<whole>[+-]?(?:[0-9]{1,18}|[0-9]{1,3}(?: [0-9]{3}){1,5}))(?:[.,]00?)?")


@dataclass(frozen=True)
class Place:
    line: int | None = None
    steps: tuple[str, ...] = ()

    def __truediv__(self, step: object) -> "Place":
        return Place(self.line, (*self.steps, str(step)[:LONGEST_QUOTE]))

    def tell(self, problem: Text) -> Text:
        told = t("at-field", field=".".join(self.steps), problem=problem) if self.steps else problem
        return t("at-line", line=self.line, problem=told) if self.line else told


@dataclass
class Reader:
    game: Game
    rules: Any = None
    """The house rules whose tables a sheet names rows of."""
    most_rows: int = MOST_ROWS
    is_spreadsheet: bool = False
    """There a number cannot be told from a text."""
    lines: Mapping[str, int] = field(default_factory=dict)
    """Where a file gives the rows of these folded names."""
    problems: list[Text] = field(default_factory=list)
    doubts: list[Text] = field(default_factory=list)
    """What can be read, but is likely a slip."""
    arriving: Mapping[str, Collection[str]] = field(default_factory=dict)
    """By list, the names that the same file adds to it."""
    _row_names: dict[tuple[str, ...], RowNames] = field(default_factory=dict, init=False)
    _guesses: int = field(default=0, init=False)

    def refuse(self, place: Place, problem: Text) -> None:
        self.problems.append(place.tell(problem))
        if len(self.problems) >= MOST_PROBLEMS:
            self.finish()

    def doubt(self, place: Place, doubt: Text) -> None:
        self.doubts.append(place.tell(doubt))

    def finish(self) -> None:
        if self.problems:
            raise BadFileError(self.problems)

    def value(self, hint: Any, given: object, place: Place) -> Any:
        """Meaningless once there are problems."""
        shape, before = allowed(hint), len(self.problems)
        if given == "" and NoneType in shape.types and str not in shape.types:
            return None
        if shape.group:
            if isinstance(given, Mapping):
                return self.group(shape.group, given.items(), place)
            if isinstance(given, str):
                listed = self._listed(allowed(next(iter(field_hints(shape.group).values()))))
                pairs = cells.read_row(shape.group, given, listed.get)
                return self.group(shape.group, pairs, place)
            self.refuse(place, t("not-a-group", fields=tuple(field_hints(shape.group))))
            return None
        read = self._entries if shape.entry else self._rows if shape.row else self._scalar
        value = read(shape, given, place)
        if len(self.problems) == before:
            self._validate(hint, value, place)
        return value

    def group(self, shape: Any, pairs: Pairs, place: Place, kept: Values | None = None) -> dict[str, Any]:
        """`kept` holds the fields that `pairs` leave out."""
        names, hints, before = field_names(self.game, shape), field_hints(shape), len(self.problems)
        values: dict[str, Any] = {}
        nested: dict[str, list[tuple[str, Any]]] = {}
        for typed, given in pairs:
            name, *rest = names.get(typed) or (None,)
            if name is None:
                self.refuse(place, names.unknown(typed))
            elif name in values:
                self.refuse(place / typed, t("given-twice"))
            elif rest:
                nested.setdefault(name, []).append((".".join(rest), given))
            elif name in nested:
                self.refuse(place / typed, t("given-twice"))
            else:
                values[name] = self.value(hints[name], given, place / typed)
        for name, inner in nested.items():
            values[name] = self.group(allowed(hints[name]).group, inner, place / name, (kept or {}).get(name))
        # A cell cannot say whether an amount was the number 1 or the formula "1".
        same = {name: x for name, x in (kept or {}).items() if str(x) == str(values.get(name, x))}
        values = {**(kept or {}), **values, **same}
        for name in hints:
            if name not in values and name not in default_values(shape):
                self.refuse(place / name, common("problem-missing"))
        if len(self.problems) == before:
            self._validate(shape, values, place)
        return values

    def sheet(self, pairs: Pairs, place: Place, kept: Values | None = None) -> dict[str, Any]:
        pairs = list(pairs)
        shape = self.sheet_shape(pairs, place, kept)
        if len(self.game.sheet_types) == 1:
            return self.group(shape, pairs, place, kept)
        others = [pair for pair in pairs if field_names(self.game, shape).get(pair[0]) != ("kind",)]
        kept = kept if kept and kept["kind"] == shape.kind else None
        return self.group(shape, others, place, kept) | {"kind": shape.kind}

    def sheet_shape(self, pairs: Collection[tuple[str, Any]], place: Place, kept: Values | None) -> Any:
        """Of the kind that it says, or that `kept` has, or else of the one that has most of its fields."""
        kinds: dict[str, Any] = {getattr(shape, "kind", ""): shape for shape in self.game.sheet_types}
        if len(kinds) == 1:
            return self.game.sheet_types[0]
        names, kind_names = field_names(self.game, *kinds.values()), choice_names(self.game, tuple(kinds))
        stated = next(((key, str(x)) for key, x in pairs if names.get(key) == ("kind",)), None)
        kind = kind_names.get(stated[1]) if stated else None
        if stated and not kind:
            self.refuse(place / stated[0], kind_names.unknown(stated[1]))
        if kind := kind or (kept or {}).get("kind"):
            return kinds[kind]
        return max(
            kinds.values(), key=lambda x: sum(bool(field_names(self.game, x).get(k)) for k, _ in pairs)
        )

    def place_of(self, row: object, place: Place) -> Place:
        """On the line that names this row, where that is known."""
        name = row_label(row) if isinstance(row, Mapping) else None
        return Place(place.line or self.lines.get(fold(name or "")), place.steps)

    def _entries(self, shape: Allowed, given: object, place: Place) -> dict[str, Any] | None:
        """A cost, or the values of a check. "Yes" is a check with its usual values."""
        if isinstance(given, str | bool) and NoneType in shape.types and key_of(str(given)) in _FLAGS:
            return {} if _FLAGS[key_of(str(given))] else None
        if not isinstance(given, str | Mapping):
            self.refuse(place, t("not-entries"))
            return None
        pairs = cells.read_entries(given) if isinstance(given, str) else list(given.items())
        if allowed(shape.entry).mark(Mentions):
            read = [check_entry(self.game, name, x, is_cell=isinstance(given, str)) for name, x in pairs]
        else:
            read = [(clean_line(name), self.value(shape.entry, x, place / name)) for name, x in pairs]
        for name in repeated(name for name, _ in read):
            self.refuse(place / name, t("given-twice"))
        return dict(read)

    def _rows(self, shape: Allowed, given: object, place: Place) -> list[Any]:
        if isinstance(given, str):
            given = [x if allowed(shape.row).group else cells.unquoted(x) for x in cells.split_list(given)]
        if not isinstance(given, list):
            self.refuse(place, t("not-a-list"))
            return []
        if len(given) > self.most_rows:
            self.refuse(place, common("problem-too-many", limit=self.most_rows))
            return []
        rows = [
            self.value(shape.row, x, self.place_of(x, place / number)) for number, x in enumerate(given, 1)
        ]
        for name in twins(shape, rows):
            self.refuse(place, common("problem-twice", name=name[:LONGEST_QUOTE]))
        return rows

    def _scalar(self, shape: Allowed, given: object, place: Place) -> object:
        if not isinstance(given, str):
            return (
                str(given) if type(given) is int and str in shape.types and int not in shape.types else given
            )
        if bool in shape.types:
            return _FLAGS.get(key_of(given), given)
        takes_number = int in shape.types or any(isinstance(choice, int) for choice in shape.choices)
        is_formula = str in shape.types and not (shape.choices or self.is_spreadsheet)
        plain = normalized("NFKC", given).replace("−", "-").replace("–", "-").strip()
        if takes_number and not is_formula and (match := _INTEGER.fullmatch(plain)):
            return int(match["whole"].replace(" ", ""))
        if takes_number and self.is_spreadsheet and (match := _BRACKETED.fullmatch(plain)):
            self.refuse(place, t("bracketed-number", number=match[1]))
            return given
        choices = choice_names(self.game, shape.choices)
        if choice := choices.get(given):
            return choice
        if str in shape.types:
            return self._usual_spelling(shape, given, place)
        if not takes_number:
            self.refuse(place, choices.unknown(given))
        elif not shape.choices:
            self.refuse(place, common("problem-integer", given=given[:LONGEST_QUOTE]))
        return given

    def _usual_spelling(self, shape: Allowed, given: str, place: Place) -> str:
        text = clean_paragraphs(given) if "paragraphs" in shape.marks else clean_line(given)
        mark = among(shape)
        if mark is None or not text or (mark.tables and not self.rules):
            return text

        def spelt(name: str) -> str:
            if found := listed_name(self.rules, mark, name) or self._listed(shape).get(name):
                return found
            # A guess goes through the whole list.
            self._guesses += 1
            doubt = doubt_about(self.rules, mark, name, with_guess=self._guesses <= _MOST_GUESSES)
            if not doubt.may_be_meant:
                self.doubt(place, doubt.text)
            return name

        return with_names(mark, text, spelt)

    def _listed(self, shape: Allowed) -> RowNames:
        tables = mark.tables if self.rules and (mark := shape.mark(Among)) else ()
        if tables not in self._row_names:
            names = [row.name for table in tables for row in getattr(self.rules, table)]
            names += (name for table in tables for name in self.arriving.get(table, ()))
            self._row_names[tables] = RowNames(self.game, names)
        return self._row_names[tables]

    def _validate(self, hint: Any, value: object, place: Place) -> None:
        try:
            decode(hint, value)
        except InvalidDataError as error:
            for inner, problem in error.problems.items():
                self.refuse(place / inner if inner else place, problem)
