"""Runs a deed's rule on its tape, as far as it goes: to an entry, or to the prompts that it waits on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from paravent.dice import EnteredDice
from paravent.engine import Id, IllegalError
from paravent.engine.foresight import first_check
from paravent.engine.lines import CardLine, RollLine
from paravent.engine.live import Hands, LivePlay, Paused
from paravent.engine.world import AnyWorld
from paravent.table import history
from paravent.table.changes import Change, diff
from paravent.table.commands import AnyRuleCommand, Visibility
from paravent.table.context import Context
from paravent.table.errors import ConflictError, ForbiddenError
from paravent.table.prompts import confirmation, prompt_spec
from paravent.table.records import Deed, Entry, Pending, Standing
from paravent.table.scripts import script_for
from paravent.table.seats import GM, Seat
from paravent.table.stage import Script, Stage
from paravent.table.state import State
from paravent.table.table import Step, Table, now
from paravent.table.tokens import new_id
from paravent.table.words import t

MOST_PENDING = 20


@dataclass(frozen=True)
class Run:
    deed: Deed
    start: State
    script: Script
    play: LivePlay
    world: AnyWorld | None
    """`None` when the rule paused."""


def begin(context: Context, command: AnyRuleCommand) -> Step:
    seat, table = context.seat, context.table
    script = script_for(Stage(table.game, table.state, seat), command)
    visibility = _visibility(context, command, script)
    gm_powers = command.override or command.hidden_target or command.visibility is Visibility.GM
    if not seat.is_gm and (gm_powers or (command.dice is not None and visibility is Visibility.BLIND)):
        raise ForbiddenError(t("gm-only"))
    _require_room(table, seat, script)
    settled: dict[str, object] = {"visibility": visibility, "dice": None}
    if "character" in type(command).model_fields and script.actors:
        settled["character"] = script.actors[0]
    deed = Deed(command.model_copy(update=settled), seat.id)
    if command.dice is None:
        real_dice = seat.real_dice if command.real_dice is None else command.real_dice
        spoken_for = [] if command.type in ("request", "oppose") else script.actors or [None]
        return conclude(context, run(context, deed, dict.fromkeys(spoken_for, real_dice), script=script))
    entered = EnteredDice(command.dice)
    finished = run(replace(context, dice=entered), deed, entered=True, script=script)
    entered.finish()
    return conclude(context, finished)


def _require_room(table: Table, seat: Seat, script: Script) -> None:
    waiting = [each for each in table.pending.values() if seat.is_gm or each.is_known_to(seat.id)]
    for pending in waiting:
        if script.takes_the_floor and pending.has_the_floor:
            raise ConflictError(t("action-under-way", title=pending.title))
    if sum(pending.seat == seat.id for pending in waiting) >= MOST_PENDING:
        raise ConflictError(t("too-many-pending", most=MOST_PENDING))


def _visibility(context: Context, command: AnyRuleCommand, script: Script) -> Visibility:
    if command.visibility is Visibility.GM:
        return command.visibility
    if script.secret and context.seat.is_gm and "visibility" not in command.model_fields_set:
        return Visibility.GM
    with suppress(IllegalError):
        foreseen = first_check(context.table.game.messages, script.rule)
        if foreseen and foreseen.check.blind:
            return Visibility.BLIND
    return command.visibility


def run(
    context: Context,
    deed: Deed,
    real_dice: dict[Id | None, bool] | None = None,
    *,
    entered: bool = False,
    start: State | None = None,
    script: Script | None = None,
    settled: dict[str, tuple[Any, RollLine]] | None = None,
) -> Run:
    """`real_dice` says how the characters that this command speaks for roll, whatever their habit."""
    table = context.table
    if start is None:
        start = history.state_before(table, deed.replaces[0]) if deed.replaces else table.state
    deed = replace(deed, tape=deepcopy(deed.tape))
    script = script or script_for(Stage(table.game, start, _author(table, deed)), deed.command)
    hands = _hands(context, deed, real_dice or {}, entered)
    play = LivePlay(table.game.messages, deed.tape, hands, override=deed.command.override, settled=settled)
    try:
        return Run(deed, start, script, play, script.rule(play))
    except Paused:
        return Run(deed, start, script, play, None)


def _author(table: Table, deed: Deed) -> Seat:
    """The seat as it was when it gave the command, though it may have changed character since."""
    seat = table.seats[deed.seat]
    return seat if seat.is_gm else replace(seat, character=getattr(deed.command, "character", None))


def _hands(context: Context, deed: Deed, real_dice: dict[Id | None, bool], entered: bool) -> Hands:
    table, visibility = context.table, deed.command.visibility
    in_secret = visibility in (Visibility.BLIND, Visibility.GM)

    def plays_itself(who: Id | None) -> bool:
        profile = table.state.profiles.get(who) if who else None
        return profile is not None and profile.automatic and not table.holder(who)

    def rolls_real_dice(who: Id | None) -> bool:
        if visibility is Visibility.BLIND:
            return False
        if who in real_dice:
            return real_dice[who]
        holder = None if in_secret else table.holder(who)
        return not plays_itself(who) and (holder or table.seats[GM]).real_dice

    return Hands(context.dice, rolls_real_dice, lambda who: in_secret or plays_itself(who), entered)


def conclude(
    context: Context, finished: Run, resumes: Pending | None = None, confirmed: bool = False
) -> Step:
    finished = _blinded(finished)
    table, deed, play = context.table, finished.deed, finished.play
    card_id = resumes.id if resumes else new_id()
    if resumes and not confirmed and _contradicts(play.lines, resumes.rolls):
        return Step(replace(resumes, deed=deed, prompts=(confirmation(card_id),)))
    card = _card_fields(context, finished, card_id)
    if finished.world is None:
        prompts = tuple(prompt_spec(card_id, prompt, table.game.messages) for prompt in play.prompts)
        return Step(
            Pending(**card, deed=deed, prompts=prompts, has_the_floor=finished.script.takes_the_floor)
        )
    after = finished.start.after(finished.world)
    effects = [] if after is finished.start else list(diff(finished.start.document, after.document))
    if _is_held(deed.command, effects, table):
        deed, after, effects = replace(deed, held=True), finished.start, []
    if not deed.replaces:
        # A state that is still the same object is neither saved nor drawn again.
        return Step(Entry(**card, deed=deed, changes=tuple(effects)), after if effects else finished.start)
    state = _amended_state(context, deed, effects)
    changes = tuple(diff(table.state.document, state.document))
    standings = {deed.replaces[-1]: (Standing.IN_FORCE, Standing.REPLACED)}
    return Step(Entry(**card, deed=deed, changes=changes, standings=standings), state)


def _blinded(finished: Run) -> Run:
    """A secret check makes a secret of the whole action, even when another check came first."""
    deed = finished.deed
    is_shown = deed.command.visibility in (Visibility.PUBLIC, Visibility.PRIVATE) and not deed.replaces
    if not is_shown or not any(line.kind == "roll" and line.blind for line in finished.play.lines):
        return finished
    command = deed.command.model_copy(update={"visibility": Visibility.BLIND})
    return replace(finished, deed=replace(deed, command=command))


def _card_fields(context: Context, finished: Run, card_id: str) -> dict[str, Any]:
    table, deed, script, play = context.table, finished.deed, finished.script, finished.play
    command = deed.command
    visibility, audience = _who_is_told(table, finished)
    return {
        "id": card_id,
        "type": "amend" if deed.replaces else command.type,
        "at": now(),
        "seat": deed.seat,
        "title": script.title,
        "label": command.label or script.label,
        "lines": tuple(play.lines),
        "visibility": visibility,
        "audience": audience,
        "hidden_target": command.hidden_target,
        "unseen": tuple(sorted(table.state.hidden)),
    }


def _who_is_told(table: Table, finished: Run) -> tuple[Visibility, Mapping[str, Id | None]]:
    deed, script, play = finished.deed, finished.script, finished.play
    if deed.replaces:
        # An amendment reaches those who saw the roll, whoever has been hidden or seated since.
        amended = history.logged(table, deed.replaces[-1]).entry
        return amended.visibility, amended.audience
    involved = {*script.actors, *(prompt.who for prompt in play.prompts), *_named_in(play.lines)} - {None}
    only_hidden = bool(script.actors) and all(
        id in table.state.hidden and not table.holder(id) for id in involved
    )
    visibility = Visibility.GM if only_hidden else deed.command.visibility
    if visibility in (Visibility.PUBLIC, Visibility.GM):
        return visibility, {}
    knowers = set(script.actors) if visibility is Visibility.BLIND else involved
    told = [seat for seat in table.players if seat.id == deed.seat or seat.character in knowers]
    return visibility, {seat.id: seat.character for seat in told}


def _named_in(lines: Sequence[CardLine]) -> list[Id | None]:
    return [id for line in lines for id in ((line.who, line.against) if line.kind == "roll" else line.about)]


def _contradicts(lines: Sequence[CardLine], shown: Sequence[RollLine]) -> bool:
    results = {line.key: (line.outcome, line.margin, line.total) for line in lines if line.kind == "roll"}
    return any(results.get(line.key) != (line.outcome, line.margin, line.total) for line in shown)


def _is_held(command: AnyRuleCommand, effects: Sequence[Change], table: Table) -> bool:
    """A secret check must not show through its effects on a player's sheet."""
    if command.visibility is Visibility.BLIND:
        return bool(effects)
    players = {id for id, profile in table.state.profiles.items() if profile.role == "player"}
    shows = any(change.path[0] == "characters" and change.path[1] in players for change in effects)
    return command.visibility is Visibility.GM and command.type in ("check", "request", "oppose") and shows


def _amended_state(context: Context, deed: Deed, effects: list[Change]) -> State:
    """The present, with what the deed did before taken out and `effects` put in."""
    earlier = [history.logged(context.table, entry_id) for entry_id in deed.replaces]
    if earlier[-1].standing is not Standing.IN_FORCE:
        raise ConflictError(t("too-late"))
    taken_back = [change.reversed() for logged in earlier[::-1] for change in logged.entry.changes[::-1]]
    changes = [*taken_back, *effects]
    blocking = [
        entry
        for entry in history.later_changes(context.table, deed.replaces[0])
        if entry.id not in deed.replaces and history.overlap(entry.changes, changes)
    ]
    if blocking:
        # A player may be the one to enter an amendment's last die, and must not learn what is in the way.
        raise history.blocked(blocking[0], blocking) if context.seat.is_gm else ConflictError(t("too-late"))
    return history.changed(context.table, changes)
