"""How a fighter plays itself."""

from typing import Final

from paravent.engine import PLAIN, Play, Tactics, target_for
from paravent.games.evolution.fight.attack import Blow, attack
from paravent.games.evolution.fight.formulas import Style
from paravent.games.evolution.fight.turns import create_opening
from paravent.games.evolution.fighter import Person, Scene

_CALMLY: Final = Style()
_IN_A_RAGE: Final = Style(rage=True)


def play_turn(play: Play, scene: Scene, person: Person, tactics: Tactics) -> None:
    """A sensible fighter rages once no foe has an action left to punish it with."""
    foe = target_for(scene, person, tactics)
    if foe is None:
        create_opening(play, scene, person)
        return
    rages = tactics is not PLAIN and not (foe.actions > 0 or scene.is_threatened(person))
    way = person.attack_with(person.in_hand(), _IN_A_RAGE if rages else _CALMLY)
    attack(play, scene, person, Blow(way, foe), None, False)
