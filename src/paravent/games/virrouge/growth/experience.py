"""Experience that the GM gives, and what the reserve buys."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import (
    Action,
    Form,
    Id,
    Number,
    Open,
    Option,
    Pick,
    Picks,
    Play,
    Score,
    Values,
    options_of,
)
from paravent.games.virrouge.character import (
    HIGHEST,
    LARGEST_GAUGE,
    LARGEST_RESERVE,
    LOWEST,
    Mark,
    Sheet,
    Skill,
)
from paravent.games.virrouge.checks.check import skill_options
from paravent.games.virrouge.checks.formulas import unowned_skills
from paravent.games.virrouge.fighter import PE, PV, Person, Scene
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.growth.learning import SCORE_STEP, THRESHOLD_STEP, move
from paravent.games.virrouge.growth.skills import CRITICAL, FUMBLE, SCORE, Ability
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import Signed, Text, fold

POINT_PRICE, STARRED_POINT_PRICE = 1, 2
THRESHOLD_PRICE, SKILL_PRICE, GAUGE_PRICE = 5, 10, 30
THRESHOLDS = (CRITICAL, FUMBLE)
LARGEST_AWARD = 1000


def price_list(rules: HouseRules) -> list[tuple[Text, int, str]]:
    """Each ware, its price and the rule that sets it."""
    return [
        (t("ware-point"), POINT_PRICE, "reserve-score"),
        (t("ware-starred-point"), STARRED_POINT_PRICE, "reserve"),
        (t("ware-threshold", step=THRESHOLD_STEP), THRESHOLD_PRICE, "reserve"),
        (t("ware-skill"), SKILL_PRICE, "reserve"),
        (t("ware-gauge", step=rules.gauge_step), GAUGE_PRICE, "reserve-gauge"),
    ]


def point_price(skill: Skill | Ability) -> int:
    return STARRED_POINT_PRICE if skill.mark is Mark.STAR else POINT_PRICE


def _is_stuck(skill: Ability) -> bool:
    return skill.score in (skill.critical, skill.fumble)


def _maximum(person: Person, gauge: str) -> int:
    return person.max_pv if gauge == PV else person.max_pe


def award(play: Play, scene: Scene, actor: Person, *, points: int, also: tuple[Id, ...] = ()) -> None:
    for earner in (actor, *(scene[each] for each in also)):
        total = earner.sheet.reserve + points
        play.require(total <= LARGEST_RESERVE, "reserve", "reserve-full", most=Open(LARGEST_RESERVE))
        reserve = min(total, LARGEST_RESERVE)
        play.note("reserve", "awarded", who=earner, points=reserve - earner.sheet.reserve, reserve=reserve)
        earner.rewrite(reserve=reserve)


def raise_score(play: Play, scene: Scene, actor: Person, *, skill: str, points: int) -> None:
    _raise(play, "reserve", actor, actor.ability(skill), SCORE, points)


def buy_score(play: Play, scene: Scene, actor: Person, *, skill: str, points: int) -> None:
    ability = actor.ability(skill)
    price = _raise(play, "reserve", actor, ability, SCORE, points) * point_price(ability)
    _pay(play, "reserve" if ability.mark is Mark.STAR else "reserve-score", actor, price)


def buy_threshold(play: Play, scene: Scene, actor: Person, *, skill: str, threshold: str) -> None:
    ability = actor.ability(skill)
    is_for_sale = _is_stuck(ability) or actor.rules.thresholds_any_time
    play.require(is_for_sale, "reserve-threshold", "score-has-room", who=actor, skill=ability.label)
    rule = "reserve" if _is_stuck(ability) else "reserve-threshold"
    if _raise(play, rule, actor, ability, threshold, THRESHOLD_STEP):
        _pay(play, "reserve", actor, THRESHOLD_PRICE)


def buy_skill(play: Play, scene: Scene, actor: Person, *, skill: str) -> None:
    wanted = actor.ability(skill)
    play.require(not wanted.is_owned(), "reserve", "already-owned", who=actor, skill=wanted.label)
    if not wanted.is_owned():
        play.note("reserve", "skill-bought", who=actor, skill=wanted.label, score=wanted.score)
        if wanted.mark is Mark.CROSS:
            play.note("crossed", "cross-lifted", who=actor, skill=wanted.label)
        wanted.set_mark(Mark.STAR)
        _pay(play, "reserve", actor, SKILL_PRICE)


def buy_gauge(play: Play, scene: Scene, actor: Person, *, gauge: str) -> None:
    before = _maximum(actor, gauge)
    after = min(before + actor.rules.gauge_step, LARGEST_GAUGE)
    play.require(after > before, "reserve-gauge", "gauge-full", gauge=t(gauge), most=Open(LARGEST_GAUGE))
    if after > before:
        play.note("reserve-gauge", "gauge-rises", who=actor, gauge=t(gauge), before=before, after=after)
        actor.rewrite(**{f"max_{gauge}": after})
        _pay(play, "reserve", actor, GAUGE_PRICE)


def _raise(play: Play, rule: str, who: Person, skill: Ability, number: str, points: int) -> int:
    """Unlike the dice, a choice that would pass a bound is refused. Overridden, it stops there."""
    fits, bound = skill.can_move(number, points), skill.reach(number, points)
    play.require(fits, "bounds", f"{number}-too-high", who=who, skill=skill.label, bound=bound)
    return move(play, rule, who, skill, number, points)


def _pay(play: Play, rule: str, buyer: Person, price: int) -> None:
    """When the GM waves a purchase through, it takes what there is."""
    buyer.require_conscious(play)
    play.require(not buyer.is_in_the_fight, "reserve-timing", "no-purchase-in-a-fight")
    reserve = buyer.sheet.reserve
    play.require(price <= reserve, rule, "too-dear", who=buyer, price=price, reserve=reserve)
    paid = min(price, reserve)
    play.note(rule, "paid", who=buyer, price=paid, reserve=reserve - paid)
    buyer.rewrite(reserve=reserve - paid)


def _plus(points: int, detail: Text | None = None) -> Option:
    return Option(points, t("signed", number=Signed(points)), detail)


def _points(default: int, *shortcuts: Option) -> Number:
    return Number(
        "points", t("score-points"), default=default, low=1, high=HIGHEST - LOWEST, shortcuts=shortcuts
    )


def _priced(label: str, price: int, buyer: Person) -> Text:
    return t("priced-label", label=t(label), price=price, reserve=buyer.sheet.reserve)


def _owned_skill(actor: Person, given: Values) -> tuple[Pick, Ability | None]:
    pick = Pick("skill", t("skill"), options=skill_options(actor.sheet.owned_skills), rule="reserve")
    name = pick.filled_in(given)
    return pick, actor.ability(name) if name else None


def _award_form(scene: Scene, actor: Person, given: Values) -> Form:
    shortcuts = tuple(map(_plus, (5, 10, 20, 30)))
    label = t("reserve-points")
    return (
        Number("points", label, default=10, low=1, high=LARGEST_AWARD, shortcuts=shortcuts, rule="reserve"),
        Picks("also", t("also-to"), options=options_of(scene.others(actor))),
    )


def _raise_score_form(scene: Scene, actor: Person, given: Values) -> Form:
    return _owned_skill(actor, given)[0], _points(SCORE_STEP, *map(_plus, (1, 2, 5, 10)))


def _buy_score_form(scene: Scene, actor: Person, given: Values) -> Form:
    pick, skill = _owned_skill(actor, given)
    shortcuts = (_plus(n, t("cost", price=n * point_price(skill)) if skill else None) for n in (1, 2, 5, 10))
    points = _points(1, *shortcuts)
    if skill is None:
        return pick, points
    price = points.filled_in(given) * point_price(skill)
    return pick, replace(points, label=_priced("score-points", price, actor))


def _buy_threshold_form(scene: Scene, actor: Person, given: Values) -> Form:
    pick, skill = _owned_skill(actor, given)
    options = tuple(
        Option(x, t(f"raise-{x}"), _change(skill.value(x), skill.reach(x, THRESHOLD_STEP)) if skill else None)
        for x in THRESHOLDS
    )
    label = _priced("threshold", THRESHOLD_PRICE, actor)
    return pick, Pick("threshold", label, options=options, default=CRITICAL, rule="bounds")


def _buy_skill_form(scene: Scene, actor: Person, given: Values) -> Form:
    crossed = [skill for skill in actor.sheet.skills if skill.mark is Mark.CROSS]
    others = sorted(unowned_skills(scene.rules, actor.sheet), key=lambda skill: fold(skill.name))
    label = _priced("skill", SKILL_PRICE, actor)
    return (Pick("skill", label, options=skill_options([*crossed, *others]), open=True, rule="reserve"),)


def _buy_gauge_form(scene: Scene, actor: Person, given: Values) -> Form:
    step = scene.rules.gauge_step
    options = tuple(Option(x, t(x), _change(_maximum(actor, x), _maximum(actor, x) + step)) for x in (PV, PE))
    return (Pick("gauge", _priced("gauge", GAUGE_PRICE, actor), options=options, rule="reserve-gauge"),)


def _change(before: int, after: int) -> Text:
    return t("change", before=before, after=after) if after != before else t("at-most", bound=before)


def _owned(actor: Person) -> list[Ability]:
    return [actor.ability(each.name) for each in actor.sheet.owned_skills]


def _raisable(actor: Person) -> list[Ability]:
    return [skill for skill in _owned(actor) if skill.can_move(SCORE, 1)]


def _on_sale(buyer: Person, price: int, detail: Text | None = None) -> Text | None:
    """For a button, where the reserve can pay now."""
    can_pay = not buyer.is_in_the_fight and buyer.can_fight() and price <= buyer.sheet.reserve
    return (detail or t("price", price=price)) if can_pay else None


def _score_offer(scene: Scene, actor: Person) -> Text | None:
    prices = [point_price(skill) for skill in _raisable(actor)]
    return _on_sale(actor, min(prices), t("in-reserve", reserve=actor.sheet.reserve)) if prices else None


def _threshold_offer(scene: Scene, actor: Person) -> Text | None:
    for_sale = (skill for skill in _owned(actor) if _is_stuck(skill) or actor.rules.thresholds_any_time)
    can_move = any(skill.can_move(each, THRESHOLD_STEP) for skill in for_sale for each in THRESHOLDS)
    return _on_sale(actor, THRESHOLD_PRICE) if can_move else None


def _skill_offer(scene: Scene, actor: Person) -> Text | None:
    return _on_sale(actor, SKILL_PRICE)


def _gauge_offer(scene: Scene, actor: Person) -> Text | None:
    return _on_sale(actor, GAUGE_PRICE)


def _may_earn(scene: Scene, actor: Person) -> bool:
    return not actor.is_in_the_fight


def _may_rise(scene: Scene, actor: Person) -> bool:
    return not actor.is_in_the_fight and bool(_raisable(actor))


ACTIONS = (
    Action("award", t("action-award"), award, _award_form, _may_earn, gm_only=True, collective=True),
    Action("raise_score", t("action-raise-score"), raise_score, _raise_score_form, _may_rise, gm_only=True),
    Action("buy_score", t("action-buy-score"), buy_score, _buy_score_form, _score_offer),
    Action("buy_threshold", t("action-buy-threshold"), buy_threshold, _buy_threshold_form, _threshold_offer),
    Action("buy_skill", t("action-buy-skill"), buy_skill, _buy_skill_form, _skill_offer),
    Action("buy_gauge", t("action-buy-gauge"), buy_gauge, _buy_gauge_form, _gauge_offer),
)


def _skill_scores(skill: Skill) -> Iterator[Score]:
    """A mark, and a threshold that has moved, each have a story of their own."""
    key = fold(skill.name)
    yield Score(f"skill:{key}", skill.label, skill.score)
    if skill.critical != LOWEST:
        yield Score(f"critical:{key}", t("critical-of", skill=skill.label), skill.critical)
    if skill.fumble != HIGHEST:
        yield Score(f"fumble:{key}", t("fumble-of", skill=skill.label), skill.fumble)
    if skill.mark in (Mark.STAR, Mark.CROSS):
        yield Score(f"{skill.mark}:{key}", t(f"{skill.mark}-of", skill=skill.label), 1)


def scores(rules: HouseRules, sheet: Sheet) -> Iterator[Score]:
    yield Score("reserve", t("field-reserve"), sheet.reserve)
    for skill in sheet.skills:
        if skill.mark is not Mark.UNOWNED:
            yield from _skill_scores(skill)
    for name in ("max_pv", "max_pe", "natural_protection"):
        yield Score(name, t(f"field-{name}"), getattr(sheet, name))
    ratings = {fold(each.name): each for each in reversed(sheet.ratings)}
    yield from (Score(f"rating:{key}", t.term(x.name), x.rating) for key, x in reversed(ratings.items()))
    yield Score("worth", t("gear-total"), goods.total(goods.held(rules, sheet).values()))
