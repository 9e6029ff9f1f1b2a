"""A check from a sheet, what it is told, and the checks that a character gets in one tap."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import (
    CHECK,
    Field,
    Flag,
    Form,
    Number,
    Offer,
    Option,
    Pick,
    Play,
    Values,
    common,
    row_named,
)
from paravent.games.evolution.character import Sheet, Skill
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import Call, is_attack, quality_is_usual, quality_of
from paravent.games.evolution.checks.roll import Verdict
from paravent.games.evolution.checks.training import known_skills, skill_meant, training, usual_characteristic
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.growth.lessons import take_stock
from paravent.games.evolution.house_rules import HIGHEST_TARGET, HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.special import reserves
from paravent.games.evolution.words import t
from paravent.language import fold

MODIFIER = Number("modifier", common("modifier"), default=0, low=-100, high=100, advanced=True)
ROLL_BONUS = Number("roll_bonus", t("roll-bonus"), default=0, low=-20, high=20, advanced=True)
KEEP_BONUS = Number("keep_bonus", t("keep-bonus"), default=0, low=-10, high=10, advanced=True)
TARGETS = Option.for_numbers(9, 12, 15, 18, 24, 30)
MOST_SPENT = 30
FEWEST_FAVOURITES, MOST_FAVOURITES = 4, 6
EVERYDAY_SKILLS = ("Remarquer", "Discrétion", "Athlétisme/Sprint", "Répartie")
SELDOM_ROLLED = ("Anglais", "Français")


def check(
    play: Play,
    scene: Scene,
    actor: Person,
    *,
    skill: str | None,
    characteristic: str,
    target: int,
    quality: bool,
    hargne: bool,
    person: str | None,
    spend: int,
    confrontation: bool,
    modifier: int,
    roll_bonus: int = 0,
    keep_bonus: int = 0,
) -> tuple[Scene, Verdict]:
    actor.require_conscious(play)
    to_exceed = None if confrontation else target
    call = Call(skill, characteristic, to_exceed, quality, hargne, modifier, roll_bonus, keep_bonus)
    called = actor.called(call)
    trial, actor.opening = called.trial.after_opening(actor.opening), 0
    if spend:
        person = person or reserves.sole_person(actor)
        spent = reserves.spend(play, actor, person, spend, reserves.is_social(called.used, called.skill))
        trial = trial.amended(reserve=(spent,))

    verdict: Verdict = play.roll(actor, "check", trial.check)
    if called.trunk and called.trunk.wins_reserve and called.used in reserves.CHARMING and verdict.margin > 0:
        reserves.win(play, actor, called.trunk.name, person, verdict.margin)
    take_stock(play, actor, verdict, trial.parameters, actor.is_brisk)
    return scene, verdict


def check_form(scene: Scene, actor: Person | None, given: Values) -> Form:
    rules, sheet = scene.rules, actor.sheet if actor else Sheet()
    skill = skill_meant(rules, sheet, str(given.get("skill") or "").strip()) or None
    usual = usual_characteristic(rules, sheet, skill) if skill else None
    used = next((each for each in Characteristic if each == fold(str(given.get("characteristic")))), usual)
    characteristics = tuple(
        Option(each.value, each.label, str(actor.score(each)) if actor else None) for each in Characteristic
    )
    confronting = given.get("confrontation") is True
    # On a phone, what is left to decide comes first: the skill, in plain view, and then the rest.
    alone = actor is not None and not confronting
    settled = alone and used is not None
    skills = Pick(
        "skill",
        t("skill-or-none"),
        options=_skill_options(rules, actor, unfolded=alone and not settled),
        optional=True,
        open=True,
        clears=("characteristic", "quality", "spend"),
        rule="check",
    )
    return (
        *(() if settled else (skills,)),
        Pick(
            "characteristic",
            t("field-characteristic"),
            options=characteristics,
            default=usual,
            clears=("quality",),
            rule="scores",
        ),
        Number(
            "target",
            t("target"),
            default=rules.usual_target,
            low=0,
            high=HIGHEST_TARGET,
            shortcuts=TARGETS,
            advanced=confronting,
            rule="usual-target",
        ),
        _quality(rules, actor, used, skill),
        Flag("hargne", edition(rules).hargne_label, personal=True, rule="hargne"),
        *_reserve_fields(actor, used, skill),
        *((skills,) if settled else ()),
        Flag("confrontation", t("confrontation"), advanced=True, rule="confrontation"),
        *((ROLL_BONUS, KEEP_BONUS) if edition(rules).counts_dice else ()),
        MODIFIER,
    )


def _skill_options(rules: HouseRules, actor: Person | None, unfolded: bool) -> tuple[Option, ...]:
    if actor is None:
        return tuple(_all_skills(rules))
    own, others = actor.prepared(_skills_of)
    return *((replace(each, group=None) for each in own) if unfolded else own), *others


def _all_skills(rules: HouseRules) -> Iterator[Option]:
    for name in known_skills(rules):
        yield Option(name, read_name(name).label, group=t(f"family-{read_name(name).trunk.family}"))
    for rift in rules.offered(rules.rifts):
        yield Option(rift.name, t.term(rift.name), group=t("field-rifts"))


def _best_first(sheet: Sheet) -> list[Skill]:
    return sorted(sheet.skills, key=lambda skill: -skill.score)


def _skills_of(rules: HouseRules, sheet: Sheet) -> tuple[list[Option], list[Option]]:
    """Those of the sheet, and then all the others."""
    written = [(skill.name, t("field-skills")) for skill in _best_first(sheet)]
    written += [(rift.name, t("field-rifts")) for rift in sheet.rifts]
    fields = [str(read_name(skill.name).without_subject) for skill in sheet.skills]
    own: list[Option] = []
    others: list[Option] = []
    offered = set()
    for name, group in (*written, *((name, None) for name in (*fields, *known_skills(rules)))):
        if read_name(name).folded not in offered:
            offered.add(read_name(name).folded)
            score = training(rules, sheet, name).score
            fold_under = group or t("through-trunk" if score else "without-skill")
            option = Option(name, read_name(name).label, str(score) if score else None, fold_under)
            (own if group else others).append(option)
    return own, others


def _quality(rules: HouseRules, actor: Person | None, used: Characteristic | None, skill: str | None) -> Flag:
    quality = quality_of(actor.sheet, used) if actor and used else None
    if not (actor and used and quality):
        return Flag("quality", t("quality"), personal=True, advanced=actor is not None, rule="quality")
    label = t("named-quality", quality=quality.source, worth=edition(rules).quality_worth(quality.value))
    usual = quality_is_usual(rules, actor.sheet, used, skill)
    rule = "quality-attack" if is_attack(skill) else "quality"
    return Flag("quality", label, default=usual, personal=True, rule=rule)


def _reserve_fields(actor: Person | None, used: Characteristic | None, skill: str | None) -> list[Field]:
    """Always in the form, so that any sheet takes a group's values, but folded unless they can serve."""
    people = {fold(each.person): each.person for each in actor.reserves} if actor else {}
    options = tuple(
        Option(name, name, str(reserves.held_over(actor, name))) for name in people.values() if actor
    )
    can_spend = bool(people) and reserves.is_social(used, skill)
    can_win = skill is not None and read_name(skill).trunk.wins_reserve
    return [
        Pick(
            "person",
            t("field-person"),
            options=options,
            optional=True,
            open=True,
            personal=True,
            advanced=not (can_spend or can_win),
            rule="seduction",
        ),
        Number(
            "spend",
            t("spend"),
            default=0,
            low=0,
            high=MOST_SPENT,
            personal=True,
            advanced=not can_spend,
            rule="seduction-reserve",
        ),
    ]


def favourites(scene: Scene, actor: Person) -> list[Offer]:
    """Remarquer, the strongest Déchirure and the best skills, against the table's usual SD.

    A Déchirure that is used as a power has its own button already.
    """
    sheet = actor.sheet
    narrated = (
        x for x in sheet.rifts if not row_named(actor.repertoire.actions, scene.rules.power_of(x.name))
    )
    rifts = sorted(narrated, key=lambda rift: -rift.score)[:1]
    skills = [skill for skill in _best_first(sheet) if skill.score and skill.name not in SELDOM_ROLLED]
    own = _distinct([EVERYDAY_SKILLS[0], *(rift.name for rift in rifts), *(skill.name for skill in skills)])
    count = min(max(len(own), FEWEST_FAVOURITES), MOST_FAVOURITES)
    return [
        Offer(
            CHECK,
            read_name(name).label,
            {"skill": name},
            t(
                "favourite",
                characteristic=usual_characteristic(scene.rules, sheet, name).label,
                target=scene.rules.usual_target,
            ),
        )
        for name in _distinct([*own, *EVERYDAY_SKILLS])[:count]
    ]


def _distinct(names: list[str]) -> list[str]:
    return list({read_name(name).folded: name for name in names}.values())
