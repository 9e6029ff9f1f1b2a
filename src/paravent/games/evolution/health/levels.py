"""The six levels of health, on either scale, and the dice that they cost."""

from enum import IntEnum

from paravent.engine import Modifier, Severity
from paravent.games.evolution.character import Sheet
from paravent.games.evolution.house_rules import HealthScale, HouseRules
from paravent.games.evolution.words import t
from paravent.language import Text, slug


class Health(IntEnum):
    FIT = 0
    SHAKEN = 1
    WOUNDED = 2
    KNOCKED_OUT = 3
    GRAVELY_WOUNDED = 4
    DEAD = 5

    @property
    def label(self) -> Text:
        return t(f"health-{slug(self.name)}")

    @property
    def severity(self) -> Severity:
        """For someone whom it has laid low, if it can."""
        return (Severity.WELL, Severity.HURT, Severity.GRAVE, *[Severity.DOWN] * 2, Severity.DEAD)[self]

    def penalty(self, rules: HouseRules) -> Modifier:
        """In dice rolled."""
        if self >= Health.KNOCKED_OUT:
            return Modifier(rules.knock_out_dice, self.label, "knock-out")
        return Modifier((0, -1, -2)[self], self.label, "health")


def thresholds(rules: HouseRules, sheet: Sheet) -> list[int]:
    """The damage at which each level begins. Floating points change none."""
    step = sheet.scores.vigueur * (2 if rules.health_scale is HealthScale.LONG else 1)
    return [0, 2 * step + 1, 3 * step, 4 * step, 5 * step + 1, 5 * step + 6]
