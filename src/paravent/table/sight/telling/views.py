"""The shapes of what a seat sees of the story."""

from pydantic import BaseModel, ConfigDict


class _View(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class PageHeading(_View):
    id: str
    title: str
    folder: str = ""
    """Empty for a player."""


class PageView(PageHeading):
    text: str
    """Markdown. A player's has no secret, and names no page or file that is not theirs."""
    revision: int


class CounterView(_View):
    name: str
    value: int
    maximum: int | None
    hidden: bool


class ReminderView(_View):
    text: str
    at: int


class PictureView(_View):
    id: str
    width: int
    height: int
    spots: dict[str, tuple[int, int]] = {}
    """Where the table's places are pinned, in hundredths from the left and from the top."""
    stamp: str
    """Changes when the image is replaced."""
