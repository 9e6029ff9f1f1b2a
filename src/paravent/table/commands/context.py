"""Who gives a command, at which table."""

from dataclasses import dataclass
from typing import Any

from paravent.dice import Dice
from paravent.language import Language, Text
from paravent.table.commands.shapes import Visibility
from paravent.table.differences.changes import diff
from paravent.table.errors import NotFoundError
from paravent.table.naming import introduced
from paravent.table.records import REVERSALS, Entry, Logged
from paravent.table.seats import Seat
from paravent.table.state import State
from paravent.table.table import Step, Table, now
from paravent.table.tokens import new_id
from paravent.table.words import t


@dataclass(frozen=True)
class Context:
    table: Table
    seat: Seat
    dice: Dice
    language: Language

    def logged(self, entry_id: str) -> Logged:
        logged = self.table.log.find(self.seat.id, entry_id)
        if logged is None:
            raise NotFoundError(t("no-such-entry"))
        return logged

    def step(self, type: str, title: Text, visibility: Visibility, state: State, **fields: Any) -> Step:
        """The entry that takes the table to `state`."""
        before = self.table.state
        if type not in REVERSALS:
            state = introduced(self.table.game, before, state)
        entry = Entry(
            id=new_id(),
            type=type,
            at=now(),
            seat=self.seat.id,
            title=title,
            visibility=visibility,
            changes=() if state is before else tuple(diff(before.document, state.document)),
            **{"unseen": tuple(sorted(state.hidden)), **fields},
        )
        return Step(entry, state)
