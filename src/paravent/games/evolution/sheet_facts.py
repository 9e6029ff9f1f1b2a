"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.engine import Modifier
from paravent.games.evolution import advancement, arms, equipment, floating
from paravent.games.evolution.character import Character, Experience, Rift, Skill, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import attempt_of, quality_is_usual, quality_of
from paravent.games.evolution.condition import condition
from paravent.games.evolution.edition import edition
from paravent.games.evolution.experience import is_beside, noted, points_beside
from paravent.games.evolution.fight.attack import Style, attack_trial
from paravent.games.evolution.fight.defence import active_defence, passive_defence
from paravent.games.evolution.gear import Weapon
from paravent.games.evolution.health import Health, health, hit_points, is_bleeding, is_conscious, thresholds
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import SkillName, read_name
from paravent.games.evolution.training import usual_characteristic
from paravent.games.evolution.wealth import means
from paravent.games.evolution.words import t
from paravent.language import Text, fold


@dataclass(frozen=True)
class CharacteristicRow:
    characteristic: Characteristic
    own: int
    current: int
    """With floating points."""
    quality: Text | None
    quality_worth: Text | None
    experience: int


@dataclass(frozen=True)
class SkillRow:
    """A skill or a Déchirure, with the roll that its check opens on."""

    name: str
    parts: SkillName
    score: int
    characteristic: Characteristic
    roll: Text
    experience: int


@dataclass(frozen=True)
class HealthRow:
    level: Health
    damage: range
    """Empty where a Vigueur of 1 leaves the level no room."""
    penalty: Text | None


@dataclass(frozen=True)
class DefenceRow:
    passive: int
    active: Text


@dataclass(frozen=True)
class WeaponRow:
    weapon: Weapon
    count: int
    """0 for bare hands."""
    roll: Text


@dataclass(frozen=True)
class Facts:
    characteristics: list[CharacteristicRow]
    points_to_spare: int
    points_lent: int
    skills: list[SkillRow]
    rifts: list[SkillRow]
    health: Health
    hit_points: int
    track: list[HealthRow]
    conditions: list[Text]
    actions: int
    melee: DefenceRow
    ranged: DefenceRow
    armour: tuple[Modifier, ...]
    weapons: list[WeaponRow]
    other_experience: list[tuple[Text, int]]
    """Noted beside skills that the character has yet to learn."""
    unspent_experience: int
    can_improve: bool
    wealth: Text
    holds_gear: bool
    is_a_hero: bool


def describe(world: World, character: Character) -> Facts:
    rules, sheet = world.rules, character.sheet
    skills = sorted(sheet.skills, key=lambda skill: (-skill.score, fold(skill.name)))
    return Facts(
        characteristics=[_characteristic(rules, character, each) for each in Characteristic],
        points_to_spare=floating.to_spare(rules, character),
        points_lent=floating.lent(sheet, character.vitals.floating),
        skills=[_skill(rules, character, skill) for skill in skills],
        rifts=[_skill(rules, character, rift) for rift in sheet.rifts],
        health=health(rules, character),
        hit_points=hit_points(rules, sheet),
        track=[_health_row(rules, character, level) for level in Health],
        conditions=_conditions(rules, character),
        actions=arms.speed(sheet),
        melee=_defence(rules, character, melee=True),
        ranged=_defence(rules, character, melee=False),
        armour=arms.armour(rules, sheet),
        weapons=[_weapon(rules, character, weapon) for weapon in arms.arsenal(rules, sheet)],
        other_experience=[
            (read_name(note.parameter).label, note.points)
            for note in noted(sheet)
            if note.points and not _has_a_row(character, note)
        ],
        unspent_experience=advancement.unspent(sheet),
        can_improve=advancement.can_improve(world, character),
        wealth=t("wealth-level", level=sheet.wealth, name=t.term(means(rules, sheet.wealth).name)),
        holds_gear=bool(equipment.held(rules, sheet)),
        is_a_hero=character.id not in world.foes,
    )


def _conditions(rules: HouseRules, character: Character) -> list[Text]:
    if not health(rules, character).is_critical:
        return []
    bleeding = t("tag-bleeding" if is_bleeding(rules, character) else "tag-stabilised")
    return [bleeding] if is_conscious(rules, character) else [t("field-unconscious"), bleeding]


def _defence(rules: HouseRules, character: Character, melee: bool) -> DefenceRow:
    active = active_defence(rules, character, melee)
    passive = passive_defence(rules, character, melee).value
    return DefenceRow(passive, edition(rules).notation(active.attempt, active.modifiers))


def _weapon(rules: HouseRules, character: Character, weapon: Weapon) -> WeaponRow:
    trial = attack_trial(condition(rules, character), weapon, Style(), character.stance.opening)
    count = arms.carried(rules, character.sheet).count(weapon)
    return WeaponRow(weapon, count, edition(rules).notation(trial.attempt))


def _characteristic(rules: HouseRules, character: Character, which: Characteristic) -> CharacteristicRow:
    quality = quality_of(character.sheet, which)
    return CharacteristicRow(
        characteristic=which,
        own=character.sheet.scores[which],
        current=floating.current_score(character, which),
        quality=quality.source if quality else None,
        quality_worth=edition(rules).quality_worth(quality.value) if quality else None,
        experience=points_beside(character.sheet, which),
    )


def _skill(rules: HouseRules, character: Character, skill: Skill | Rift) -> SkillRow:
    sheet, name = character.sheet, skill.name
    used = usual_characteristic(rules, sheet, name)
    quality = quality_is_usual(rules, sheet, used, name)
    attempt = attempt_of(condition(rules, character), used, name, target=None, quality=quality)
    roll = edition(rules).notation(attempt)
    return SkillRow(name, read_name(name), skill.score, used, roll, points_beside(sheet, name))


def _health_row(rules: HouseRules, character: Character, level: Health) -> HealthRow:
    begins = thresholds(rules, character.sheet)
    if level is Health.DEAD:
        return HealthRow(level, range(begins[level], begins[level] + 1), None)
    dice = level.penalty(rules).value
    penalty = edition(rules).dice_worth(dice) if dice else None
    return HealthRow(level, range(begins[level], begins[level + 1]), penalty)


def _has_a_row(character: Character, note: Experience) -> bool:
    sheet = character.sheet
    names = (*Characteristic, *(skill.name for skill in sheet.skills), *(rift.name for rift in sheet.rifts))
    return any(is_beside(note, name) for name in names)
