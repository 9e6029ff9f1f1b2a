"""The GM picks several characters, then what befalls them all."""

from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.table.commands.shapes import Reference
from paravent.table.sight import Sight
from paravent.web.dialogs.draft import Contents, Draft


class SeveralDraft(Draft):
    dialog: Literal["several"]
    characters: Annotated[list[Reference], Field(max_length=500)] = Field(default=[])

    def draw(self, request: Request, sight: Sight) -> Contents:
        present = [id for id in dict.fromkeys(self.characters) if id in sight.world.characters]
        return {"draft": self.model_copy(update={"characters": present})}
