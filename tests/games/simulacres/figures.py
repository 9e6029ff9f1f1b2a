from paravent.engine import World
from paravent.games.simulacres import SIMULACRES


def scene_of(sheet, vitals=None, **options):
    """A scene, and the one character in it."""
    character = SIMULACRES.character("ada", sheet, vitals)
    scene = SIMULACRES.thaw(World(SIMULACRES.house_rules(options), {"ada": character}))
    return scene, scene["ada"]


def alone(sheet, vitals=None):
    return scene_of(sheet, vitals)[1]
