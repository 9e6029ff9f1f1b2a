"""Experience: the GM's awards, and the ranks and skills that they buy."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Id, Number, Offer, Option, Pick, Picks, Play, Values
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.summaries import Score
from paravent.games.imputrescibles.character import (
    HIGHEST_RANK,
    MOST_EXPERIENCE,
    RANK_FIELDS,
    Character,
    Characteristic,
    Sheet,
    Skill,
    World,
)
from paravent.games.imputrescibles.health import is_alive, require_alive
from paravent.games.imputrescibles.house_rules import STRONGEST_BONUS, HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import InvalidInputError, Text, fold


def rank_price(rules: HouseRules, new_rank: int) -> int:
    return rules.rank_cost * new_rank


def award(play: Play, world: World, actor: Character, *, points: int, also: tuple[Id, ...]) -> World:
    for each in (actor, *(world[id] for id in also)):
        total = min(each.sheet.experience + points, MOST_EXPERIENCE)
        play.note("experience", t("is-awarded", who=each, points=total - each.sheet.experience))
        world = world.put(each.with_sheet(experience=total))
    return world


def _paying(play: Play, actor: Character, price: int) -> Character:
    require_alive(play, actor)
    held = actor.sheet.experience
    play.require(actor.stance.side is None, "experience", t("learning-in-a-fight"))
    play.require(price <= held, "experience", t("not-enough-experience", price=price, held=held))
    return actor.with_sheet(experience=max(held - price, 0))


def raise_rank(play: Play, world: World, actor: Character, *, characteristic: str) -> World:
    raised = Characteristic(characteristic)
    rank, label = actor.sheet.ranks[raised] + 1, t(f"field-{RANK_FIELDS[raised]}")
    play.require(rank <= HIGHEST_RANK, "scores", t("at-its-highest", name=label))
    if rank > HIGHEST_RANK:  # No sheet holds it, even with the GM's leave.
        raise InvalidInputError(t("at-its-highest", name=label))
    price = rank_price(world.rules, rank)
    actor = _paying(play, actor, price)
    play.note("experience", t("improves", who=actor, name=label, value=rank, price=price))
    return world.put(actor.with_sheet(ranks=replace(actor.sheet.ranks, **{RANK_FIELDS[raised]: rank})))


def raise_skill(play: Play, world: World, actor: Character, *, skill: str) -> World:
    rules, held = world.rules, row_named(actor.sheet.skills, skill)
    play.require(
        held or row_named(rules.offered(rules.skills), skill),
        "experience",
        t("unlisted", name=skill, list=t("field-skills")),
    )
    bonus, label = (held.bonus if held else 0) + 1, t.term(skill)
    play.require(bonus <= rules.highest_skill, "experience", t("at-its-highest", name=label))
    if bonus > STRONGEST_BONUS:
        raise InvalidInputError(t("at-its-highest", name=label))
    actor = _paying(play, actor, rules.skill_cost)
    play.note("experience", t("improves", who=actor, name=label, value=f"+{bonus}", price=rules.skill_cost))
    skills = tuple(replace(each, bonus=bonus) if each is held else each for each in actor.sheet.skills)
    return world.put(actor.with_sheet(skills=skills if held else (*skills, Skill(skill))))


def _rank_prices(rules: HouseRules, sheet: Sheet) -> dict[Characteristic, int]:
    """For those that can still grow."""
    return {x: rank_price(rules, sheet.ranks[x] + 1) for x in Characteristic if sheet.ranks[x] < HIGHEST_RANK}


def _skill_bonuses(rules: HouseRules, sheet: Sheet) -> dict[str, int]:
    """The sheet's skills, then those that it could learn."""
    unlearnt = {x.name: 0 for x in rules.offered(rules.skills) if not row_named(sheet.skills, x.name)}
    return {x.name: x.bonus for x in sheet.skills} | unlearnt


def _step(now: int, price: int | None) -> Text:
    return t("no-higher", now=now) if price is None else t("next-step", now=now, next=now + 1, price=price)


def _rank_form(world: World, actor: Character, given: Values) -> Form:
    sheet, prices = actor.sheet, _rank_prices(world.rules, actor.sheet)
    options = tuple(
        Option(each.value, t(f"field-{name}"), _step(sheet.ranks[each], prices.get(each)))
        for each, name in RANK_FIELDS.items()
    )
    return (
        Pick("characteristic", t("to-spend", points=sheet.experience), options=options, rule="experience"),
    )


def _skill_form(world: World, actor: Character, given: Values) -> Form:
    rules, label = world.rules, t("to-spend", points=actor.sheet.experience)
    bonuses = _skill_bonuses(rules, actor.sheet).items()
    options = tuple(
        Option(name, t.term(name), _step(bonus, rules.skill_cost if bonus < rules.highest_skill else None))
        for name, bonus in sorted(bonuses, key=lambda row: row[1] >= rules.highest_skill)
    )
    return (Pick("skill", label, options=options, open=True, rule="experience"),)


def _award_form(world: World, actor: Character, given: Values) -> Form:
    others = (x for x in world.characters.values() if x.id != actor.id and _learns(x))
    shortcuts = tuple(Option(points, str(points)) for points in (1, 2, 3, 5, 10))
    return (
        Number("points", t("points"), default=5, low=1, high=999, shortcuts=shortcuts, rule="experience"),
        Picks("also", t("award-also"), options=tuple(Option(each.id, each.who) for each in others)),
    )


def _learns(character: Character) -> bool:
    return is_alive(character) and not character.sheet.undead


def _may_learn_now(character: Character) -> bool:
    return character.stance.side is None and _learns(character)


def purchases(world: World, actor: Character) -> Iterator[Offer]:
    if not _may_learn_now(actor):
        return
    rules, sheet = world.rules, actor.sheet
    left = t("to-spend", points=sheet.experience)
    if any(price <= sheet.experience for price in _rank_prices(rules, sheet).values()):
        yield Offer("raise-rank", t("raise-rank"), detail=left, opens_form=True)
    can_grow = any(bonus < rules.highest_skill for bonus in _skill_bonuses(rules, sheet).values())
    if can_grow and rules.skill_cost <= sheet.experience:
        yield Offer("raise-skill", t("raise-skill"), detail=left, opens_form=True)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    yield from purchases(world, actor)
    if _may_learn_now(actor):
        yield Offer("award", t("award"), opens_form=True)


def scores(rules: HouseRules, sheet: Sheet) -> Iterator[Score]:
    for characteristic, name in RANK_FIELDS.items():
        yield Score(name, t(f"field-{name}"), sheet.ranks[characteristic])
    for id, skill in {fold(each.name): each for each in sheet.skills}.items():
        yield Score(f"skill:{id}", t.term(skill.name), skill.bonus)
    yield Score("experience", t("field-experience"), sheet.experience)
    yield Score("dollars", t("field-dollars"), sheet.dollars)


ACTIONS = (
    Action("award", t("award"), award, _award_form, gm_only=True, collective=True),
    Action("raise-rank", t("raise-rank"), raise_rank, _rank_form),
    Action("raise-skill", t("raise-skill"), raise_skill, _skill_form),
)
