"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.imputrescibles import advancement, arms
from paravent.games.imputrescibles.character import RANK_FIELDS, Character, Characteristic, World
from paravent.games.imputrescibles.health import Stage, stage
from paravent.games.imputrescibles.initiative import actions_per_turn
from paravent.games.imputrescibles.weapons import Weapon


@dataclass(frozen=True)
class StageRow:
    stage: Stage
    boxes: range
    """Each box by the number of wounds that fills it."""
    penalty: int
    current: bool


@dataclass(frozen=True)
class WeaponRow:
    name: str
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


def _weapon_rows(world: World, character: Character) -> list[WeaponRow]:
    rules = world.rules
    known = [
        WeaponRow(each.name, each, arms.shots_left(character, each), each.name == character.stance.drawn)
        for each in (*arms.carried(rules, character), arms.fists(rules))
    ]
    return known + [WeaponRow(x.name, None) for x in character.sheet.weapons if not rules.weapon(x.name)]


def describe(world: World, character: Character) -> SheetFacts:
    width = character.sheet.ranks.constitution
    rows = [
        StageRow(
            row,
            boxes=range(row * width + 1, (row + 1) * width + 1),
            penalty=0 if character.sheet.undead else row.penalty(world.rules),
            current=row is stage(character),
        )
        for row in Stage
        if row is not Stage.DEAD
    ]
    purchases = [each.action for each in advancement.purchases(world, character)]
    return SheetFacts(
        RANK_FIELDS, rows, _weapon_rows(world, character), actions_per_turn(world.rules, character), purchases
    )
