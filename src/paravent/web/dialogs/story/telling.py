"""The dialogs of the story as it goes: a message, a line for the recap, a counter, a reminder."""

from typing import Annotated, Literal

from fastapi import Request
from pydantic import Field

from paravent.engine.world.clock import UNITS
from paravent.language import fold
from paravent.table.commands.shapes import Reference
from paravent.table.commands.story.talking import LONGEST_MESSAGE
from paravent.table.sight import Sight
from paravent.table.sight.telling.recap import words_for_a_recap
from paravent.web.dialogs.draft import Contents, Draft

Typed = Annotated[str, Field(max_length=LONGEST_MESSAGE)] | None


class SayDraft(Draft):
    gm_only = False
    dialog: Literal["say"]
    text: Typed = None
    to: Annotated[list[Reference], Field(max_length=100)] | None = None

    def draw(self, request: Request, sight: Sight) -> Contents:
        return {"command": {"type": "say", "text": (self.text or "").strip(), "to": self.to}}


class PinLineDraft(Draft):
    dialog: Literal["pin-line"]
    text: Typed = None
    secret: bool = False
    entry: Reference | None = None
    """The card whose words it starts from."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        draft = self
        if self.entry:
            text, is_secret = words_for_a_recap(sight, self.entry)
            draft = self.model_copy(
                update={"text": text[:LONGEST_MESSAGE], "secret": is_secret, "entry": None}
            )
        command = {"type": "pin_line", "text": (draft.text or "").strip(), "secret": draft.secret}
        return {"draft": draft, "command": command}


class CounterDraft(Draft):
    dialog: Literal["counter"]
    name: Annotated[str, Field(max_length=80)] | None = None
    value: int | str | None = 0
    maximum: int | str | None = None
    hidden: bool = False

    def draw(self, request: Request, sight: Sight) -> Contents:
        fields = self.model_dump(include={"name", "value", "maximum", "hidden"})
        return {
            "command": {"type": "set_counter", **fields, "maximum": self.maximum or None},
            "is_ready": bool((self.name or "").strip()) and isinstance(self.value, int),
            "exists": any(fold(x.name) == fold(self.name or "") for x in sight.overview().counters),
        }


class RemindDraft(Draft):
    dialog: Literal["remind"]
    text: Annotated[str, Field(max_length=200)] | None = None
    amount: int | str | None = 1
    unit: Literal["minutes", "hours", "days", "weeks"] = "hours"

    def draw(self, request: Request, sight: Sight) -> Contents:
        is_a_wait = isinstance(self.amount, int) and 0 < self.amount < 10_000
        at = sight.world.clock + int(self.amount or 0) * UNITS[self.unit] if is_a_wait else None
        return {"at": at, "command": {"type": "remind", "text": (self.text or "").strip(), "at": at}}
