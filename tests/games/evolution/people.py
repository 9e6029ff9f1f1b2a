"""Working copies of Evolution's characters."""

from paravent.engine import World


def scene_of(game, *characters, rules=None):
    return game.thaw(World(rules or game.rules_type()).put(*characters))


def alone(game, sheet, vitals=None, rules=None):
    """A scene, and its one character."""
    scene = scene_of(game, game.character("sam", sheet, vitals), rules=rules)
    return scene, scene["sam"]
