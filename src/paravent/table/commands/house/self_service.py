"""The table's say on whether players give their own characters money and gear."""

from dataclasses import replace
from typing import Literal

from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Visibility
from paravent.table.table import Step
from paravent.table.words import t


class SetSelfServiceCommand(BaseCommand):
    type: Literal["set_self_service"]
    allowed: bool


def set_self_service(context: Context, command: SetSelfServiceCommand) -> Step:
    title = t("title-self-service" if command.allowed else "title-gm-provides")
    state = replace(context.table.state, self_service=command.allowed)
    return context.step("set_self_service", title, Visibility.PUBLIC, state)
