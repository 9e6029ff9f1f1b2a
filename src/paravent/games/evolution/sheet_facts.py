"""What the printed sheet works out from the stored one."""

from paravent.games.evolution.character import Character, World
from paravent.games.evolution.health import Health, health


def describe(world: World, character: Character) -> Health:
    return health(world.rules, character)
