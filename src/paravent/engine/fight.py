"""What all fights share: sides, an order, actions left, and whose turn that makes it.

No pointer marks the turn. It goes to whoever can act and has had the fewest goes, the first in the order
among those. So fighters can come and go at any time, and leaving the hidden ones out gives a true order.
"""

from collections.abc import Callable, Collection, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from paravent.engine.actions import Action, Offer
from paravent.engine.clock import elapse, wear_off
from paravent.engine.frozen import changed, remembered
from paravent.engine.play import Play
from paravent.engine.targets import opponent
from paravent.engine.world import AnyCharacter, AnyWorld, Id, Stance
from paravent.language import Text

CharacterT = TypeVar("CharacterT", bound=AnyCharacter)
WorldT = TypeVar("WorldT", bound=AnyWorld)

PARTY, FOES = 0, 1
_PRECEDENCE = attrgetter("stance.precedence")
_NEXT_GO = attrgetter("stance.lap", "stance.precedence", "stance.rank")


class Tactics(StrEnum):
    PLAIN = "plain"
    """Spread out, attack, reload, and spend nothing optional."""
    SENSIBLE = "sensible"
    """Also dodge, rest and spend, as a player would."""
    GANG = "gang"
    """Sensible, with the whole side on one foe at a time."""


PLAIN, GANG = Tactics.PLAIN, Tactics.GANG
"""For what a forecast runs at every turn: Python 3.11 is slow to find an enum's members."""


@remembered
def spent(stance: Stance, actions: int = 1, goes: int = 1) -> Any:
    return changed(stance, actions=max(stance.actions - actions, 0), lap=stance.lap + goes)


def acted(fighter: CharacterT, actions: int = 1) -> CharacterT:
    """After its go: the turn passes on."""
    return fighter.having(fighter.sheet, fighter.vitals, spent(fighter.stance, actions, 1))


def reacted(fighter: CharacterT, actions: int = 1) -> CharacterT:
    """After an action spent out of turn, which keeps its place."""
    return fighter.having(fighter.sheet, fighter.vitals, spent(fighter.stance, actions, 0))


def readied(fighter: CharacterT, rank: int, actions: int) -> CharacterT:
    """At the start of a round."""
    # In two steps, since the many ways to end a round lead to few ways to start one: the caches stay small.
    return fighter.having(fighter.sheet, fighter.vitals, _placed(_unplaced(fighter.stance), rank, actions))


@remembered
def _unplaced(stance: Stance) -> Any:
    return changed(stance, rank=0, actions=0, lap=0)


@remembered
def _placed(stance: Stance, rank: int, actions: int) -> Any:
    return changed(stance, rank=rank, actions=actions)


def ranked(world: WorldT, order: Sequence[Id]) -> WorldT:
    characters = {**world.characters}
    for rank, id in enumerate(order):
        if characters[id].stance.rank != rank:
            characters[id] = characters[id].with_stance(rank=rank)
    return world.having(characters, world.round, world.clock)


def lineup(world: AnyWorld) -> list[Any]:
    """Everyone in the fight, standing or not, in order."""
    return sorted(world.fighters, key=lambda fighter: fighter.stance.rank)


def _one_action_each(play: Play, world: AnyWorld) -> AnyWorld:
    return world.put(*(fighter.with_stance(actions=1, lap=0) for fighter in world.fighters))


def _spend_an_action(play: Play, world: AnyWorld, actor: AnyCharacter, *_: Tactics) -> AnyWorld:
    return world.put(acted(actor))


@dataclass(frozen=True, kw_only=True, eq=False)
class Combat:
    """A game's way of fighting. The defaults make a bare turn tracker."""

    stance_type: type[Stance] = Stance
    turn_rule: str = "turn-tracker"
    """The rule that refuses an action out of turn."""
    simultaneous: bool = False
    """Whether all declare in any order, and `end_round` settles it."""
    round_seconds: Callable[[Any], int] = lambda rules: 6
    can_fight: Callable[[Any, AnyCharacter], bool] = lambda rules, character: True
    """Whether its health lets it go on."""
    actions: Callable[[Any, AnyCharacter], int] = lambda rules, character: 1
    """How many a fighter gets on arriving in the middle of a round."""
    prepare: Callable[[Play, AnyWorld, AnyCharacter], AnyWorld] = lambda play, world, fighter: world
    """What tactics have a fighter do for free before the first round, such as drawing. It rolls nothing."""
    begin_round: Callable[[Play, AnyWorld], AnyWorld] = _one_action_each
    """Sets each fighter's `rank`, `actions` and `lap`. `world.round` is already the new round's number."""
    end_round: Callable[[Play, AnyWorld], AnyWorld] = lambda play, world: world
    """Includes whatever `round_seconds` of game time do to anyone, such as bleeding."""
    aftermath: Callable[[Play, AnyWorld, Collection[int]], AnyWorld] = lambda play, world, tended: world
    """Plays out the dying once a forecast's fight is over. Only the sides in `tended` get first aid."""
    moves: tuple[Action, ...] = ()
    offers: Callable[[AnyWorld, AnyCharacter], Iterable[Offer]] = lambda world, actor: ()
    """What a standing fighter could do, likeliest first. Those that need its turn are left out otherwise."""
    pass_turn: Callable[[Play, AnyWorld, AnyCharacter], AnyWorld] = _spend_an_action
    play_turn: Callable[[Play, AnyWorld, AnyCharacter, Tactics], AnyWorld] = _spend_an_action
    """Chooses a move and makes it, through the same rules as `moves`.

    It uses up the fighter's go, brings nobody's forward, and only passes when no foe is left.
    """
    may_cut_in: Callable[[AnyWorld, AnyCharacter], bool] = lambda world, actor: False
    """Whether this fighter may act now though it is not its turn."""
    tags: Callable[[AnyWorld, AnyCharacter], Iterable[Text]] = lambda world, character: ()
    """A few words beside a fighter in the tracker, for the GM and its own party."""

    def stands(self, world: AnyWorld, character: AnyCharacter) -> bool:
        stance = character.stance
        return stance.side is not None and not stance.yielded and self.can_fight(world.rules, character)

    def standing(self, world: AnyWorld) -> list[Any]:
        """In the order of their arrival at the table, which initiative does not change."""
        rules, can_fight = world.rules, self.can_fight
        # `stands`, spelt out: a forecast comes here for each new target.
        return [
            each
            for each in world.characters.values()
            if (stance := each.stance).side is not None and not stance.yielded and can_fight(rules, each)
        ]

    def is_a_foe(self, world: AnyWorld, fighter: AnyCharacter, other: AnyCharacter) -> bool:
        """Whether it stands, in plain sight, on another side."""
        stance = other.stance
        return (
            stance.side != fighter.stance.side
            and stance.side is not None
            and not stance.yielded
            and other.id not in world.unseen
            and self.can_fight(world.rules, other)
        )

    def foes_of(self, world: AnyWorld, fighter: AnyCharacter) -> list[Any]:
        return [each for each in world.characters.values() if self.is_a_foe(world, fighter, each)]

    def is_threatened(self, world: AnyWorld, fighter: AnyCharacter) -> bool:
        """Whether any of `foes_of` has an action left."""
        side = fighter.stance.side
        for each in world.characters.values():
            if each.stance.side != side and each.stance.actions and self.is_a_foe(world, fighter, each):
                return True
        return False

    def usual_foe(self, world: AnyWorld, fighter: AnyCharacter) -> Any:
        """Its `opponent` among `foes_of`, or `None`."""
        last = world.characters.get(fighter.stance.target)
        if last is not None and self.is_a_foe(world, fighter, last):
            return last
        return opponent(fighter, self._in_sight_of(world, fighter))

    def target_for(self, world: AnyWorld, fighter: AnyCharacter, tactics: Tactics) -> Any:
        """Whom its tactics attack, or `None`. A gang follows the first of its side who has a target."""
        if tactics is not GANG:
            return self.usual_foe(world, fighter)
        side, in_sight = fighter.stance.side, self._in_sight_of(world, fighter)
        foes = {each.id: each for each in in_sight if each.stance.side != side}
        led = (foes[x.stance.target] for x in in_sight if x.stance.side == side and x.stance.target in foes)
        return next(chain(led, foes.values()), None)

    def _in_sight_of(self, world: AnyWorld, fighter: AnyCharacter) -> list[Any]:
        """Those who stand, itself included."""
        standing = self.standing(world)
        if not world.unseen:
            return standing
        return [each for each in standing if each.id not in world.unseen or each.id == fighter.id]

    def sides_standing(self, world: AnyWorld) -> set[int]:
        return {fighter.stance.side for fighter in self.standing(world)}

    def is_decided(self, world: AnyWorld) -> bool:
        """Whether no more than one side is left standing."""
        side = None
        # From the last listed, who tend to be attacked last.
        for each in reversed(world.characters.values()):  # type: ignore[call-overload]
            if each.stance.side != side and self.stands(world, each):
                if side is not None:
                    return False
                side = each.stance.side
        return True

    def waiting(self, world: AnyWorld) -> list[Any]:
        """Those who can still act in this round, by their next goes unless all act at once."""
        able, rules, can_fight = [], world.rules, self.can_fight
        for each in world.characters.values():
            stance = each.stance
            # `stands`, spelt out: a forecast spends a tenth of its time here.
            if stance.actions and stance.side is not None and not stance.yielded and can_fight(rules, each):
                able.append(each)
        if not self.simultaneous:
            able.sort(key=_NEXT_GO)
        return able

    def active(self, world: AnyWorld) -> Any:
        """Whose turn it is, or `None` before the first round and once a round is spent."""
        return min(self.waiting(world), key=_NEXT_GO, default=None) if world.round else None

    def may_act(self, world: AnyWorld, actor: AnyCharacter) -> bool:
        if not world.round or not self.stands(world, actor):
            return False
        if self.simultaneous or self.may_cut_in(world, actor):
            return True
        return (active := self.active(world)) is not None and active.id == actor.id

    def start(self, world: WorldT, sides: Sequence[Iterable[Id]]) -> WorldT:
        """Round 0: everyone is in place, and nobody has acted."""
        world = replace(world, round=0)
        for side, ids in enumerate(sides):
            for character_id in ids:
                world = self.join(world, world[character_id], side)
        return world

    def join(self, world: WorldT, newcomer: AnyCharacter, side: int) -> WorldT:
        """Last in the order, so that the turn stays where it is."""
        active = self.active(world)
        stance = self.stance_type(
            side=side,
            rank=max((each.stance.rank + 1 for each in world.fighters), default=0),
            actions=self.actions(world.rules, newcomer)
            if active or (self.simultaneous and world.round)
            else 0,
            lap=active.stance.lap if active else 0,
        )
        return world.put(replace(newcomer, stance=stance))

    def prepared(self, play: Play, world: AnyWorld, ids: Container[Id]) -> AnyWorld:
        """Before the first round, once tactics have readied these fighters."""
        for fighter in self.standing(world) if world.round == 0 else ():
            if fighter.id in ids:
                world = self.prepare(play, world, world[fighter.id])
        return world

    def withdrawn(self, fighter: CharacterT) -> CharacterT:
        return replace(fighter, stance=self.stance_type())

    def end_turn(self, play: Play, world: AnyWorld, actor: AnyCharacter) -> AnyWorld:
        """After a move by `actor`, given as it was before. Waiting and free moves wear no effect off."""
        if self.simultaneous or not (actor.effects or actor.stance.precedence):
            return world
        was, now = actor.stance, world[actor.id].stance
        if now.lap == was.lap:
            return world
        world = world.put(world[actor.id].with_stance(precedence=0))
        return wear_off(play, world, [world[actor.id]]) if now.actions < was.actions else world

    def next_round(self, play: Play, world: AnyWorld) -> AnyWorld:
        if world.round:
            world = self.end_round(play, world)
            if self.simultaneous:
                world = wear_off(play, world, world.characters.values())
            for overtaken in filter(_PRECEDENCE, world.characters.values()):
                world = world.put(overtaken.with_stance(precedence=0))
            world = elapse(play, world, self.round_seconds(world.rules))
        return self.begin_round(play, world.having(world.characters, (world.round or 0) + 1, world.clock))

    def finish(self, world: WorldT) -> WorldT:
        return replace(world.put(*map(self.withdrawn, world.fighters)), round=None)
