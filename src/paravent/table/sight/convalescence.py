"""What a wait would do to each character, shown before the GM lets the time pass."""

from dataclasses import dataclass, replace

from paravent.dice import RandomDice
from paravent.dice.sources import Dice, Die
from paravent.engine import Id, Severity, Status
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.table.commands.fighting import PassTimeCommand
from paravent.table.running.standpoint import Standpoint
from paravent.table.sight.reader import Reader

_SEEDS = range(4)
_MOST_LOADED = 10_000
"""Throws in one wait. Past that, dice that are rolled again on their best face would never stop."""


@dataclass(frozen=True)
class Prognosis:
    name: str
    before: Status
    after: Status
    """At best, where dice decide."""
    worst: Status
    notes: list[tuple[str, str | None]]
    """Those that hold whatever the dice, each with its rule."""


class _Loaded:
    """Dice that all fall on their first face (0), or on their last (-1)."""

    def __init__(self, face: int) -> None:
        self._face, self._fair = face, RandomDice(seed=0)
        self.throws = 0

    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        self.throws += 1
        is_loaded = self.throws <= _MOST_LOADED
        return (die.faces[self._face],) * count if is_loaded else self._fair.draw(part, count, die)


def prognoses(reader: Reader, seconds: int, resting: bool) -> list[Prognosis]:
    """Runs the very rule that the command runs, and keeps nothing of it.

    Where it rolls dice, it runs on the lowest faces, on the highest, and on a few in between.
    """
    reader.require_gm()
    command = PassTimeCommand(id="preview", type="pass_time", seconds=seconds, resting=resting)
    lowest = _Loaded(0)
    runs = [_run(reader, command, lowest)]
    if lowest.throws:
        others: list[Dice] = [_Loaded(-1), *map(RandomDice, _SEEDS)]
        runs += (_run(reader, command, dice) for dice in others)
    everyone = (_across([run[id] for run in runs]) for id in runs[0])
    return [x for x in everyone if x.notes or not x.before == x.after == x.worst]


def _run(reader: Reader, command: PassTimeCommand, dice: Dice) -> dict[Id, Prognosis]:
    game, state = reader.table.game, reader.table.state
    play = LivePlay(game.messages, Tape(), Hands(dice, follows_advice=lambda who: True))
    later = game.thaw(state.world)
    command.script(Standpoint(game, state, reader.seat)).rule(play, later)
    notes = [line for line in play.lines if line.kind == "note"]
    return {
        id: Prognosis(
            reader.name(id),
            game.status_of(state.world, id),
            after := game.status(later, later[id]),
            after,
            [(reader.say(note.text), note.rule) for note in notes if id in note.about],
        )
        for id in state.world.characters
    }


def _across(runs: list[Prognosis]) -> Prognosis:
    ends = sorted((each.after for each in runs), key=_gravity)
    notes = [note for note in runs[0].notes if all(note in each.notes for each in runs)]
    return replace(runs[0], after=ends[0], worst=ends[-1], notes=notes)


def _gravity(status: Status) -> tuple[int, int]:
    return list(Severity).index(status.severity), -sum(gauge.value for gauge in status.gauges)
