"""What the printed sheet works out from the stored one."""

from paravent.engine import Facts
from paravent.games.imputrescibles.character import RANK_FIELDS
from paravent.games.imputrescibles.fighter import Arm, Person, Scene, actions_for
from paravent.games.imputrescibles.growth.experience import PURCHASES
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.words import t


def describe(scene: Scene, person: Person) -> Facts:
    known = [_weapon(person, arm) for arm in (*person.build.carried, person.build.fists)]
    unlisted = (t.term(each.name) for each in person.sheet.weapons if not person.rules.weapon(each.name))
    return Facts(
        characteristics=RANK_FIELDS,
        stages=[_stage(person, stage) for stage in Stage if stage is not Stage.DEAD],
        weapons=known + [Facts(label=x, weapon=None, shots_left=0, in_hand=False) for x in unlisted],
        actions=actions_for(person.build.agility),
        purchases=[action.id for action in PURCHASES if action.offers(scene, person)],
    )


def _stage(person: Person, stage: Stage) -> Facts:
    """Each box goes by the number of wounds that fills it."""
    width = person.build.constitution
    return Facts(
        label=stage.label_of(person.sheet),
        boxes=range(stage * width + 1, (stage + 1) * width + 1),
        penalty=stage.penalty_of(person.rules, person.sheet),
        current=stage is person.stage(),
    )


def _weapon(person: Person, arm: Arm) -> Facts:
    is_drawn = arm.name == person.drawn
    return Facts(label=arm.label, weapon=arm.row, shots_left=person.shots_left(arm), in_hand=is_drawn)
