"""For the GM: what can be amended in an entry, and what already was."""

from dataclasses import dataclass
from typing import Any

from paravent.engine import CHECK, Id, Values
from paravent.table.commands.rolling import ActCommand, CheckCommand, RequestCommand
from paravent.table.errors import NotFoundError
from paravent.table.records import Deed, Entry
from paravent.table.running import history
from paravent.table.running.foes_turns import key_on_card
from paravent.table.sight.sight import Sight
from paravent.table.sight.views import CardView, RollView
from paravent.table.words import t


@dataclass(frozen=True)
class AskedCheck:
    character: Id | None
    """`None` for a group."""
    values: Values
    before: str
    """The entry that first told of it."""


@dataclass(frozen=True)
class Amendable:
    card: CardView
    rolls: list[RollView]
    roll: RollView
    so_far: dict[str, Any]
    """That roll's `modifier`, `outcome` and `total`, as the GM has set them."""
    check: AskedCheck | None


def amendable(sight: Sight, entry_id: str, key: str | None) -> Amendable:
    card, logged = sight.find_card(entry_id), sight.table.log.find(sight.seat.id, entry_id)
    rolls = [x for x in card.lines if x.kind == "roll" and (x.outcome or x.total is not None)]
    if not (sight.seat.is_gm and rolls and logged and logged.entry.deed):
        raise NotFoundError(t("nothing-to-amend"))
    entry, roll = logged.entry, next((line for line in rolls if line.key == key), rolls[0])
    parts = {name: history.logged(sight.table, part).entry for name, part in entry.parts.items()}
    tellers = {
        key_on_card(entry, name, x.key): (part, x.key) for name, part in parts.items() for x in part.rolls
    }
    teller, taped = tellers.get(roll.key, (entry, roll.key))
    tape = (teller.deed or logged.entry.deed).tape
    so_far = {
        "modifier": tape.modifiers.get(taped, 0),
        "outcome": tape.outcomes.get(taped),
        "total": tape.totals.get(taped),
    }
    return Amendable(card, rolls, roll, so_far, _check(entry, logged.entry.deed))


def _check(entry: Entry, deed: Deed) -> AskedCheck | None:
    first = next(iter(deed.replaces), entry.id)
    match deed.command:
        case CheckCommand(character=who, values=values) | RequestCommand(characters=[who], values=values):
            return AskedCheck(who, values, first)
        case ActCommand(action=action, character=who, values=values) if action == CHECK:
            return AskedCheck(who, values, first)
        case RequestCommand(values=values):
            return AskedCheck(None, values, first)
    return None
