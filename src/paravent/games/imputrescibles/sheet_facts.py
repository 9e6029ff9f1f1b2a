"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.imputrescibles.character import RANK_FIELDS, Character, Characteristic, World
from paravent.games.imputrescibles.health import Stage, stage


@dataclass(frozen=True)
class StageRow:
    stage: Stage
    boxes: range
    """Each box by the number of wounds that fills it."""
    penalty: int
    current: bool


@dataclass(frozen=True)
class SheetFacts:
    characteristics: dict[Characteristic, str]
    stages: list[StageRow]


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
    return SheetFacts(RANK_FIELDS, rows)
