"""A game's lists, such as its weapons: read from its data files, and extended by house rules."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol, TypeVar

from paravent.engine.words import t
from paravent.language import InvalidInputError, fold


class Named(Protocol):
    @property
    def name(self) -> str: ...


RowT = TypeVar("RowT", bound=Named)


def read_data(module_file: str, name: str) -> dict[str, Any]:
    """The file `data/NAME.toml` beside a module."""
    return tomllib.loads((Path(module_file).parent / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def row_named(rows: Iterable[RowT], name: str) -> RowT | None:
    """Whatever its case and accents."""
    key = fold(name)
    return next((row for row in rows if fold(row.name) == key), None)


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
