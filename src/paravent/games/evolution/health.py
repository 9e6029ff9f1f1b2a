"""The six levels of health, on either scale, and the dice that they cost."""

from enum import IntEnum

from paravent.engine import Modifier, Severity, nonzero
from paravent.games.evolution.character import Character, Sheet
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
        return (Severity.WELL, Severity.HURT, Severity.GRAVE, Severity.DOWN, Severity.DOWN, Severity.DEAD)[
            self
        ]

    @property
    def is_critical(self) -> bool:
        """Alive, but past healing without help."""
        return Health.KNOCKED_OUT <= self < Health.DEAD

    def penalty(self, rules: HouseRules) -> Modifier:
        """In dice rolled."""
        if self >= Health.KNOCKED_OUT:
            return Modifier(rules.knock_out_dice, self.label, "knock-out")
        return Modifier((0, -1, -2)[self], self.label, "health")


def thresholds(rules: HouseRules, sheet: Sheet) -> tuple[int, ...]:
    """The damage at which each level begins. Floating points change none."""
    step = sheet.scores.vigueur * (2 if rules.health_scale is HealthScale.LONG else 1)
    return (0, 2 * step + 1, 3 * step, 4 * step, 5 * step + 1, 5 * step + 6)


def hit_points(rules: HouseRules, sheet: Sheet) -> int:
    return thresholds(rules, sheet)[Health.DEAD]


def health(rules: HouseRules, character: Character) -> Health:
    begins = thresholds(rules, character.sheet)
    return max(level for level in Health if character.vitals.damage >= begins[level])


def is_conscious(rules: HouseRules, character: Character) -> bool:
    level = health(rules, character)
    return level < Health.KNOCKED_OUT or (level.is_critical and not character.vitals.unconscious)


def is_bleeding(rules: HouseRules, character: Character) -> bool:
    return health(rules, character).is_critical and not character.vitals.stabilised


def with_damage(rules: HouseRules, character: Character, damage: int) -> Character:
    """Whoever is neither Knock out nor Grièvement blessé has no use for what goes with those levels."""
    character = character.with_vitals(damage=min(max(damage, 0), hit_points(rules, character.sheet)))
    if health(rules, character).is_critical:
        return character
    return character.with_vitals(unconscious=False, stabilised=False, first_aid=0, bleeding=0)


def wound_dice(rules: HouseRules, character: Character) -> tuple[Modifier, ...]:
    return nonzero(health(rules, character).penalty(rules))
