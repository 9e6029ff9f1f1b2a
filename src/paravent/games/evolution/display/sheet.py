"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.engine import Modifier
from paravent.games.evolution.character import Experience, Rift, Sheet, Skill
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import quality_of, usual_trial
from paravent.games.evolution.checks.training import usual_characteristic
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight.formulas import Style
from paravent.games.evolution.fighter import Arm, Person
from paravent.games.evolution.gear import arms, trade
from paravent.games.evolution.gear.catalogue import Weapon
from paravent.games.evolution.gear.wealth import means
from paravent.games.evolution.growth.experience import can_improve
from paravent.games.evolution.health.levels import Health
from paravent.games.evolution.skills import SkillName, read_name
from paravent.games.evolution.special.floating import to_spare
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


def describe(person: Person) -> Facts:
    rules, sheet = person.rules, person.sheet
    skills = sorted(sheet.skills, key=lambda skill: (-skill.score, fold(skill.name)))
    apart = (note for note in sheet.noted() if note.points and not _has_a_row(sheet, note))
    return Facts(
        characteristics=[_characteristic(person, each) for each in Characteristic],
        points_to_spare=to_spare(person),
        points_lent=person.condition().lent(),
        skills=[_skill(person, skill) for skill in skills],
        rifts=[_skill(person, rift) for rift in sheet.rifts],
        health=Health(person.level),
        hit_points=person.build.hit_points,
        track=[_health_row(person, level) for level in Health],
        conditions=_conditions(person),
        actions=person.build.speed,
        melee=_defence(person, melee=True),
        ranged=_defence(person, melee=False),
        armour=arms.armour(rules, sheet),
        weapons=[_weapon(person, arm) for arm in person.build.arms],
        other_experience=[(read_name(note.parameter).label, note.points) for note in apart],
        unspent_experience=sheet.unspent(),
        can_improve=can_improve(person),
        wealth=t("wealth-level", level=sheet.wealth, name=t.term(means(rules, sheet.wealth).name)),
        holds_gear=bool(trade.held(rules, sheet)),
        is_a_hero=not person.is_npc,
    )


def _conditions(person: Person) -> list[Text]:
    if not person.is_critical():
        return []
    bleeding = t("tag-stabilised" if person.stabilised else "tag-bleeding")
    return [t("field-unconscious"), bleeding] if person.unconscious else [bleeding]


def _defence(person: Person, melee: bool) -> DefenceRow:
    return DefenceRow(person.passive_defence(melee).value, person.active_defence(melee).check.notation())


def _weapon(person: Person, arm: Arm) -> WeaponRow:
    trial = person.attack_with(arm, Style()).trial.after_opening(person.opening)
    return WeaponRow(arm.row, arms.carried(person.rules, person.sheet).count(arm.row), trial.check.notation())


def _characteristic(person: Person, which: Characteristic) -> CharacteristicRow:
    quality = quality_of(person.sheet, which)
    return CharacteristicRow(
        characteristic=which,
        own=person.sheet.scores[which],
        current=person.score(which),
        quality=quality.source if quality else None,
        quality_worth=edition(person.rules).quality_worth(quality.value) if quality else None,
        experience=person.sheet.points_beside(which),
    )


def _skill(person: Person, skill: Skill | Rift) -> SkillRow:
    sheet, name = person.sheet, skill.name
    used = usual_characteristic(person.rules, sheet, name)
    roll = usual_trial(person.condition(), used, name, None).check.notation()
    return SkillRow(name, read_name(name), skill.score, used, roll, sheet.points_beside(name))


def _health_row(person: Person, level: Health) -> HealthRow:
    begins = person.build.thresholds
    if level is Health.DEAD:
        return HealthRow(level, range(begins[level], begins[level] + 1), None)
    dice = level.penalty(person.rules).value
    penalty = edition(person.rules).dice_worth(dice) if dice else None
    return HealthRow(level, range(begins[level], begins[level + 1]), penalty)


def _has_a_row(sheet: Sheet, note: Experience) -> bool:
    names = (*Characteristic, *(skill.name for skill in sheet.skills), *(rift.name for rift in sheet.rifts))
    return any(map(note.is_beside, names))
