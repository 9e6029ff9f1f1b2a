"""The six levels of health, on either scale, and the dice that they cost."""

from enum import IntEnum
from functools import cached_property

from paravent.engine import Modifier, Play, Severity
from paravent.engine.world.hashing import changed, remembered
from paravent.games.evolution.character import Character, Sheet, Vitals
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

    @cached_property
    def label(self) -> Text:
        return t(f"health-{slug(self.name)}")

    @property
    def severity(self) -> Severity:
        return (Severity.WELL, Severity.HURT, Severity.GRAVE, Severity.DOWN, Severity.DOWN, Severity.DEAD)[
            self
        ]

    @cached_property
    def is_critical(self) -> bool:
        """Alive, but past healing without help."""
        return Health.KNOCKED_OUT <= self < Health.DEAD

    def penalty(self, rules: HouseRules) -> Modifier:
        """In dice rolled."""
        if self >= Health.KNOCKED_OUT:
            return Modifier(rules.knock_out_dice, self.label, "knock-out")
        return Modifier((0, -1, -2)[self], self.label, "health")


_DEAD = Health.DEAD
_KNOCK_OUT_STEPS = 4


def thresholds(rules: HouseRules, sheet: Sheet) -> tuple[int, ...]:
    """The damage at which each level begins. Floating points change none."""
    return _thresholds(rules.health_scale, sheet.scores.vigueur)


def _thresholds(scale: HealthScale, vigueur: int) -> tuple[int, ...]:
    step = vigueur * (2 if scale is HealthScale.LONG else 1)
    return (0, 2 * step + 1, 3 * step, _KNOCK_OUT_STEPS * step, 5 * step + 1, 5 * step + 6)


def hit_points(rules: HouseRules, sheet: Sheet) -> int:
    return thresholds(rules, sheet)[Health.DEAD]


def hit_points_left(rules: HouseRules, character: Character) -> int:
    return hit_points(rules, character.sheet) - character.vitals.damage


@remembered
def _level(scale: HealthScale, vigueur: int, damage: int) -> Health:
    begins = _thresholds(scale, vigueur)
    return max(level for level in Health if damage >= begins[level])


def health_at(rules: HouseRules, sheet: Sheet, damage: int) -> Health:
    return _level(rules.health_scale, sheet.scores.vigueur, damage)


def health(rules: HouseRules, character: Character) -> Health:
    return _level(rules.health_scale, character.sheet.scores.vigueur, character.vitals.damage)


def is_conscious(rules: HouseRules, character: Character) -> bool:
    vitals, vigueur = character.vitals, character.sheet.scores.vigueur
    if vitals.damage < _KNOCK_OUT_STEPS * vigueur:  # Too little on either scale.
        return True
    level = _level(rules.health_scale, vigueur, vitals.damage)
    return not vitals.unconscious if level.is_critical else level is not _DEAD


def require_conscious(play: Play, rules: HouseRules, actor: Character) -> None:
    if health(rules, actor) is _DEAD:
        play.require(False, "health", "is-dead", who=actor)
    else:
        play.require(is_conscious(rules, actor), "consciousness", "is-unconscious", who=actor)


def is_bleeding(rules: HouseRules, character: Character) -> bool:
    return health(rules, character).is_critical and not character.vitals.stabilised


@remembered
def at_damage(rules: HouseRules, sheet: Sheet, vitals: Vitals, damage: int) -> Vitals:
    """Whoever is neither Knock out nor Grièvement blessé has no use for what goes with those levels."""
    # A Vigueur that was lowered can leave more damage than there are PV.
    most = max(hit_points(rules, sheet), vitals.damage)
    after: Vitals = changed(vitals, damage=min(max(damage, 0), most))
    if not health_at(rules, sheet, after.damage).is_critical:
        after = changed(after, unconscious=False, stabilised=False, first_aid=0, bleeding=0)
    return after


def with_damage(rules: HouseRules, character: Character, damage: int) -> Character:
    return character.having(vitals=at_damage(rules, character.sheet, character.vitals, damage))
