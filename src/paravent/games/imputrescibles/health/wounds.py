"""The five stages that wound boxes make, and what those cost."""

from enum import IntEnum

from paravent.engine import Severity
from paravent.games.imputrescibles.character import Sheet
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import Text, slug


class Stage(IntEnum):
    HEALTHY = 0
    BRUISED = 1
    WOUNDED = 2
    BADLY_WOUNDED = 3
    DYING = 4
    DEAD = 5

    @property
    def label(self) -> Text:
        return t(f"stage-{slug(self.name)}")

    def label_of(self, sheet: Sheet) -> Text:
        return t(f"decay-{slug(self.name)}") if sheet.undead else self.label

    @property
    def severity(self) -> Severity:
        return (Severity.WELL, Severity.HURT, Severity.HURT, Severity.GRAVE, Severity.GRAVE, Severity.DEAD)[
            self
        ]

    def penalty(self, rules: HouseRules) -> int:
        return (0, 0, rules.wounded_penalty, rules.badly_wounded_penalty, *[rules.dying_penalty] * 2)[self]

    def penalty_of(self, rules: HouseRules, sheet: Sheet) -> int:
        return 0 if sheet.undead else self.penalty(rules)
