"""The powers that were declared for a passe d'armes."""

from dataclasses import replace

from paravent.engine import Open, Play, close_action, reaches
from paravent.games.simulacres.character import Intent
from paravent.games.simulacres.fighter import Figure, Scene

Declared = list[tuple[Figure, Intent]]


def declared_powers(scene: Scene) -> Declared:
    """But for spells, which come last."""
    able = (each for each in scene.standing() if each.can_act and not each.spell_under_way())
    return [(each, each.order.intent) for each in able if each.order and each.order.intent]


def release(play: Play, scene: Scene, users: Declared) -> None:
    """Like the blows, they all go off, whatever the others do to their users."""
    for user, intent in users:
        if knack := user.repertoire.power(intent.power):
            scene.game.casting.fire(play, user, knack, _targets(scene, user, intent))
            close_action(play, scene)


def concentrate(play: Play, scene: Scene) -> None:
    """Once the blows have landed, each spell is spoilt, or cast, or a passe nearer to it."""
    casters = [(each, each.spell_under_way(), each.can_act) for each in scene.everyone]
    due = []
    for caster, intent, is_free in casters:
        if intent is None or caster.order is None:
            continue
        order, caster.order, knack = caster.order, None, caster.repertoire.power(intent.power)
        if knack is None or caster.yielded:
            continue
        if intent.disturbed or not is_free:
            scene.game.casting.spoil(play, caster, knack, intent.weave)
        elif intent.passes > 1:
            play.note("casting-failure", "concentrates", who=caster, passes=Open(intent.passes - 1))
            caster.declare(order.with_intent(replace(intent, passes=intent.passes - 1)))
        else:
            due.append((caster, knack, intent))
    for caster, knack, intent in due:
        scene.game.casting.cast(play, caster, knack, _targets(scene, caster, intent), intent.weave)
        close_action(play, scene)


def _targets(scene: Scene, user: Figure, intent: Intent) -> list[Figure]:
    return [scene[x] for x in intent.targets if x in scene.characters and reaches(user, scene[x], True)]
