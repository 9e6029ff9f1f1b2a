"""A fight as the table would hold it, through the functions that its commands use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from paravent.engine import Game, Id
from paravent.engine.fight.headcount import Group
from paravent.engine.places.layout import NOWHERE, Layout
from paravent.engine.world.fighter import FOES, PARTY
from paravent.engine.world.frozen import World
from paravent.forecast.matchup import require_size
from paravent.language import Language
from paravent.table.commands.encounters import with_foes
from paravent.table.commands.places import on_ground
from paravent.table.state import State


@dataclass(frozen=True)
class Lineup:
    world: World
    names: Mapping[Id, str]


@dataclass(frozen=True)
class Prospect:
    game: Game
    _state: State
    language: Language
    sides: Sequence[Sequence[Id]]
    """The party and the foes who are at the table. A fight under way has its own."""

    def with_foes(self, groups: Sequence[Group], ground: Layout = NOWHERE) -> Lineup:
        require_size(sum(group.count for group in groups))
        # The same ids each time, since the page asks again and again about one job.
        ids = (f"newcomer-{number}" for number in count())
        state = with_foes(self.game, on_ground(self._state, ground), self.language, groups, ids.__next__)
        if state.world.round is None:
            newcomers = [id for id in state.profiles if id not in self._state.profiles]
            sides = [self.sides[PARTY], [*self.sides[FOES], *newcomers]]
            state = state.after(self.game.changed(state.world, lambda x: self.game.combat.start(x, sides)))
        return Lineup(state.world, {id: profile.name for id, profile in state.profiles.items()})
