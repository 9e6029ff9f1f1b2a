"""Every change to a score, kept with the entry that made it: the answer to "why is my Tir 55?"."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Game
from paravent.table.records import REVERSALS, Entry, Movement
from paravent.table.state import State
from paravent.table.table import Step, Table


def with_movements(table: Table, step: Step) -> Step:
    """An undo needs none: it takes those of the entries that it names out of force."""
    if not isinstance(step.card, Entry) or step.state is None or step.card.type in REVERSALS:
        return step
    movements = tuple(_movements(table.game, table.state, step.state))
    return replace(step, card=replace(step.card, movements=movements)) if movements else step


def _movements(game: Game, before: State, after: State) -> Iterator[Movement]:
    for character_id, old in before.everyone.characters.items():
        new = after.everyone.characters.get(character_id)
        if new is None or new.sheet is old.sheet or new.sheet == old.sheet:
            continue
        was, now = ({x.key: x for x in game.scores(after.everyone.rules, each.sheet)} for each in (old, new))
        for key, score in (was | now).items():
            first, last = (scores[key].value if key in scores else None for scores in (was, now))
            if first != last:
                yield Movement(character_id, key, score.label, first, last)
