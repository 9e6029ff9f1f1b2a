"""What a run comes to: an entry with its changes, or an action that waits, and who is told of it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from paravent.dice import RandomDice
from paravent.engine import CHECK, Id
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.engine.world.frozen import narrowest
from paravent.language import ParaventError
from paravent.table.commands.context import Context
from paravent.table.commands.rule_commands import AnyRuleCommand
from paravent.table.commands.shapes import Visibility
from paravent.table.differences.changes import Change, diff
from paravent.table.errors import BlockedError, ConflictError
from paravent.table.records import Deed, Entry, Pending, Standing
from paravent.table.running import history
from paravent.table.running.aftermath import tidied
from paravent.table.running.deeds import Run, rehearse
from paravent.table.running.prompts import PromptSpec, prompt_spec
from paravent.table.seats import GM
from paravent.table.state import State
from paravent.table.table import Step, Table, now
from paravent.table.tokens import new_id
from paravent.table.words import t


def conclude(context: Context, finished: Run, resumes: Pending | None = None, *, card_id: str = "") -> Step:
    finished = _blinded(finished)
    table, deed, start = context.table, finished.deed, finished.start
    card = _card_fields(table, finished, resumes.id if resumes else card_id or new_id())
    if finished.world is None:
        return Step(
            Pending(
                **card,
                deed=deed,
                prompts=_prompts(table, finished, card["id"]),
                seeming=_seeming_prompts(table, finished, card["id"]),
                has_the_floor=finished.script.takes_the_floor,
                after=resumes.after if resumes else table.log.length(GM),
            )
        )
    after = start.after(finished.world)
    if deed.command.type == "end_fight" and deed.command.tidy:
        after, lines = tidied(table, start, after)
        card["lines"] += tuple(lines)
    effects = _effects(start, after)
    if _is_held(deed.command, effects, table):
        paid = _with_costs_paid(table, finished)
        deed = replace(
            deed, held=paid.document != after.document, prepaid=deed.command.visibility is Visibility.BLIND
        )
        after, effects = paid, _effects(start, paid)
    if not deed.replaces:
        # A state that is still the same object is neither saved nor drawn again.
        return Step(Entry(**card, deed=deed, changes=tuple(effects)), after if effects else start)
    state = _amended_state(context, deed, effects)
    changes = tuple(_effects(table.state, state))
    return Step(
        Entry(**card, deed=deed, changes=changes, standings=superseded(table, deed, card["visibility"])),
        state,
    )


def superseded(table: Table, deed: Deed, visibility: Visibility) -> dict[str, tuple[Standing, Standing]]:
    """What a new telling of `deed` does to the earlier ones. Of a blind roll's, its player learns nothing."""
    if visibility is Visibility.BLIND:
        return {deed.replaces[-1]: (Standing.IN_FORCE, Standing.OVERRULED)}
    standings = {id: history.logged(table, id).standing for id in deed.replaces}
    return {id: (was, Standing.REPLACED) for id, was in standings.items() if was is not Standing.REPLACED}


def retold_to(entry: Entry) -> dict[str, Any]:
    """An amendment reaches those who read the roll, whoever has been hidden or seated since."""
    audience = {} if entry.visibility is Visibility.BLIND else entry.audience
    return {"visibility": entry.visibility, "audience": audience, "unseen": entry.unseen}


def _effects(before: State, after: State) -> list[Change]:
    return [] if after is before else list(diff(before.document, after.document))


def _prompts(table: Table, paused: Run, card_id: str) -> tuple[PromptSpec, ...]:
    return tuple(prompt_spec(card_id, prompt, table.game.messages) for prompt in paused.play.prompts)


def _seeming_prompts(table: Table, paused: Run, card_id: str) -> tuple[PromptSpec, ...]:
    if paused.start.seeming is not paused.start:
        with suppress(ParaventError):
            return _prompts(
                table, rehearse(table, paused.deed, paused.start.seeming, paused.play.results), card_id
            )
    return ()


def _blinded(finished: Run) -> Run:
    """A secret check makes a secret of the whole action, even when another check came first."""
    deed = finished.deed
    is_shown = deed.command.visibility in (Visibility.PUBLIC, Visibility.PRIVATE) and not deed.replaces
    if not is_shown or not any(line.kind == "roll" and line.blind for line in finished.play.lines):
        return finished
    command = deed.command.model_copy(update={"visibility": Visibility.BLIND})
    return replace(finished, deed=replace(deed, command=command))


def _card_fields(table: Table, finished: Run, card_id: str) -> dict[str, Any]:
    deed, script, command = finished.deed, finished.script, finished.deed.command
    if deed.replaces:
        told = retold_to(history.logged(table, deed.replaces[-1]).entry)
    else:
        visibility, audience = _who_is_told(table, finished)
        told = {"visibility": visibility, "audience": audience, "unseen": tuple(sorted(table.state.hidden))}
    return {
        "id": card_id,
        "type": "amend" if deed.replaces else command.type,
        "at": now(),
        "seat": deed.seat,
        "title": script.title,
        "label": command.label or script.label,
        "lines": tuple(finished.play.lines),
        "hidden_target": command.hidden_target,
        **told,
    }


def _who_is_told(table: Table, finished: Run) -> tuple[Visibility, Mapping[str, Id | None]]:
    deed, script, play = finished.deed, finished.script, finished.play
    named = (id for line in play.lines for id in line.about)
    involved = {*script.actors, *(prompt.who for prompt in play.prompts), *named} - {None}
    visibility = deed.command.visibility
    # Such as the duration of a secret condition that the GM gives.
    lines = [x for x in play.lines if not (x.kind == "roll" and x.backstage and deed.seat == GM)]
    if script.actors and all(id in table.state.hidden and not table.holder(id) for id in involved):
        visibility = Visibility.GM
    elif (
        script.actors
        and not script.takes_the_floor
        and lines
        and all(x.kind == "note" and x.shown_to != "everyone" for x in lines)
    ):
        # Even its title would tell of the secret that it is about. A turn is never about one.
        is_gms = narrowest(x.shown_to for x in play.lines if x.kind == "note") == "gm"
        visibility = Visibility.GM if is_gms or visibility is Visibility.GM else Visibility.PRIVATE
    if visibility in (Visibility.PUBLIC, Visibility.GM):
        return visibility, {}
    knowers = set(script.actors) if visibility is Visibility.BLIND else involved
    told = [seat for seat in table.players if seat.id == deed.seat or seat.character in knowers]
    return visibility, {seat.id: seat.character for seat in told}


def _is_held(command: AnyRuleCommand, effects: Sequence[Change], table: Table) -> bool:
    """A secret check must not show through its effects on a player's sheet."""
    if command.visibility is Visibility.BLIND:
        return bool(effects)
    changed = (change.path[1] for change in effects if change.path[0] == "characters")
    shows = any(table.state.profiles[str(id)].role == "player" for id in changed)
    is_check = command.type in ("check", "request", "oppose") or getattr(command, "action", None) == CHECK
    return command.visibility is Visibility.GM and is_check and shows


def _with_costs_paid(table: Table, finished: Run) -> State:
    """Players do not even know of a check that is the GM's alone, so nothing of it shows on their sheets."""
    start, script = finished.start, finished.script
    if finished.paid is None or finished.deed.command.visibility is not Visibility.BLIND:
        return start
    scene = table.game.thaw(finished.paid)
    for id in script.actors if script.takes_the_floor else ():
        before = start.world[id].stance
        # Whatever this notes is on a card that its player cannot read, and it must find that card's dice.
        tape = Tape(faces=deepcopy(finished.deed.tape.faces))
        unread = LivePlay(table.game.messages, tape, Hands(RandomDice()))
        table.game.combat.end_turn(unread, scene[id], before.lap, before.actions)
    return start.after(scene.frozen())


def _amended_state(context: Context, deed: Deed, effects: Sequence[Change]) -> State:
    try:
        return history.rewritten(context.table, deed.replaces, effects)
    except BlockedError:
        if context.seat.is_gm:
            raise
        # A player may be the one to enter an amendment's last die, and must not learn what is in the way.
        raise ConflictError(t("too-late")) from None
