"""What the GM may give a party, and what giving it would do."""

from dataclasses import dataclass
from itertools import islice, takewhile

from paravent.dice import RandomDice
from paravent.engine import Fighter, Grant, Id, Pick
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.language import InvalidInputError, fold
from paravent.table.commands.rewarding import RewardCommand, cleared_away, shelves
from paravent.table.running.aftermath import those_who_fled
from paravent.table.running.prompts import field_specs
from paravent.table.running.standpoint import Standpoint
from paravent.table.sight import views
from paravent.table.sight.forms import field_views
from paravent.table.sight.reader import Reader
from paravent.table.storage.log import PAGE


@dataclass(frozen=True)
class Earner:
    """With the fields of the game's own actions, or `None` where it has none for this sheet."""

    experience: views.FieldView | None
    beside: list[views.FieldView]
    """What the award cannot do without, apart from its points."""
    money: views.FieldView | None


@dataclass(frozen=True)
class Trophy:
    foe: Id
    owner: str
    item: str
    label: str
    is_fallen: bool


class SpoilsSight:
    """It cannot be made for a player's seat."""

    def __init__(self, reader: Reader) -> None:
        reader.require_gm()
        self._reader, self._game = reader, reader.table.game
        self._standpoint = Standpoint(self._game, reader.table.state, reader.seat)
        self._scene = self._standpoint.scene

    def earner(self, id: Id) -> Earner:
        spoils, hero = self._game.spoils, self._scene[id]
        points, *beside = self._fields(spoils.experience, hero) or (None,)
        return Earner(points, [x for x in beside if x], next(iter(self._fields(spoils.money, hero)), None))

    def _fields(self, grant: Grant | None, hero: Fighter) -> list[views.FieldView]:
        if grant is None:
            return []
        try:
            form = self._game.actions[grant.action].form(self._scene, hero, {})
        except InvalidInputError:
            return []
        amount = (x for x in form if x.name == grant.key)
        needed = (x for x in form if isinstance(x, Pick) and x.default is None and not x.optional)
        return field_views(self._reader, field_specs([*amount, *needed]), {})

    def gear(self, takers: list[Id]) -> dict[str, str]:
        """The labels by name, in alphabetical order."""
        names = {str(x.value) for id in takers for _, x in shelves(self._game, self._scene, self._scene[id])}
        return dict(sorted(((name, self.label(name)) for name in names), key=lambda pair: fold(pair[1])))

    def label(self, item: str) -> str:
        return self._reader.say(self._game.messages.term(item))

    def trophies(self) -> list[Trophy]:
        """The weapons of the foes in sight, and of those cleared away in this fight who had not fled."""
        state, latest = self._standpoint.state, islice(self._reader.table.log.in_force(), PAGE)
        lately = takewhile(lambda entry: entry.type not in ("start_fight", "reward"), latest)
        changes = [x for entry in lately for x in entry.changes]
        ids, stopped = (
            {str(x.path[1]) for x in changes if x.path[-1] == field} for field in ("removed", "yielded")
        )
        ids -= those_who_fled(self._reader.table, ids & stopped)
        gone = cleared_away(self._game, state, {id for id in ids if state.profiles[id].role == "foe"})
        return [
            Trophy(
                foe.id,
                self._reader.name(foe.id),
                item,
                self.label(item),
                foe.id in gone or not foe.can_fight(),
            )
            for foe in (*self._scene.everyone, *gone.values())
            if foe.is_npc and not foe.is_hidden
            for item in dict.fromkeys(self._game.spoils.weapons_of(foe))
        ]

    def preview(self, command: RewardCommand) -> list[str]:
        """The lines that its card would have. It raises what the command would."""
        play = LivePlay(self._game.messages, Tape(), Hands(RandomDice()))
        command.script(self._standpoint).rule(play, self._game.thaw(self._standpoint.state.world))
        return [self._reader.say(line.text) for line in play.lines if line.kind == "note"]
