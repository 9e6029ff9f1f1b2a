"""The one way in for a command: checked, run, and committed before anyone is told."""

import json
from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Annotated, Any, get_args

from pydantic import Field, TypeAdapter, ValidationError

from paravent.engine.sheets.codec import InvalidDataError, problems
from paravent.language import InvalidInputError
from paravent.table.commands import (
    acting,
    amending,
    answering,
    bestiary,
    creating,
    crowds,
    editing,
    encounters,
    keeping_checks,
    newcomers,
    places,
    undoing,
)
from paravent.table.commands.context import Context
from paravent.table.commands.house import house_rules, importing, self_service
from paravent.table.commands.library import borrowing, moving, stocking
from paravent.table.commands.rule_commands import RuleCommands
from paravent.table.commands.shapes import BaseCommand
from paravent.table.commands.story import counting, sharing, talking
from paravent.table.errors import ConflictError, ForbiddenError
from paravent.table.running.recording import record
from paravent.table.running.reviewing import review
from paravent.table.table import Step
from paravent.table.tokens import digest
from paravent.table.words import t

_HANDLERS: dict[type[BaseCommand], Callable[[Context, Any], Step]] = {
    **dict.fromkeys(get_args(RuleCommands), acting.begin),
    answering.AnswerCommand: answering.answer,
    answering.CancelCommand: answering.cancel,
    amending.AmendCommand: amending.amend,
    amending.RevealCommand: amending.reveal,
    undoing.UndoCommand: undoing.undo,
    undoing.RedoCommand: undoing.redo,
    self_service.SetSelfServiceCommand: self_service.set_self_service,
    editing.EditCommand: editing.edit,
    crowds.RemoveCharactersCommand: crowds.remove_characters,
    crowds.HideCharactersCommand: crowds.hide_characters,
    house_rules.SetRulesCommand: house_rules.set_rules,
    importing.ImportListsCommand: importing.import_lists,
    newcomers.AddCharacterCommand: newcomers.add_character,
    creating.CreateCharacterCommand: creating.create_character,
    creating.GenerateCommand: creating.generate,
    bestiary.SetBestiaryCommand: bestiary.set_bestiary,
    encounters.AddFoesCommand: encounters.add_foes,
    encounters.SaveEncounterCommand: encounters.save_encounter,
    encounters.StartEncounterCommand: encounters.start_encounter,
    sharing.ShareCommand: sharing.share,
    sharing.UnshareCommand: sharing.unshare,
    sharing.TakeDownCommand: sharing.take_down,
    sharing.PinPlaceCommand: sharing.pin_place,
    sharing.SetPortraitCommand: sharing.set_portrait,
    talking.SayCommand: talking.say,
    talking.PinLineCommand: talking.pin_line,
    counting.SetCounterCommand: counting.set_counter,
    counting.RemindCommand: counting.remind,
    places.SetPlacesCommand: places.set_places,
    places.SetWayCommand: places.set_way,
    keeping_checks.SaveCheckCommand: keeping_checks.save_check,
    keeping_checks.PinCommand: keeping_checks.pin,
    keeping_checks.UnpinCommand: keeping_checks.unpin,
    borrowing.BorrowCommand: borrowing.borrow,
    moving.BringCharacterCommand: moving.bring_character,
    stocking.StockCommand: stocking.stock,
    stocking.KeepCommand: stocking.keep,
}
Command: Any = Annotated[reduce(or_, _HANDLERS), Field(discriminator="type")]
"""Any one of those shapes, told apart by its `type`."""
_COMMAND: TypeAdapter[BaseCommand] = TypeAdapter(Command)
BULKY = (
    house_rules.SetRulesCommand,
    importing.ImportListsCommand,
    bestiary.SetBestiaryCommand,
    borrowing.BorrowCommand,
    stocking.StockCommand,
)
"""They may bring whole lists. Their step follows from the state and the library's, and records nothing."""


def read_command(data: object) -> BaseCommand:
    try:
        return _COMMAND.validate_python(data)
    except ValidationError as error:
        raise InvalidDataError(problems(error.errors(), data)) from None


def execute(context: Context, command: BaseCommand, worked_out: Callable[[], Step] | None = None) -> str:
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
        step = worked_out() if worked_out else step_of(context, command)
        record(table, step)
        review(context, before, mark)
        table.keep_receipt(seat.id, command.id, fingerprint, step.card.id)
    return step.card.id


def step_of(context: Context, command: BaseCommand) -> Step:
    handler = _HANDLERS[type(command)]
    if context.table.is_library:
        return stocking.run_in_a_library(context, command, handler)
    if isinstance(command, stocking.StockCommand | stocking.KeepCommand):
        raise InvalidInputError(t("only-in-a-library"))
    if context.seat.is_gm:
        return borrowing.run_with_the_library(context, command, handler)
    return handler(context, command)
