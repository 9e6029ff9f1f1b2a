"""Characters in the making, kept with their seat. Two tabs, or a player and the GM, may work on one."""

from dataclasses import replace
from typing import Any

from paravent.engine.world.frozen import Id
from paravent.table.seats import Seat
from paravent.table.state import State

_REVISION = "revision:"


def revision_key(character_id: Id) -> str:
    """Of the draft that reopens a character who waits for the GM. Others go by their dialog's name."""
    return _REVISION + character_id


def with_draft(seat: Seat, key: str, draft: dict[str, Any]) -> Seat:
    return replace(seat, drafts={**seat.drafts, key: draft})


def without_spent_drafts(seat: Seat, state: State, used: str | None) -> Seat:
    """Less the one that was used, and the revisions of characters who no longer wait."""
    waiting = {revision_key(id) for id, profile in state.profiles.items() if profile.unapproved}
    kept = (key for key in seat.drafts if key != used and (key in waiting or not key.startswith(_REVISION)))
    return replace(seat, drafts={key: seat.drafts[key] for key in kept})


def combined(base: Any, mine: Any, theirs: Any) -> Any:
    """What each side did to `base`, field by field. Where both changed one field, `mine` wins."""
    if mine == base:
        return theirs
    if theirs == base or not all(isinstance(side, dict) for side in (base, mine, theirs)):
        return mine
    fields = {name: combined(base.get(name), mine.get(name), theirs.get(name)) for name in mine | theirs}
    return {name: value for name, value in fields.items() if value is not None or name in mine}


def clashes(base: Any, mine: Any, theirs: Any) -> bool:
    return bool(_said(combined(base, mine, theirs)) != _said(combined(base, theirs, mine)))


def _said(work: Any) -> Any:
    """A field that was cleared is the same as one never filled."""
    return {name: _said(x) for name, x in work.items() if x is not None} if isinstance(work, dict) else work
