"""Messages and whispers, and the lines that the GM keeps for the recap."""

from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from paravent.language import Who
from paravent.table.binder.pages import tidy
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Visibility
from paravent.table.commands.story.sharing import Recipients, reaching
from paravent.table.table import Step
from paravent.table.words import t

LONGEST_MESSAGE = 2000

Message = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST_MESSAGE),
    BeforeValidator(lambda text: tidy(text).strip() if isinstance(text, str) else text),
]


class SayCommand(BaseCommand):
    gm_only: ClassVar[bool] = False
    type: Literal["say"]
    text: Message
    to: Recipients | None = None
    """Characters. By default, everyone. The GM reads all, so an empty list is a whisper to the GM."""


class PinLineCommand(BaseCommand):
    type: Literal["pin_line"]
    text: Message
    secret: bool = False
    """Whether the recap's draft puts it in a secret block."""


def say(context: Context, command: SayCommand) -> Step:
    seat = context.seat
    visibility, audience = reaching(context, command.to)
    speaker = Who(seat.character) if seat.character and _is_in_sight(context, seat.character) else seat.name
    author = t("gm-as-author") if seat.is_gm else speaker
    if command.to is None:
        title = t("title-say", author=author)
    else:
        title = t("title-whisper", author=author, to=tuple(map(Who, command.to)) or t("the-gm"))
    return context.step("say", title, visibility, context.table.state, audience=audience, label=command.text)


def _is_in_sight(context: Context, character: str) -> bool:
    profile = context.table.state.profiles.get(character)
    return profile is not None and profile.is_in_sight


def pin_line(context: Context, command: PinLineCommand) -> Step:
    title = t("title-pin-secret" if command.secret else "title-pin-line")
    return context.step("pin_line", title, Visibility.GM, context.table.state, label=command.text)
