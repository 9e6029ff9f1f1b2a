"""A check from a sheet, what it is told, and the checks that a character gets in one tap."""

from collections.abc import Iterable
from dataclasses import replace

from paravent.engine import CHECK, Flag, Form, Number, Offer, Option, Pick, Play, Result, Values
from paravent.games.virrouge.character import Mark, Skill
from paravent.games.virrouge.checks.attempt import attempt
from paravent.games.virrouge.checks.circumstances import situation
from paravent.games.virrouge.checks.formulas import skill_check, skill_names, skill_on, unowned_skills
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.words import t
from paravent.language import Signed, Text, fold

FEWEST_FAVOURITES, MOST_FAVOURITES = 4, 6


def _steps(*values: int) -> tuple[Option, ...]:
    return tuple(Option(value, t("signed", number=Signed(value)) if value else "0") for value in values)


INSIST = Flag("insist", t("insist"), personal=True, rule="automatic")
WITH_ITEMS = Flag("with_items", t("with-items"), default=True, rule="check")
CIRCUMSTANCES = Number(
    "modifier",
    t("circumstances"),
    default=0,
    low=-100,
    high=100,
    shortcuts=_steps(-20, -10, 0, 10, 20),
    rule="check",
)
ROLEPLAY = Number(
    "roleplay",
    t("roleplay"),
    default=0,
    low=-50,
    high=50,
    shortcuts=_steps(0, 5, 10),
    advanced=True,
    rule="check",
)


def check(
    play: Play,
    scene: Scene,
    actor: Person,
    *,
    skill: str,
    modifier: int,
    roleplay: int,
    with_items: bool,
    insist: bool,
) -> tuple[Scene, Result]:
    actor.require_conscious(play)
    ability = actor.ability(skill)
    roll = actor.check(ability, situation(modifier, roleplay), with_items=with_items, insist=insist)
    return scene, attempt(play, scene, actor, "check", ability, roll)


def skill_options(skills: Iterable[Skill]) -> tuple[Option, ...]:
    return tuple(Option(x.name, x.label, t(f"score-{x.mark}", score=x.score)) for x in skills)


def check_form(scene: Scene, actor: Person | None, given: Values) -> Form:
    """Both switches are always there, so that no value goes stale, but folded while they change nothing."""
    skill = Pick(
        "skill", t("skill"), options=_skills(scene, actor), open=True, alphabetical=True, rule="check"
    )
    with_items, insist = replace(WITH_ITEMS, advanced=True), replace(INSIST, advanced=True)
    if actor and (name := skill.filled_in(given)):
        skill = _folded_around(skill, name)
        if items := actor.sheet.items_for(name):
            bonuses = tuple(t("item-bonus", item=t.term(x.name), bonus=Signed(x.bonus)) for x in items)
            with_items = replace(WITH_ITEMS, label=t("with-these-items", items=bonuses))
        extra = situation(CIRCUMSTANCES.filled_in(given), ROLEPLAY.filled_in(given))
        chosen, is_helped = skill_on(scene.rules, actor.sheet, name), WITH_ITEMS.filled_in(given)
        roll = skill_check(scene.rules, actor.sheet, chosen, actor.setback, *extra, with_items=is_helped)
        if roll.may_skip_roll:
            insist = INSIST
    return skill, CIRCUMSTANCES, with_items, insist, ROLEPLAY


def _skills(scene: Scene, actor: Person | None) -> tuple[Option, ...]:
    if actor is None:
        names = skill_names(scene.rules, *(each.sheet for each in scene.everyone))
        return Option.for_terms(t, sorted(names, key=fold))
    tried = [skill for skill in actor.sheet.skills if skill.mark is not Mark.UNOWNED]
    others = sorted((skill.name for skill in unowned_skills(scene.rules, actor.sheet)), key=fold)
    return skill_options(tried) + Option.for_terms(t, others)


def _folded_around(pick: Pick, chosen: str) -> Pick:
    """Every skill is one tap away until one is chosen. Then the rest of the form needs the room."""
    if all(option.value != chosen for option in pick.options):
        return pick
    group = t("change-skill")
    return replace(
        pick, options=tuple(x if x.value == chosen else replace(x, group=group) for x in pick.options)
    )


def favourites(scene: Scene, actor: Person) -> list[Offer]:
    """The first skills of the sheet. They are not ranked by score, so that growth moves no button."""
    skills = actor.sheet.owned_skills[:MOST_FAVOURITES]
    if len(skills) < FEWEST_FAVOURITES:
        skills = [*skills, *unowned_skills(scene.rules, actor.sheet)][:FEWEST_FAVOURITES]
    return [Offer(CHECK, x.label, {"skill": x.name}, _favourite_detail(actor, x)) for x in skills]


def _favourite_detail(actor: Person, skill: Skill) -> Text:
    """With the items' bonus, or the chance beside it would not seem to follow from the score."""
    score = t(f"favourite-{skill.mark}", score=skill.score)
    bonus = sum(item.bonus for item in actor.sheet.items_for(skill.name))
    return t("favourite-helped", score=score, bonus=Signed(bonus)) if bonus else score
