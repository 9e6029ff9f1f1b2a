"""What an open dialog holds so far. The page sends it back after each tap, and gets the dialog redrawn."""

from abc import abstractmethod
from typing import Any, ClassVar

from fastapi import Request

from paravent.table.commands.shapes import Shape
from paravent.table.sight import Sight

Contents = dict[str, Any]


class Draft(Shape):
    gm_only: ClassVar[bool] = True
    reads_a_text: ClassVar[bool] = False
    """It may be long, so the dialog is drawn in a thread."""

    @abstractmethod
    def draw(self, request: Request, sight: Sight) -> Contents:
        """What the template named by its `dialog` field shows, with the command that it will send."""
