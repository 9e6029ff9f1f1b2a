"""The GM's second thoughts on a roll. The dialog opens on what earlier amendments have set."""

from typing import Literal

from fastapi import Request
from pydantic import Field

from paravent.engine import CHECK, Outcome
from paravent.table.commands.shapes import Reference, Values
from paravent.table.sight import Sight
from paravent.table.sight.amendments import amendable
from paravent.web.dialogs.draft import Contents, Draft


class AmendDraft(Draft):
    dialog: Literal["amend"]
    entry: Reference
    roll: Reference | None = None
    shown_for: Reference | None = None
    """The roll that the next three fields are about."""
    modifier: int | str | None = None
    outcome: Outcome | None = None
    total: int | str | None = None
    values: Values = Field(default_factory=dict)

    def draw(self, request: Request, sight: Sight) -> Contents:
        found = amendable(sight, self.entry, self.roll)
        roll, so_far, draft = found.roll, found.so_far, self
        if self.shown_for != roll.key:
            draft = self.model_copy(update={"roll": roll.key, "shown_for": roll.key, **so_far})
        wanted = {"modifier": draft.modifier or 0, "outcome": draft.outcome, "total": draft.total}
        command: Contents = {"type": "amend", "entry": self.entry, "values": self.values}
        if wanted != so_far:
            command |= {"roll": roll.key, "anew": True, **wanted}
        check, form = found.check, None
        if check:
            form = sight.form(CHECK, check.character, {**check.values, **self.values}, before=check.before)
        return {
            "draft": draft,
            "card": found.card,
            "checks": found.rolls,
            "roll": roll,
            "form": form,
            "outcomes": Outcome,
            "command": command,
            "is_changed": bool(self.values) or wanted != so_far,
        }
