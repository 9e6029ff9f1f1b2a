"""The one way in for a command: checked, run, and committed before anyone is told."""

import json
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from paravent.engine.sheets.codec import InvalidDataError, problems
from paravent.table import newcomers
from paravent.table.commands import acting as performing
from paravent.table.commands import (
    amending,
    answering,
    bestiary,
    creating,
    editing,
    encounters,
    house_rules,
    self_service,
    undoing,
)
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import RuleCommands
from paravent.table.errors import ConflictError, ForbiddenError
from paravent.table.running.recording import record
from paravent.table.running.reviewing import review
from paravent.table.table import Step
from paravent.table.tokens import digest
from paravent.table.words import t

Command = Annotated[
    RuleCommands
    | answering.AnswerCommand
    | answering.CancelCommand
    | amending.AmendCommand
    | amending.RevealCommand
    | undoing.UndoCommand
    | undoing.RedoCommand
    | self_service.SetSelfServiceCommand
    | editing.EditCommand
    | house_rules.SetRulesCommand
    | newcomers.AddCharacterCommand
    | creating.CreateCharacterCommand
    | creating.GenerateCommand
    | bestiary.SetBestiaryCommand
    | encounters.AddFoesCommand
    | encounters.SaveEncounterCommand,
    Field(discriminator="type"),
]
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)
_HANDLERS: dict[str, Callable[[Context, Any], Step]] = {
    "answer": answering.answer,
    "cancel": answering.cancel,
    "amend": amending.amend,
    "reveal": amending.reveal,
    "undo": undoing.undo,
    "set_self_service": self_service.set_self_service,
    "redo": undoing.redo,
    "edit": editing.edit,
    "add_character": newcomers.add_character,
    "create_character": creating.create_character,
    "generate": creating.generate,
    "set_bestiary": bestiary.set_bestiary,
    "add_foes": encounters.add_foes,
    "save_encounter": encounters.save_encounter,
    "set_rules": house_rules.set_rules,
}


def read_command(data: object) -> Command:
    try:
        return _COMMAND.validate_python(data)
    except ValidationError as error:
        raise InvalidDataError(problems(error.errors(), data)) from None


def execute(context: Context, command: Command) -> str:
    """The id of the card that tells of the command. A command that was already run is not run again."""
    table, seat = context.table, context.seat
    fingerprint = digest(json.dumps(command.model_dump(mode="json"), sort_keys=True))
    if receipt := table.receipt_for(seat.id, command.id):
        if receipt[0] != fingerprint:
            raise ConflictError(t("command-id-reused", id=command.id))
        return receipt[1]
    if command.gm_only and not seat.is_gm:
        raise ForbiddenError(t("gm-only"))
    with table.changing():
        before, mark = table.state, table.log.latest_change()
        step = _HANDLERS.get(command.type, performing.begin)(context, command)
        record(table, step)
        review(context, before, mark)
        table.keep_receipt(seat.id, command.id, fingerprint, step.card.id)
    return step.card.id
