"""A fight to be forecast, and how it moves on when nobody is at the table."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import lcm

from paravent.engine import Game, Id, Play, Tactics, Values
from paravent.engine.registry import find_game
from paravent.engine.world.frozen import MOST_SIDES, AnyCharacter, AnyWorld, World
from paravent.engine.world.hashing import interned
from paravent.forecast.words import t
from paravent.language import InvalidInputError

MOST_FIGHTERS = 60
MOST_ROUNDS = 200
"""A fight that lasts this long is a draw."""


@dataclass(frozen=True)
class Move:
    actor: Id
    action: str
    values: Values


@dataclass(frozen=True, eq=False)
class Matchup:
    game_id: str
    world: AnyWorld
    """Its fighters alone, with nobody hidden."""
    tactics: tuple[Tactics, ...]
    """One for each side."""
    opening: Move | None = None
    """Made first, whatever the tactics say."""

    @classmethod
    def in_progress(cls, game: Game, world: AnyWorld, tactics: Sequence[Tactics] = ()) -> "Matchup":
        if not game.has_forecasts:
            raise InvalidInputError(t("no-forecasts", game=game.title))
        fighters = {fighter.id: fighter for fighter in world.fighters}
        require_size(len(fighters))
        if game.combat.is_decided(world):
            raise InvalidInputError(t("needs-two-sides"))
        sides = 1 + max(fighter.stance.side for fighter in fighters.values())
        padded = (*tactics, *[Tactics.SENSIBLE] * sides)[:sides]
        return cls(game.id, replace(world, characters=fighters, unseen=frozenset()), padded)

    @classmethod
    def between(
        cls,
        game: Game,
        rules: object,
        sides: Sequence[Sequence[AnyCharacter]],
        tactics: Sequence[Tactics] = (),
        clock: int = 0,
    ) -> "Matchup":
        require_size(sum(map(len, sides)))
        if len(sides) > MOST_SIDES:
            raise InvalidInputError(t("too-many-sides", most=MOST_SIDES))
        characters = {each.id: game.combat.withdrawn(each) for side in sides for each in side}
        world = game.combat.start(
            World(rules, characters, clock=clock), [[x.id for x in side] for side in sides]
        )
        return cls.in_progress(game, world, tactics)

    def interned(self) -> "Matchup":
        """The same, made of the values that this process's caches already know."""
        fighters = (
            replace(x, sheet=interned(x.sheet), vitals=interned(x.vitals), stance=interned(x.stance))
            for x in self.world.fighters
        )
        return replace(self, world=replace(self.world.put(*fighters), rules=_known_rules(self.world.rules)))

    @property
    def game(self) -> Game:
        return find_game(self.game_id)

    def starts(self) -> list["Matchup"]:
        """Fights take these in turn. Targets are picked from the top, so each gets to be listed first."""
        standing = self.game.combat.standing(self.world)
        sides = {each.stance.side for each in standing}
        queues = [
            [each for each in standing if each.stance.side == side]
            for side in sides
            if all(self.tactics[other] is not Tactics.PLAIN for other in sides - {side})
        ]
        return [replace(self, world=_rotated(self.world, queues, by)) for by in range(lcm(*map(len, queues)))]

    def opened(self, play: Play) -> AnyWorld:
        """After the opening, and what tactics do before the first round."""
        game, world = self.game, self.world
        if self.opening:
            actor, rule = world[self.opening.actor], game.actions[self.opening.action].rule
            world = game.combat.end_turn(play, rule(play, world, actor, **self.opening.values), actor)
        return game.combat.prepared(play, world, world.characters)


@lru_cache(maxsize=64)
def _known_rules(rules: Hashable) -> Hashable:
    """Apart from `interned`, where a long forecast would push them out: they are slow to compare."""
    return rules


def _rotated(world: AnyWorld, queues: Sequence[Sequence[AnyCharacter]], by: int) -> AnyWorld:
    """Each queue keeps its places in the list, but starts further along."""
    successors = {
        each.id: queue[(place + by) % len(queue)] for queue in queues for place, each in enumerate(queue)
    }
    listed = (successors.get(id, each) for id, each in world.characters.items())
    return replace(world, characters={each.id: each for each in listed})


def require_size(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise InvalidInputError(t("too-many-fighters", count=fighters, most=MOST_FIGHTERS))
