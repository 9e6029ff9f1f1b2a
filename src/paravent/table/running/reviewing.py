"""After the table changes, each action that waits is brought up to date, carried out or withdrawn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from paravent.engine import Id
from paravent.engine.play.lines import RollLine
from paravent.language import ParaventError, Text, Who
from paravent.table.commands.context import Context
from paravent.table.records import Pending, Standing
from paravent.table.running import groups, history
from paravent.table.running.concluding import conclude
from paravent.table.running.deeds import rehearse, run
from paravent.table.running.recording import record
from paravent.table.running.withdrawing import why_not, withdrawn
from paravent.table.state import State
from paravent.table.table import Step, Table
from paravent.table.words import t


def review(context: Context, before: State, mark: int) -> None:
    """`before` is the state at the log's `mark`. An action that is carried out calls for another look."""
    table = context.table
    while table.pending:
        since = _Since(context, before, table.log.first_change_after(mark))
        before, mark = table.state, table.log.latest_change()
        for pending in list(table.pending.values()):
            step = since.group(pending) if pending.waiting else since.action(pending)
            if step and step.card != replace(pending, at=step.card.at):
                record(table, step)
        if table.state is before:
            return


class _Since:
    """What has happened since `before`, starting with the entry `cause`."""

    def __init__(self, context: Context, before: State, cause: str | None) -> None:
        self._context, self._table, self._before, self._cause = context, context.table, before, cause

    def group(self, group: Pending) -> Step | None:
        hangs_on_all = group.deed.replaces or group.has_the_floor
        touched = [member for member in group.waiting if hangs_on_all or self._touches(member)]
        if not touched:
            return None
        return groups.advance(self._context, group, touched, lambda id: self.action(group.waiting[id]))

    def action(self, pending: Pending) -> Step | None:
        table, deed = self._table, pending.deed
        if deed.replaces:
            stands = history.logged(table, deed.replaces[-1]).standing is Standing.IN_FORCE
            return None if stands else withdrawn(table, pending, t("not-in-force"))
        if self._cause is None:
            return None
        lost = {id: why for id in _involved(pending) if (why := self._loss(id, pending))}
        if lost and pending.type != "next":
            return withdrawn(table, pending, next(iter(lost.values())))
        shown = [x for x in pending.rolls if not x.backstage]
        try:
            if not _holds(table, pending, shown):
                settled = {**deed.tape.settled_before}
                settled |= {line.key: self._cause for line in shown if line.key not in settled}
                pending = replace(
                    pending, deed=replace(deed, tape=replace(deed.tape, settled_before=settled))
                )
                # A round goes on without those who are out of it, and may do without their rolls.
                if not _holds(table, pending, [x for x in shown if lost.keys().isdisjoint(x.about)]):
                    return withdrawn(table, pending, t("situation-changed"))
            step = conclude(self._context, run(self._context, pending.deed), pending)
        except ParaventError as refusal:
            return withdrawn(table, pending, why_not(refusal))
        # It is still the card that people were reading.
        return (
            replace(step, card=replace(step.card, at=pending.at)) if isinstance(step.card, Pending) else step
        )

    def _touches(self, id: Id) -> bool:
        was, now = self._before, self._table.state
        return any(
            part(was) != part(now)
            for part in (
                lambda state: state.profiles.get(id),
                lambda state: state.world.characters.get(id),
                lambda state: (state.world.rules, state.world.round, state.world.layout),
            )
        )

    def _loss(self, id: Id, pending: Pending) -> Text | None:
        """What has just put this character out of the action, if anything."""
        game = self._table.game
        old, new = game.reading(self._before.world), game.reading(self._table.state.world)
        if id not in old.characters:
            return None
        if id not in new.characters:
            return t("is-gone", who=Who(id))
        if pending.type != "roll" and old[id].can_fight() and not new[id].can_fight():
            return t("has-fallen", who=Who(id), health=game.status(new, new[id]).word)
        if pending.has_the_floor and old[id].stands and not new[id].stands:
            return t("fights-no-more", who=Who(id))
        return None


def _involved(pending: Pending) -> Iterator[Id]:
    """Among other words: those that name nobody are passed over by whoever looks them up."""
    yield from _words(pending.deed.command.model_dump(include={"character", "characters", "sides", "values"}))
    yield from (id for line in pending.lines for id in line.about)
    for prompt in pending.prompts:
        yield from filter(None, (prompt.who, prompt.dice and prompt.dice.against))


def _words(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _words(part)


def _holds(table: Table, pending: Pending, shown: list[RollLine]) -> bool:
    """Whether the action, run on the table as it now is, would still show these rolls."""
    lines = rehearse(table, pending.deed, table.state).play.lines
    # A roll may since have come to wait for the GM's word on its blow.
    return all(line in lines or replace(line, backstage=True) in lines for line in shown)
