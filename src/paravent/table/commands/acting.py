"""Begins a command that runs a rule."""

from contextlib import suppress
from dataclasses import replace

from paravent.dice import EnteredDice
from paravent.engine import IllegalError
from paravent.table.commands.context import Context
from paravent.table.commands.rolling import RequestCommand
from paravent.table.commands.rule_commands import AnyRuleCommand
from paravent.table.commands.shapes import Visibility
from paravent.table.errors import ConflictError, ForbiddenError
from paravent.table.records import Deed
from paravent.table.running import groups
from paravent.table.running.concluding import conclude
from paravent.table.running.deeds import run
from paravent.table.running.foes_turns import foes_to_play
from paravent.table.running.standpoint import Script, Standpoint
from paravent.table.seats import PARTY_ONLY, Seat
from paravent.table.table import Step, Table
from paravent.table.words import t

MOST_PENDING = 20


def begin(context: Context, command: AnyRuleCommand) -> Step:
    seat, table = context.seat, context.table
    standpoint = Standpoint(table.game, table.state, seat)
    script = command.script(standpoint)
    visibility = _visibility(standpoint, command, script)
    gm_powers = command.override or command.hidden_target or command.visibility is Visibility.GM
    gm_powers = gm_powers or command.real_dice == PARTY_ONLY
    if not seat.is_gm and (gm_powers or (command.dice is not None and visibility is Visibility.BLIND)):
        raise ForbiddenError(t("gm-only"))
    _require_room(table, seat, script)
    settled: dict[str, object] = {"visibility": visibility, "dice": None}
    if "character" in type(command).model_fields and script.actors:
        settled["character"] = script.actors[0]
    deed = Deed(command.model_copy(update=settled), seat.id)
    entered = None if command.dice is None else EnteredDice(command.dice)
    context = replace(context, dice=entered or context.dice)
    spoken_for = [] if command.type in ("request", "oppose") else script.actors or [None]
    real_dice = dict.fromkeys(spoken_for, seat.real_dice if command.real_dice is None else command.real_dice)

    def perform(deed: Deed) -> Step:
        return conclude(context, run(context, deed, real_dice, entered=entered is not None))

    is_a_run = command.type == "play_foes"
    if is_a_run and not foes_to_play(table):
        raise ConflictError(t("no-foe-to-play"))
    is_group = is_a_run or (isinstance(command, RequestCommand) and len(command.characters) > 1)
    step = groups.begin(context, deed, script, perform) if is_group else perform(deed)
    if entered:
        entered.finish()
    return step


def _require_room(table: Table, seat: Seat, script: Script) -> None:
    waiting = [each for each in table.pending.values() if seat.is_gm or each.is_known_to(seat.id)]
    for pending in waiting:
        if script.takes_the_floor and pending.has_the_floor:
            raise ConflictError(t("action-under-way", title=pending.title))
    if sum(pending.seat == seat.id for pending in waiting) >= MOST_PENDING:
        raise ConflictError(t("too-many-pending", most=MOST_PENDING))


def _visibility(standpoint: Standpoint, command: AnyRuleCommand, script: Script) -> Visibility:
    if command.visibility is Visibility.GM:
        return command.visibility
    if script.secret and standpoint.seat.is_gm and "visibility" not in command.model_fields_set:
        return Visibility.GM
    with suppress(IllegalError):
        foreseen = standpoint.foresee(script, command.override)
        if foreseen and foreseen.check.blind:
            return Visibility.BLIND
    return command.visibility
