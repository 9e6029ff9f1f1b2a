"""What only the GM reads: the foes in store, and what a command would do if it were sent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from paravent.engine import Game, Id, Values
from paravent.engine.fight.headcount import Group
from paravent.engine.places.layout import Layout
from paravent.engine.world.frozen import AnyCharacter
from paravent.language import Text, write
from paravent.table.binder.binder import Binder
from paravent.table.commands import encounters
from paravent.table.commands.editing import EditCommand, edit_character
from paravent.table.commands.encounters import Foes
from paravent.table.commands.fighting import usual_sides
from paravent.table.commands.house.house_rules import SetRulesCommand, revise_rules
from paravent.table.commands.newcomers import foe_models
from paravent.table.library.lending import stocked
from paravent.table.running.health import health_lines, health_text
from paravent.table.running.standpoint import Standpoint
from paravent.table.sight.library import LibrarySight
from paravent.table.sight.prospect import Prospect
from paravent.table.sight.reader import Reader
from paravent.table.state import Model, State
from paravent.table.storage.log import PAGE


@dataclass(frozen=True)
class RulesPreview:
    rules: Any
    told: list[Text]
    """What would change."""
    consequences: list[str]
    """Who would be wounded, healed or killed."""


class GmSight:
    """It cannot be made for a player's seat."""

    def __init__(self, reader: Reader) -> None:
        reader.require_gm()
        self._reader, self._table = reader, reader.table

    @property
    def _game(self) -> Game:
        return self._table.game

    @property
    def _state(self) -> State:
        return self._table.state

    @property
    def _stocked(self) -> State:
        return stocked(self._table)

    @property
    def version(self) -> object:
        """Equal only for as long as nothing that can be undone has changed, here or in the library."""
        return self._stocked

    @property
    def library(self) -> LibrarySight:
        return LibrarySight(self._reader)

    @property
    def binder(self) -> Binder:
        """To write in."""
        return self._table.binder

    def time_until_a_reminder(self, at_most: int) -> int:
        return self._state.time_until_a_reminder(at_most)

    @property
    def bestiary(self) -> Mapping[str, Model]:
        return self._state.bestiary

    @property
    def encounters(self) -> Mapping[str, tuple[Group, ...]]:
        return self._state.encounters

    def find_encounter(self, name: str) -> str | None:
        return encounters.find_encounter(self._state, name)

    def ground_of(self, encounter: str | None) -> Layout:
        return encounters.ground_of(self._state, encounter)

    def foe_models(self) -> Mapping[str, Values]:
        return foe_models(self._game, self._stocked)

    def models_for(self, groups: Sequence[Group]) -> Mapping[str, Values]:
        return encounters.models_for(self._game, self._stocked, groups)

    def read_foes(self, foes: Foes, based_on: str | None) -> tuple[Group, ...]:
        return encounters.read_foes(self._game, self._stocked, foes, based_on)

    def describe(self, groups: Sequence[Group]) -> str:
        return write(encounters.describe(self._game, self._stocked, groups), self._reader.language)

    def originals(self, groups: Sequence[Group]) -> list[tuple[Group, str, AnyCharacter]]:
        return list(encounters.originals(self._game, self._stocked, self._reader.language, groups))

    def arrivals(self) -> list[list[Id]]:
        """Who came lately, and since the last fight: one list for each command, the latest first."""
        lately = takewhile(lambda entry: entry.type != "end_fight", islice(self._table.log.in_force(), PAGE))
        batches = (
            [str(x.path[1]) for x in entry.changes if x.path[:-1] == ("characters",) and not x.before]
            for entry in lately
        )
        return list(filter(None, batches))

    def usual_sides(self) -> list[list[Id]]:
        return usual_sides(Standpoint(self._game, self._state, self._reader.seat))

    def prospect(self, sides: Sequence[Sequence[Id]]) -> Prospect:
        return Prospect(self._game, self._stocked, self._reader.language, sides)

    def stored_rules(self) -> dict[str, Any]:
        """As plain data, with the rows that have left their lists."""
        rules: dict[str, Any] = self._state.document["rules"]
        return rules

    def stored_character(self, character_id: Id) -> Values:
        character: Values = self._state.document["characters"][character_id]
        return character

    def preview_edit(self, command: EditCommand) -> list[str]:
        """Whether it would wound, heal or kill."""
        return self._consequences(edit_character(self._game, self._state, command).state)

    def preview_rules(self, command: SetRulesCommand) -> RulesPreview:
        revision = revise_rules(self._game, self._state, command)
        return RulesPreview(revision.state.world.rules, revision.told, self._consequences(revision.state))

    def _consequences(self, after: State) -> list[str]:
        texts = map(health_text, health_lines(self._game, self._state, after))
        return [self._reader.say(text) for text in texts if text]
