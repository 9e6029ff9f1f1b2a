"""The powers that were declared for a passe d'armes."""

from paravent.engine import Play
from paravent.games.simulacres.character import Intent
from paravent.games.simulacres.fighter import Figure, Scene

Declared = list[tuple[Figure, Intent]]


def declared_powers(scene: Scene) -> Declared:
    return [(x, x.order.intent) for x in scene.standing() if x.can_act and x.order and x.order.intent]


def release(play: Play, scene: Scene, users: Declared) -> None:
    """Like the blows, they all go off, whatever the others do to their users."""
    casting = scene.game.casting
    knacks = [(user, user.repertoire.power(intent.power), intent) for user, intent in users]
    for user, knack, intent in [each for each in knacks if each[1] and casting.is_ready(each[0], each[1])]:
        targets = [scene[each] for each in intent.targets if each in scene.characters]
        casting.fire(play, user, knack, targets)
