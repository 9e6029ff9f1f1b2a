"""A roll of a skill outside the exchange of blows."""

from paravent.engine import CRITICAL_FAILURE, Play, Result
from paravent.games.virrouge.checks.mishap import mishap
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.growth.learning import grow
from paravent.games.virrouge.growth.skills import Ability


def attempt(
    play: Play,
    scene: Scene,
    actor: Person,
    purpose: str,
    skill: Ability,
    roll: PercentileCheck,
    against: Person | None = None,
) -> Result:
    """Any roll of a skill but an attack or a defence, with what its criticals bring."""
    actor.setback = 0
    result = play.roll(actor, purpose, roll, against)
    grow(play, actor, skill, result)
    if result.outcome is CRITICAL_FAILURE:
        mishap(play, scene, actor)
    return result
