"""What the printed sheet works out from the stored one."""

from paravent.engine import Facts
from paravent.games.evolution.character import Experience, Rift, Sheet, Skill
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import quality_of, usual_trial
from paravent.games.evolution.checks.training import usual_characteristic
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight.formulas import Style
from paravent.games.evolution.fighter import Arm, Person, Scene
from paravent.games.evolution.gear import arms, trade
from paravent.games.evolution.gear.wealth import means
from paravent.games.evolution.growth.experience import can_improve
from paravent.games.evolution.health.levels import Health
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.special.floating import to_spare
from paravent.games.evolution.words import t
from paravent.language import Text, fold


def describe(scene: Scene, person: Person) -> Facts:
    rules, sheet = person.rules, person.sheet
    skills = sorted(sheet.skills, key=lambda skill: (-skill.score, fold(skill.name)))
    unlearnt = (note for note in sheet.noted() if note.points and not _has_a_row(sheet, note))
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
        other_experience=[(read_name(note.parameter).label, note.points) for note in unlearnt],
        unspent_experience=sheet.unspent(),
        can_improve=can_improve(person),
        wealth=t("wealth-level", level=sheet.wealth, name=t.term(means(rules, sheet.wealth).name)),
        holds_gear=bool(trade.held(rules, sheet)),
        is_a_hero=not person.is_npc,
    )


def _conditions(person: Person) -> list[Text]:
    if not person.is_critical:
        return []
    bleeding = t("tag-stabilised" if person.stabilised else "tag-bleeding")
    return [t("field-unconscious"), bleeding] if person.unconscious else [bleeding]


def _defence(person: Person, melee: bool) -> Facts:
    active = person.active_defence(melee).check.notation()
    return Facts(passive=person.passive_defence(melee).value, active=active)


def _weapon(person: Person, arm: Arm) -> Facts:
    """Bare hands have a count of 0."""
    trial = person.attack_with(arm, Style()).trial.after_opening(person.opening)
    count = arms.carried(person.rules, person.sheet).count(arm.row)
    return Facts(weapon=arm.row, count=count, roll=trial.check.notation())


def _characteristic(person: Person, which: Characteristic) -> Facts:
    quality = quality_of(person.sheet, which)
    return Facts(
        characteristic=which,
        own=person.sheet.scores[which],
        current=person.score(which),  # With floating points.
        quality=quality.source if quality else None,
        quality_worth=edition(person.rules).quality_worth(quality.value) if quality else None,
        experience=person.sheet.points_beside(which),
    )


def _skill(person: Person, skill: Skill | Rift) -> Facts:
    """With the roll that its check opens on."""
    used = usual_characteristic(person.rules, person.sheet, skill.name)
    return Facts(
        name=skill.name,
        parts=read_name(skill.name),
        score=skill.score,
        characteristic=used,
        roll=usual_trial(person.condition(), used, skill.name, None).check.notation(),
        experience=person.sheet.points_beside(skill.name),
    )


def _health_row(person: Person, level: Health) -> Facts:
    """Its range of damage is empty where a Vigueur of 1 leaves the level no room."""
    begins = person.build.thresholds
    if level is Health.DEAD:
        return Facts(level=level, damage=range(begins[level], begins[level] + 1), penalty=None)
    dice = level.penalty(person.rules).value
    penalty = edition(person.rules).dice_worth(dice) if dice else None
    return Facts(level=level, damage=range(begins[level], begins[level + 1]), penalty=penalty)


def _has_a_row(sheet: Sheet, note: Experience) -> bool:
    names = (*Characteristic, *(skill.name for skill in sheet.skills), *(rift.name for rift in sheet.rifts))
    return any(map(note.is_beside, names))
