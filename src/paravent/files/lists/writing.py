"""A list as rows of cells, which read back as the same list."""

from collections.abc import Iterable, Sequence
from types import NoneType
from typing import Any

from paravent.engine import Game, Values
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.hints import allowed
from paravent.files import cells
from paravent.files.lists.blanks import value_at
from paravent.files.lists.vocabulary import Named, tables
from paravent.files.names import Path, choice_names, field_names, key_of, label_of, paths
from paravent.language import Language
from paravent.table.differences.labels import value_label
from paravent.table.words import t as table_words

Cells = list[Sequence[str | int]]


def equipment_grid(game: Game, rules: Any, table: str, language: Language) -> Cells:
    return _grid(game, tables(game)[table], [(type(x), encode(x)) for x in offered(rules, table)], language)


def creatures_grid(game: Game, models: Iterable[Values], language: Language) -> Cells:
    sheets = [(model["name"], game.character("", model["sheet"]).sheet) for model in models]
    rows = [(type(sheet), {"name": name, **encode(sheet)}) for name, sheet in sheets]
    used = [shape for shape in game.sheet_types if not rows or shape in (each for each, _ in rows)]
    return _grid(game, (Named, *used), rows, language)


def _grid(game: Game, shapes: Sequence[Any], rows: Sequence[tuple[Any, Values]], language: Language) -> Cells:
    hints = {shape: {x: hint for x, hint in paths(shape) if not allowed(hint).group} for shape in shapes}
    columns = list(dict.fromkeys(path for shape in shapes for path in hints[shape]))
    grid: Cells = [[_heading(game, shapes, path, language) for path in columns]]
    for shape, values in rows:
        held = {path: value_at(values, path) for path in columns}
        grid.append([cell_of(game, hints[shape].get(path, str), held[path], language) for path in columns])
    return grid


def _heading(game: Game, shapes: Sequence[Any], path: Path, language: Language) -> str:
    """A field's label, unless it would be read back as another field."""
    label = " › ".join(label_of(game, step).render(language) for step in path)
    owners = [field_names(game, shape) for shape in shapes if path in dict(paths(shape))]
    everyone = [field_names(game, *each) for each in tables(game).values() if set(shapes) <= set(each)]
    return label if all(names.get(label) == path for names in (*owners, *everyone)) else ".".join(path)


def cell_of(game: Game, hint: Any, value: Any, language: Language) -> str | int:
    shape = allowed(hint)
    if isinstance(value, bool):
        return table_words("yes" if value else "no").render(language)
    if isinstance(value, dict):
        is_bare_check = not value and NoneType in shape.types
        return table_words("yes").render(language) if is_bare_check else cells.write_entries(value)
    if isinstance(value, list):
        return cells.write_list(shape.row, value)
    if isinstance(value, str) and value in shape.choices:
        label = value_label(game, value).render(language)
        return label if key_of(label) and choice_names(game, shape.choices).get(label) == value else value
    return "" if value is None else value
