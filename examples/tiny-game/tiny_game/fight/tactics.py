"""How a fighter plays itself."""

from paravent.engine import Play, Scene, Tactics, target_for
from tiny_game.fight.attack import attack
from tiny_game.fighter import Hero


def take_turn(play: Play, scene: Scene[Hero], hero: Hero, tactics: Tactics) -> None:
    if foe := target_for(scene, hero, tactics):
        attack(play, scene, hero, target=foe.id)
    else:
        hero.act()
