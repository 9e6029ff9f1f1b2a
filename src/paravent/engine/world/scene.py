"""The working copy of a whole table, and whose turn it is there.

No pointer marks the turn. It goes to whoever can act and has had the fewest goes, the first in the order
among those. So fighters can come and go at any time, and leaving the hidden ones out gives a true order.
"""

from dataclasses import replace
from operator import attrgetter
from typing import Any, Final, Generic, TypeVar

from paravent.engine.places.layout import Layout
from paravent.engine.world.fighter import OUTSIDE, Fighter
from paravent.engine.world.frozen import Effect, Id, World

FighterT = TypeVar("FighterT", bound=Fighter)

NO_WAY: Final = -1
_RANK: Final = attrgetter("rank")
_PRECEDENCE: Final = attrgetter("precedence")


class Scene(Generic[FighterT]):
    def __init__(self, world: World, game: Any) -> None:
        self.game = game
        self.rules: Any = world.rules
        self.round: int | None = world.round
        """`None` outside a fight, and 0 before its first round."""
        self.clock: int = world.clock
        self.layout: Layout = world.layout
        self.has_morale: bool = bool(world.morale)
        self.has_places: bool = bool(world.layout.places)
        self.everyone: list[FighterT] = [game.fighter_type(world.rules, x) for x in world.characters.values()]
        """In the order of their arrival at the table, which initiative does not change."""
        self.characters: dict[Id, FighterT] = {each.id: each for each in self.everyone}
        self._world = world
        self._last_order: list[FighterT] = self.everyone
        for each in self.everyone:
            each.is_hidden = each.id in world.unseen
            each.is_sealed = each.id in world.sealed
            each.is_npc = each.id in world.foes
            each.is_watched = each.id in world.watched
            each.morale = world.morale.get(each.id, each.morale)
            each.scene = self
            if world.is_seeming:
                each.is_seeming = True
                each.bear(each.effects)
        self.has_powers: bool = any(each.repertoire.powers for each in self.everyone)
        self.fired: set[tuple[Id, str]] = set()
        """The powers that have been set off in this action, each with its user."""
        self.fresh: list[Effect] = []
        """Those that have taken hold in this turn, or in this change of round."""
        self._dying_at_first = self._now_dying()
        self.dying: list[FighterT] = self._dying_at_first.copy()
        """It may still hold some who are no longer."""
        self._round_seconds = 0

    def round_seconds(self) -> int:
        if not self._round_seconds:
            self._round_seconds = self.game.combat.round_seconds(self.rules)
        return self._round_seconds

    def _now_dying(self) -> list[FighterT]:
        return [each for each in self.everyone if each.seconds_to_live()]

    def count_as_dying(self, fighter: FighterT) -> None:
        if fighter not in self.dying:
            self.dying.append(fighter)

    def load(self, world: World) -> None:
        """Becomes a fresh copy of `world`, which has the same characters and the same places."""
        self.round, self.clock = world.round, world.clock
        if self.fired:
            self.fired.clear()
        if self.fresh:
            self.fresh.clear()
        characters = world.characters
        for each in self.everyone:
            each.load(characters[each.id])
        if world is not self._world:
            self._world, self._dying_at_first = world, self._now_dying()
        self.dying = self._dying_at_first.copy()

    def frozen(self) -> World:
        """What it was loaded from, where nothing has changed."""
        world = self._world
        characters = {each.id: each.frozen() for each in self.everyone}
        is_same = all(each is world.characters[id] for id, each in characters.items())
        if is_same and (self.round, self.clock) == (world.round, world.clock):
            return world
        return replace(world, characters=characters, round=self.round, clock=self.clock)

    def __getitem__(self, character_id: Id) -> FighterT:
        return self.characters[character_id]

    def others(self, fighter: Fighter) -> list[FighterT]:
        return [each for each in self.everyone if each is not fighter]

    def fighters(self) -> list[FighterT]:
        """Everyone in the fight, standing or not."""
        return [each for each in self.everyone if each.side != OUTSIDE]

    def lineup(self) -> list[FighterT]:
        """The same, in turn order."""
        return [each for each in self._by_rank() if each.side != OUTSIDE]

    def standing(self) -> list[FighterT]:
        return [each for each in self.everyone if each.stands]

    def foes_of(self, fighter: Fighter) -> list[FighterT]:
        """Those who stand, in plain sight, on another side."""
        side = fighter.side
        return [x for x in self.everyone if x.side != side and x.stands and not x.is_hidden]

    def is_threatened(self, fighter: Fighter) -> bool:
        """Whether any of its foes has an action left, and a way to it."""
        for each in self.everyone:
            is_ready = each.actions > 0 and each.can_act and is_a_foe(fighter, each)
            if is_ready and self.steps(each, fighter) != NO_WAY:
                return True
        return False

    def place_of(self, fighter: Fighter) -> str:
        return self.layout.where(fighter.place)

    def steps(self, one: Fighter, other: Fighter) -> int:
        """How many open ways lie between them, or `NO_WAY`."""
        if not self.has_places or one.place == other.place:
            return 0
        return self.layout.steps[self.place_of(one)].get(self.place_of(other), NO_WAY)

    def sides_standing(self) -> set[int]:
        return {each.side for each in self.everyone if each.stands}

    def is_decided(self) -> bool:
        """Whether no more than one side is left standing."""
        side = OUTSIDE
        for each in self.everyone:
            if each.side != side and each.stands:
                if side != OUTSIDE:
                    return False
                side = each.side
        return True

    def waiting(self) -> list[FighterT]:
        """Those who can still act in this round."""
        return [each for each in self.everyone if each.actions > 0 and each.can_act and each.stands]

    def next_up(self) -> list[FighterT]:
        """Those of them who have had the fewest goes, in order."""
        queue: list[FighterT] = []
        fewest, rank, is_in_order = 0, 0, True
        for each in self._last_order:
            if each.actions > 0 and each.can_act and each.stands:
                if not queue or each.lap < fewest:
                    queue, fewest, rank, is_in_order = [each], each.lap, each.rank, not each.precedence
                elif each.lap == fewest:
                    queue.append(each)
                    rank, is_in_order = each.rank, is_in_order and each.rank > rank and not each.precedence
        return queue if is_in_order else self._lined_up(fewest)

    def _lined_up(self, lap: int) -> list[FighterT]:
        queue = [each for each in self.waiting() if each.lap == lap]
        queue.sort(key=_RANK)
        queue.sort(key=_PRECEDENCE)
        return queue

    def _by_rank(self) -> list[FighterT]:
        """Everyone. Ranks seldom change between two turns, and checking them costs less than sorting."""
        order, rank = self._last_order, -1
        for each in order:
            if each.rank <= rank:
                break
            rank = each.rank
        else:
            return order
        order = self._last_order = self.everyone.copy()
        order.sort(key=_RANK)
        return order

    def active(self) -> FighterT | None:
        """Whose turn it is, or `None` before the first round and once a round is spent."""
        queue = self.next_up()
        return queue[0] if queue and self.round else None

    def put_in_order(self, fighters: list[FighterT]) -> None:
        for rank, each in enumerate(fighters):
            each.rank = rank
        self._last_order = fighters.copy() if len(fighters) == len(self.everyone) else self.everyone


AnyScene = Scene[Any]


def is_a_foe(fighter: Fighter, other: Fighter) -> bool:
    return other.side != fighter.side and not other.is_hidden and other.stands
