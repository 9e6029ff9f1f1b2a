"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.imputrescibles.character import RANK_FIELDS, Characteristic
from paravent.games.imputrescibles.fighter import Person, Scene, actions_for
from paravent.games.imputrescibles.gear.catalogue import Weapon
from paravent.games.imputrescibles.growth.experience import PURCHASES
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.words import t
from paravent.language import Text


@dataclass(frozen=True)
class StageRow:
    label: Text
    boxes: range
    """Each box by the number of wounds that fills it."""
    penalty: int
    current: bool


@dataclass(frozen=True)
class WeaponRow:
    label: Text
    weapon: Weapon | None
    """`None` for a name that the table's weapons lack."""
    shots_left: int = 0
    in_hand: bool = False


@dataclass(frozen=True)
class SheetFacts:
    characteristics: dict[Characteristic, str]
    stages: list[StageRow]
    weapons: list[WeaponRow]
    actions: int
    purchases: list[str]
    """The actions that its experience can pay for now."""


def _weapon_rows(person: Person) -> list[WeaponRow]:
    arms = (*person.build.carried, person.build.fists)
    known = [WeaponRow(arm.label, arm.row, person.shots_left(arm), arm.name == person.drawn) for arm in arms]
    return known + [
        WeaponRow(t.term(x.name), None) for x in person.sheet.weapons if not person.rules.weapon(x.name)
    ]


def describe(scene: Scene, person: Person) -> SheetFacts:
    width = person.build.constitution
    rows = [
        StageRow(
            stage.label_of(person.sheet),
            boxes=range(stage * width + 1, (stage + 1) * width + 1),
            penalty=stage.penalty_of(scene.rules, person.sheet),
            current=stage is person.stage(),
        )
        for stage in Stage
        if stage is not Stage.DEAD
    ]
    purchases = [action.id for action in PURCHASES if action.offers(scene, person)]
    return SheetFacts(RANK_FIELDS, rows, _weapon_rows(person), actions_for(person.build.agility), purchases)
