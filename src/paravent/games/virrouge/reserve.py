"""Experience that the GM gives, and what the reserve buys."""

from enum import StrEnum

from paravent.engine import Id, Open, Play
from paravent.games.virrouge.character import (
    LARGEST_GAUGE,
    LARGEST_RESERVE,
    Character,
    World,
    skill_of,
    with_skill,
)
from paravent.games.virrouge.growth import THRESHOLD_STEP, move
from paravent.games.virrouge.health import require_conscious
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.skills import Mark, Skill, SkillNumber
from paravent.games.virrouge.words import t
from paravent.language import Text

POINT_PRICE, STARRED_POINT_PRICE = 1, 2
THRESHOLD_PRICE, SKILL_PRICE, GAUGE_PRICE = 5, 10, 30


class GaugeName(StrEnum):
    PV = "pv"
    PE = "pe"

    def maximum(self, character: Character) -> int:
        return character.sheet.max_pv if self is GaugeName.PV else character.sheet.max_pe


def price_list(rules: HouseRules) -> list[tuple[Text, int, str]]:
    """Each ware, its price and the rule that sets it."""
    return [
        (t("ware-point"), POINT_PRICE, "reserve-score"),
        (t("ware-starred-point"), STARRED_POINT_PRICE, "reserve"),
        (t("ware-threshold", step=THRESHOLD_STEP), THRESHOLD_PRICE, "reserve"),
        (t("ware-skill"), SKILL_PRICE, "reserve"),
        (t("ware-gauge", step=rules.gauge_step), GAUGE_PRICE, "reserve-gauge"),
    ]


def point_price(skill: Skill) -> int:
    return STARRED_POINT_PRICE if skill.mark is Mark.STAR else POINT_PRICE


def thresholds_are_for_sale(rules: HouseRules, skill: Skill) -> bool:
    return rules.thresholds_any_time or skill.score in (skill.critical, skill.fumble)


def award(play: Play, world: World, actor: Character, *, points: int, also: tuple[Id, ...] = ()) -> World:
    for earner in (actor, *(world[each] for each in also)):
        total = earner.sheet.reserve + points
        play.require(total <= LARGEST_RESERVE, "reserve", "reserve-full", most=Open(LARGEST_RESERVE))
        reserve = min(total, LARGEST_RESERVE)
        play.note("reserve", "awarded", who=earner, points=reserve - earner.sheet.reserve, reserve=reserve)
        world = world.put(earner.with_sheet(reserve=reserve))
    return world


def raise_score(play: Play, world: World, actor: Character, *, skill: str, points: int) -> World:
    raised = _raise(play, "reserve", actor, skill_of(world.rules, actor, skill), SkillNumber.SCORE, points)
    return world.put(with_skill(actor, raised))


def buy_score(play: Play, world: World, actor: Character, *, skill: str, points: int) -> World:
    before = skill_of(world.rules, actor, skill)
    rule = "reserve" if before.mark is Mark.STAR else "reserve-score"
    after = _raise(play, "reserve", actor, before, SkillNumber.SCORE, points)
    price = (after.score - before.score) * point_price(before)
    return world.put(_pay(play, rule, with_skill(actor, after), price))


def buy_threshold(play: Play, world: World, actor: Character, *, skill: str, threshold: str) -> World:
    before = skill_of(world.rules, actor, skill)
    for_sale = thresholds_are_for_sale(world.rules, before)
    play.require(for_sale, "reserve-threshold", "score-has-room", who=actor, skill=before.label)
    rule = "reserve" if before.score in (before.critical, before.fumble) else "reserve-threshold"
    after = _raise(play, rule, actor, before, SkillNumber(threshold), THRESHOLD_STEP)
    if after == before:
        return world
    return world.put(_pay(play, "reserve", with_skill(actor, after), THRESHOLD_PRICE))


def buy_skill(play: Play, world: World, actor: Character, *, skill: str) -> World:
    wanted = skill_of(world.rules, actor, skill)
    play.require(not wanted.is_owned, "reserve", "already-owned", who=actor, skill=wanted.label)
    if wanted.is_owned:
        return world
    play.note("reserve", "skill-bought", who=actor, skill=wanted.label, score=wanted.score)
    if wanted.mark is Mark.CROSS:
        play.note("crossed", "cross-lifted", who=actor, skill=wanted.label)
    return world.put(_pay(play, "reserve", with_skill(actor, wanted.marked(Mark.STAR)), SKILL_PRICE))


def buy_gauge(play: Play, world: World, actor: Character, *, gauge: str) -> World:
    before = GaugeName(gauge).maximum(actor)
    play.require(
        before < LARGEST_GAUGE, "reserve-gauge", "gauge-full", gauge=t(gauge), most=Open(LARGEST_GAUGE)
    )
    after = min(before + world.rules.gauge_step, LARGEST_GAUGE)
    if after == before:
        return world
    play.note("reserve-gauge", "gauge-rises", who=actor, gauge=t(gauge), before=before, after=after)
    return world.put(_pay(play, "reserve", actor.with_sheet(**{f"max_{gauge}": after}), GAUGE_PRICE))


def _raise(play: Play, rule: str, who: Character, skill: Skill, number: SkillNumber, points: int) -> Skill:
    """Unlike the dice, a choice that would pass a bound is refused. Overridden, it stops there."""
    bound = skill.moved(number, points)[number]
    fits = skill.can_move(number, points)
    play.require(fits, "bounds", f"{number}-too-high", who=who, skill=skill.label, bound=bound)
    return move(play, rule, who, skill, number, points)


def _pay(play: Play, rule: str, buyer: Character, price: int) -> Character:
    """When the GM waves a purchase through, it takes what there is."""
    require_conscious(play, buyer)
    play.require(buyer.stance.side is None, "reserve-timing", "no-purchase-in-a-fight")
    reserve = buyer.sheet.reserve
    play.require(price <= reserve, rule, "too-dear", who=buyer, price=price, reserve=reserve)
    paid = min(price, reserve)
    play.note(rule, "paid", who=buyer, price=paid, reserve=reserve - paid)
    return buyer.with_sheet(reserve=reserve - paid)
