"""The log read back for a purpose: how a score came to be, and what happened on one evening."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import pairwise

from paravent.engine import Id
from paravent.table.records import Standing
from paravent.table.seats import EVERYONE, Seat
from paravent.table.sight.cards import entry_view
from paravent.table.sight.sight import Sight
from paravent.table.sight.views import CardView, TermView

LONGEST_BREAK = timedelta(hours=6)


@dataclass(frozen=True)
class LedgerLine:
    at: str
    before: int | None
    after: int | None
    card: CardView | None
    """`None` where this seat may not see the entry."""


@dataclass(frozen=True)
class Account:
    label: str
    value: int | None
    origin: list[TermView] = field(default_factory=list)
    lines: list[LedgerLine] = field(default_factory=list)


def accounts(sight: Sight, character_id: Id) -> list[Account]:
    """Each score of a sheet with its story. Those that have moved come first, latest first."""
    sheet, log = sight.own_character(character_id).sheet, sight.table.log
    lines, labels = defaultdict(list), {}
    for entry in log.ledger(character_id):
        seen = log.find(sight.seat.id, entry.part_of or entry.id)
        card = entry_view(sight, seen) if seen else None
        for move in (each for each in entry.movements if each.character == character_id):
            lines[move.key].append(LedgerLine(entry.at, move.before, move.after, card))
            labels[move.key] = move.label
    found = {key: Account(sight.say(label), None, lines=lines[key]) for key, label in labels.items()}
    for score in sight.table.game.scores(sight.world.rules, sheet):
        origin = [TermView(value=x.value, source=sight.say(x.source), rule=x.rule) for x in score.origin]
        found[score.key] = Account(sight.say(score.label), score.value, origin, lines[score.key])
    return sorted(found.values(), key=lambda each: each.lines[-1].at if each.lines else "", reverse=True)


@dataclass(frozen=True)
class Evening:
    began: str
    seqs: range
    next_began: str | None = None


def evenings(sight: Sight) -> list[Evening]:
    """The stretches of public play between long breaks, oldest first."""
    times = sight.table.log.times(EVERYONE)
    moments = [datetime.fromisoformat(at) for at in times]
    breaks = [index for index, (old, new) in enumerate(pairwise(moments), 1) if new - old > LONGEST_BREAK]
    bounds = [0, *breaks, len(times)] if times else []
    return [
        Evening(times[first], range(first + 1, last + 1), times[last] if last < len(times) else None)
        for first, last in pairwise(bounds)
    ]


def recap(sight: Sight, evening: Evening) -> list[CardView]:
    """What the whole table saw and still stands. It is the same for every reader, the GM included."""
    public = replace(sight, seat=Seat(EVERYONE, ""))
    cards = public.entries(evening.seqs.start - 1, len(evening.seqs))
    return [
        card for card in cards if card.standing is Standing.IN_FORCE and card.type not in ("undo", "redo")
    ]
