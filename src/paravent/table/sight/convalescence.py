"""What a wait would do to each character, shown before the GM lets the time pass."""

from dataclasses import dataclass

from paravent.dice import RandomDice
from paravent.engine import Status
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.table.commands.fighting import PassTimeCommand
from paravent.table.running.standpoint import Standpoint
from paravent.table.sight.reader import Reader


@dataclass(frozen=True)
class Prognosis:
    name: str
    before: Status
    after: Status
    notes: list[tuple[str, str | None]]
    """Each with its rule."""


def prognoses(reader: Reader, seconds: int, resting: bool) -> list[Prognosis]:
    """Runs the very rule that the command runs, and keeps nothing of it."""
    reader.require_gm()
    game, state = reader.table.game, reader.table.state
    command = PassTimeCommand(id="preview", type="pass_time", seconds=seconds, resting=resting)
    play = LivePlay(game.messages, Tape(), Hands(RandomDice()))
    later = game.thaw(state.world)
    command.script(Standpoint(game, state, reader.seat)).rule(play, later)
    notes = [line for line in play.lines if line.kind == "note"]
    everyone = (
        Prognosis(
            reader.name(id),
            game.status_of(state.world, id),
            game.status(later, later[id]),
            [(reader.say(note.text), note.rule) for note in notes if id in note.about],
        )
        for id in state.world.characters
    )
    return [each for each in everyone if each.notes or each.before != each.after]
