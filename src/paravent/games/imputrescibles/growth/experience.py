"""Experience: the GM's awards, and the ranks and skills that they buy."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from paravent.engine import (
    Action,
    Form,
    Id,
    Number,
    Option,
    Pick,
    Picks,
    Play,
    Purse,
    Score,
    Values,
    options_of,
    row_named,
)
from paravent.games.imputrescibles.character import (
    HIGHEST_RANK,
    MOST_EXPERIENCE,
    RANK_FIELDS,
    Characteristic,
    Sheet,
    Skill,
)
from paravent.games.imputrescibles.fighter import Person, Scene
from paravent.games.imputrescibles.house_rules import STRONGEST_BONUS, HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import InvalidInputError, Text, fold

EXPERIENCE = Purse("experience", MOST_EXPERIENCE, "experience", t("not-enough-experience"))


def rank_price(rules: HouseRules, new_rank: int) -> int:
    return rules.rank_cost * new_rank


def award(play: Play, scene: Scene, actor: Person, *, points: int, also: tuple[Id, ...]) -> None:
    for each in (actor, *(scene[id] for id in also)):
        play.note("experience", "is-awarded", who=each, points=EXPERIENCE.credit(each, points))


def _pay(play: Play, actor: Person, price: int) -> None:
    actor.require_alive(play)
    play.require(not actor.is_in_the_fight, "experience", "learning-in-a-fight")
    EXPERIENCE.debit(play, actor, price)


def raise_rank(play: Play, scene: Scene, actor: Person, *, characteristic: str) -> None:
    raised = Characteristic(characteristic)
    rank, label = actor.sheet.ranks[raised] + 1, t(f"field-{RANK_FIELDS[raised]}")
    play.require(rank <= HIGHEST_RANK, "scores", t("at-its-highest", name=label))
    if rank > HIGHEST_RANK:  # No sheet holds it, even with the GM's leave.
        raise InvalidInputError(t("at-its-highest", name=label))
    price = rank_price(scene.rules, rank)
    _pay(play, actor, price)
    play.note("experience", t("improves", who=actor, name=label, value=rank, price=price))
    actor.rewrite(ranks=replace(actor.sheet.ranks, **{RANK_FIELDS[raised]: rank}))


def raise_skill(play: Play, scene: Scene, actor: Person, *, skill: str) -> None:
    rules, held = scene.rules, row_named(actor.sheet.skills, skill)
    play.require(
        held or row_named(rules.offered(rules.skills), skill),
        "experience",
        t("unlisted", name=skill, list=t("field-skills")),
    )
    bonus, label = (held.bonus if held else 0) + 1, t.term(skill)
    play.require(bonus <= rules.highest_skill, "experience", t("at-its-highest", name=label))
    if bonus > STRONGEST_BONUS:
        raise InvalidInputError(t("at-its-highest", name=label))
    _pay(play, actor, rules.skill_cost)
    play.note("experience", t("improves", who=actor, name=label, value=f"+{bonus}", price=rules.skill_cost))
    skills = tuple(replace(each, bonus=bonus) if each is held else each for each in actor.sheet.skills)
    actor.rewrite(skills=skills if held else (*skills, Skill(skill)))


def _rank_prices(rules: HouseRules, sheet: Sheet) -> dict[Characteristic, int]:
    """For those that can still grow."""
    return {x: rank_price(rules, sheet.ranks[x] + 1) for x in Characteristic if sheet.ranks[x] < HIGHEST_RANK}


def _skill_bonuses(rules: HouseRules, sheet: Sheet) -> dict[str, int]:
    """The sheet's skills, then those that it could learn."""
    unlearnt = {x.name: 0 for x in rules.offered(rules.skills) if not row_named(sheet.skills, x.name)}
    return {x.name: x.bonus for x in sheet.skills} | unlearnt


def _step(now: int, price: int | None) -> Text:
    return t("no-higher", now=now) if price is None else t("next-step", now=now, next=now + 1, price=price)


def _rank_form(scene: Scene, actor: Person, given: Values) -> Form:
    sheet, prices = actor.sheet, _rank_prices(scene.rules, actor.sheet)
    options = tuple(
        Option(each.value, t(f"field-{name}"), _step(sheet.ranks[each], prices.get(each)))
        for each, name in RANK_FIELDS.items()
    )
    return (
        Pick("characteristic", t("to-spend", points=sheet.experience), options=options, rule="experience"),
    )


def _skill_form(scene: Scene, actor: Person, given: Values) -> Form:
    rules, label = scene.rules, t("to-spend", points=actor.sheet.experience)
    bonuses = _skill_bonuses(rules, actor.sheet).items()
    options = tuple(
        Option(name, t.term(name), _step(bonus, rules.skill_cost if bonus < rules.highest_skill else None))
        for name, bonus in sorted(bonuses, key=lambda row: row[1] >= rules.highest_skill)
    )
    return (Pick("skill", label, options=options, open=True, rule="experience"),)


def _award_form(scene: Scene, actor: Person, given: Values) -> Form:
    others = filter(_learns, scene.others(actor))
    shortcuts = Option.for_numbers(1, 2, 3, 5, 10)
    return (
        Number("points", t("points"), default=5, low=1, high=999, shortcuts=shortcuts, rule="experience"),
        Picks("also", t("award-also"), options=options_of(others)),
    )


def _learns(character: Person) -> bool:
    return character.is_alive() and not character.sheet.undead


def _may_learn_now(scene: Scene, actor: Person) -> bool:
    return not actor.is_in_the_fight and _learns(actor)


def _to_spend(scene: Scene, actor: Person, prices: Iterable[int]) -> Text | None:
    """For a button, where the character can pay one of these prices now."""
    points = actor.sheet.experience
    can_pay = _may_learn_now(scene, actor) and any(price <= points for price in prices)
    return t("to-spend", points=points) if can_pay else None


def _rank_offer(scene: Scene, actor: Person) -> Text | None:
    return _to_spend(scene, actor, _rank_prices(scene.rules, actor.sheet).values())


def _skill_offer(scene: Scene, actor: Person) -> Text | None:
    rules, bonuses = scene.rules, _skill_bonuses(scene.rules, actor.sheet).values()
    return _to_spend(scene, actor, (rules.skill_cost for bonus in bonuses if bonus < rules.highest_skill))


def scores(rules: HouseRules, sheet: Sheet) -> Iterator[Score]:
    for characteristic, name in RANK_FIELDS.items():
        yield Score(name, t(f"field-{name}"), sheet.ranks[characteristic])
    for id, skill in {fold(each.name): each for each in sheet.skills}.items():
        yield Score(f"skill:{id}", t.term(skill.name), skill.bonus)
    yield Score("experience", t("field-experience"), sheet.experience)
    yield Score("dollars", t("field-dollars"), sheet.dollars)


PURCHASES = (
    Action("raise-rank", t("raise-rank"), raise_rank, _rank_form, _rank_offer),
    Action("raise-skill", t("raise-skill"), raise_skill, _skill_form, _skill_offer),
)
ACTIONS = (
    *PURCHASES,
    Action("award", t("award"), award, _award_form, _may_learn_now, gm_only=True, collective=True),
)
