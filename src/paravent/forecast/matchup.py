"""A fight to be forecast, and how it moves on when nobody is at the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import lcm

from paravent.engine import Game, Id, Play, Tactics, Values
from paravent.engine.places.layout import NOWHERE, Layout
from paravent.engine.registry import find_game
from paravent.engine.world.frozen import MOST_SIDES, AnyCharacter, World
from paravent.engine.world.scene import AnyScene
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
    world: World
    """Its fighters alone, with nobody hidden."""
    tactics: tuple[Tactics, ...]
    """One for each side."""
    opening: Move | None = None
    """Made first, whatever the tactics say."""

    @classmethod
    def in_progress(cls, game: Game, world: World, tactics: Sequence[Tactics] = ()) -> "Matchup":
        if not game.has_forecasts:
            raise InvalidInputError(t("no-forecasts", game=game.title))
        fighters = {fighter.id: fighter for fighter in world.fighters}
        require_size(len(fighters))
        if game.reading(world).is_decided():
            raise InvalidInputError(t("needs-two-sides"))
        sides = 1 + max(fighter.stance.side for fighter in fighters.values())
        padded = (*tactics, *[Tactics.SENSIBLE] * sides)[:sides]
        return cls(
            game.id, replace(world, characters=fighters, unseen=frozenset(), watched=frozenset()), padded
        )

    @classmethod
    def between(
        cls,
        game: Game,
        rules: object,
        sides: Sequence[Sequence[AnyCharacter]],
        tactics: Sequence[Tactics] = (),
        clock: int = 0,
        layout: Layout = NOWHERE,
    ) -> "Matchup":
        require_size(sum(map(len, sides)))
        if len(sides) > MOST_SIDES:
            raise InvalidInputError(t("too-many-sides", most=MOST_SIDES))
        world = World(rules, {each.id: each for side in sides for each in side}, clock=clock, layout=layout)
        world = game.changed(
            world, lambda scene: game.combat.start(scene, [[x.id for x in side] for side in sides])
        )
        return cls.in_progress(game, world, tactics)

    @cached_property
    def game(self) -> Game:
        return find_game(self.game_id)

    @property
    def last_round(self) -> int:
        return max(self.world.round or 0, 1) + MOST_ROUNDS - 1

    def starts(self) -> list[World]:
        """Fights take these in turn. Targets are picked from the top, so each gets to be listed first."""
        world = _sharing_sheets(self.world)
        standing = [world[each.id] for each in self.game.reading(world).standing()]
        sides = {each.stance.side for each in standing}
        queues = [
            [each for each in standing if each.stance.side == side]
            for side in sides
            if all(self.tactics[other] is not Tactics.PLAIN for other in sides - {side})
        ]
        return [_rotated(world, queues, by) for by in range(lcm(*map(len, queues)))]

    def scene(self, start: World) -> AnyScene:
        """Each fighter's dice go by its position on its side, which one more foe does not change."""
        scene, arrived = self.game.thaw(start), Counter[int]()
        for fighter in self.world.fighters:
            side = fighter.stance.side
            scene[fighter.id].dice_stream = arrived[side] * MOST_SIDES + side
            arrived[side] += 1
        return scene

    def open(self, play: Play, scene: AnyScene) -> None:
        """The opening, and what tactics do before the first round."""
        game = self.game
        if self.opening:
            actor = scene[self.opening.actor]
            lap, actions = actor.lap, actor.actions
            game.actions[self.opening.action].rule(play, scene, actor, **self.opening.values)
            game.combat.end_turn(play, actor, lap, actions)
        game.combat.get_ready(play, scene, scene.characters)


def _sharing_sheets(world: World) -> World:
    """Fighters of a kind then prepare their checks once for all."""
    sheets: dict[object, object] = {}
    return world.put(*(replace(x, sheet=sheets.setdefault(x.sheet, x.sheet)) for x in world.fighters))


def _rotated(world: World, queues: Sequence[Sequence[AnyCharacter]], by: int) -> World:
    """Each queue keeps its places in the list, but starts further along."""
    successors = {
        each.id: queue[(place + by) % len(queue)] for queue in queues for place, each in enumerate(queue)
    }
    listed = (successors.get(id, each) for id, each in world.characters.items())
    return replace(world, characters={each.id: each for each in listed})


def require_size(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise InvalidInputError(t("too-many-fighters", count=fighters, most=MOST_FIGHTERS))
