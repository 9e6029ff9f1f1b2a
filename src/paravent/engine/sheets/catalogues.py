"""A game's lists, such as its weapons: read from its data files, and extended by house rules."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from enum import EnumType
from pathlib import Path
from typing import Annotated, Any, Protocol, TypeVar

from paravent.engine.sheets.hints import allowed
from paravent.engine.sheets.schema import Bookkeeping, Name
from paravent.engine.words import t
from paravent.language import InvalidInputError, fold


class Named(Protocol):
    @property
    def name(self) -> str: ...


RowT = TypeVar("RowT", bound=Named)
ShapeT = TypeVar("ShapeT")


@dataclass(frozen=True)
class Retired:
    table: Name
    name: Name


@dataclass(frozen=True)
class Renamed:
    table: Name
    was: Name
    now: Name


@dataclass(frozen=True, kw_only=True)
class Catalogued:
    """House rules whose lists a table may change without changing anyone's numbers."""

    retired: Annotated[tuple[Retired, ...], Bookkeeping()] = ()
    """Rows that were taken off their list while something named them. They stay in it, for their holders."""
    renamed: Annotated[tuple[Renamed, ...], Bookkeeping()] = ()
    """The game's own rows that go by another name here, since its data files still give the first."""

    @classmethod
    def namesakes(cls) -> tuple[str, ...]:
        """Lists whose rows of one name are one thing, and so are renamed and held together."""
        return ()

    def offered(self, rows: Iterable[RowT]) -> tuple[RowT, ...]:
        """Those of these rows that may be proposed to someone who does not have them."""
        retired = [row_named(getattr(self, each.table, ()), each.name) for each in self.retired]
        return tuple(row for row in rows if not any(row is each for each in retired))

    def now_called(self, table: str, name: str) -> str:
        """The name here of the row that the game's own data calls `name`."""
        return next((x.now for x in self.renamed if x.table == table and fold(x.was) == fold(name)), name)

    def still_offered(self, table: str, names: Iterable[str]) -> tuple[str, ...]:
        """The names here of those of the game's own rows that are still on that list."""
        rows = (row_named(offered(self, table), self.now_called(table, name)) for name in names)
        return tuple(row.name for row in rows if row)


def offered(rules: Any, table: str) -> tuple[Any, ...]:
    """The rows that are on a list, for house rules of any kind."""
    rows: tuple[Any, ...] = getattr(rules, table)
    return rules.offered(rows) if isinstance(rules, Catalogued) else rows


def read_data(folder: Path, name: str) -> dict[str, Any]:
    """The file `data/NAME.toml` of a game's folder."""
    return tomllib.loads((folder / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def rows_of(shape: type[ShapeT], written: Iterable[Any]) -> tuple[ShapeT, ...]:
    """Rows of a game's own data file, unchecked: importing the codec would slow every start."""
    return tuple(_typed(shape, row) for row in written)


def _typed(hint: Any, value: Any) -> Any:
    shape = allowed(hint)
    if shape.row:
        return tuple(_typed(shape.row, each) for each in value)
    if shape.group:
        hints = {each.name: each.type for each in fields(shape.group)}
        return shape.group(**{name: _typed(hints[name], each) for name, each in value.items()})
    return next((each(value) for each in shape.types if isinstance(each, EnumType)), value)


def row_named(rows: Iterable[RowT], name: str) -> RowT | None:
    """Whatever its case and accents."""
    key = fold(name)
    for row in rows if name else ():
        if fold(row.name) == key:
            return row
    return None


def repeated(names: Iterable[str], key: Callable[[str], str] = fold) -> Iterator[str]:
    """Those that come a second time, whatever their case and accents."""
    seen = set()
    for name in names:
        if key(name) in seen:
            yield name
        seen.add(key(name))


def require_distinct(*lists: Iterable[Named], key: Callable[[str], str] = fold) -> None:
    """Sheets name rows, so no list may hold two rows of one name."""
    for rows in lists:
        for name in repeated((row.name for row in rows), key):
            raise InvalidInputError(t("row-twice", name=name))
