"""What the GM says of a file in its preview."""

from typing import Annotated

from pydantic import Field

from paravent.files.grids import MOST_COLUMNS, MOST_ROWS
from paravent.table.commands.shapes import Shape

_Cell = Annotated[str, Field(max_length=4000)]


class RowChoices(Shape):
    is_left_out: bool | None = None
    """False keeps a row that was taken for a title."""
    cells: Annotated[dict[int, _Cell], Field(max_length=MOST_COLUMNS)] = Field(default_factory=dict)
    """Those that were typed again, by column."""


class Choices(Shape):
    table: _Cell | None = None
    """The list that a section holds. Any other word leaves it out."""
    columns: Annotated[dict[int, _Cell], Field(max_length=MOST_COLUMNS)] = Field(default_factory=dict)
    """The meanings that were corrected."""
    rows: Annotated[dict[int, RowChoices], Field(max_length=MOST_ROWS)] = Field(default_factory=dict)
    """By line."""
