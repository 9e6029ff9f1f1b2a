"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.evolution import floating
from paravent.games.evolution.character import Character, Experience, Rift, Skill, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import attempt_of, quality_is_usual, quality_of
from paravent.games.evolution.edition import edition
from paravent.games.evolution.experience import is_beside, noted, points_beside
from paravent.games.evolution.health import Health, health, hit_points, thresholds
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import SkillName, read_name
from paravent.games.evolution.training import usual_characteristic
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
class Facts:
    characteristics: list[CharacteristicRow]
    points_to_spare: int
    points_lent: int
    skills: list[SkillRow]
    rifts: list[SkillRow]
    health: Health
    hit_points: int
    track: list[HealthRow]
    other_experience: list[tuple[Text, int]]
    """Noted beside skills that the character has yet to learn."""


def describe(world: World, character: Character) -> Facts:
    rules, sheet = world.rules, character.sheet
    skills = sorted(sheet.skills, key=lambda skill: (-skill.score, fold(skill.name)))
    return Facts(
        characteristics=[_characteristic(rules, character, each) for each in Characteristic],
        points_to_spare=floating.to_spare(rules, character),
        points_lent=floating.lent(character),
        skills=[_skill(rules, character, skill) for skill in skills],
        rifts=[_skill(rules, character, rift) for rift in sheet.rifts],
        health=health(rules, character),
        hit_points=hit_points(rules, sheet),
        track=[_health_row(rules, character, level) for level in Health],
        other_experience=[
            (read_name(note.parameter).label, note.points)
            for note in noted(sheet)
            if note.points and not _has_a_row(character, note)
        ],
    )


def _characteristic(rules: HouseRules, character: Character, which: Characteristic) -> CharacteristicRow:
    quality = quality_of(character, which)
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
    used = usual_characteristic(sheet, name)
    quality = quality_is_usual(rules, sheet, used, name)
    roll = edition(rules).notation(attempt_of(rules, character, used, name, target=None, quality=quality))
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
