"""The reserve's actions: what each is told, and when it is offered."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Number, Offer, Option, Pick, Picks, Values
from paravent.games.virrouge import reserve
from paravent.games.virrouge.character import Character, World, unowned_skills
from paravent.games.virrouge.forms import filled_in, skill_options
from paravent.games.virrouge.growth import SCORE_STEP, THRESHOLD_STEP
from paravent.games.virrouge.health import is_conscious
from paravent.games.virrouge.reserve import GAUGE_PRICE, SKILL_PRICE, THRESHOLD_PRICE, GaugeName, point_price
from paravent.games.virrouge.skills import HIGHEST, LOWEST, Mark, Skill, SkillNumber
from paravent.games.virrouge.words import t
from paravent.language import Signed, Text, fold

THRESHOLDS = (SkillNumber.CRITICAL, SkillNumber.FUMBLE)
LARGEST_AWARD = 1000


def _plus(points: int, detail: Text | None = None) -> Option:
    return Option(points, t("signed", number=Signed(points)), detail)


def _points(default: int, *shortcuts: Option) -> Number:
    return Number(
        "points", t("score-points"), default=default, low=1, high=HIGHEST - LOWEST, shortcuts=shortcuts
    )


def _priced(label: str, price: int, buyer: Character) -> Text:
    return t("priced-label", label=t(label), price=price, reserve=buyer.sheet.reserve)


def _owned_skill(actor: Character, given: Values) -> tuple[Pick, Skill | None]:
    pick = Pick("skill", t("skill"), options=skill_options(actor.sheet.owned_skills), rule="reserve")
    name = filled_in(pick, given)
    return pick, actor.sheet.written(name) if name else None


def _award_form(world: World, actor: Character, given: Values) -> Form:
    shortcuts = tuple(map(_plus, (5, 10, 20, 30)))
    label = t("reserve-points")
    others = tuple(Option(each.id, each.who) for each in world.characters.values() if each.id != actor.id)
    return (
        Number("points", label, default=10, low=1, high=LARGEST_AWARD, shortcuts=shortcuts, rule="reserve"),
        Picks("also", t("also-to"), options=others),
    )


def _raise_score_form(world: World, actor: Character, given: Values) -> Form:
    return _owned_skill(actor, given)[0], _points(SCORE_STEP, *map(_plus, (1, 2, 5, 10)))


def _buy_score_form(world: World, actor: Character, given: Values) -> Form:
    pick, skill = _owned_skill(actor, given)
    shortcuts = (_plus(n, t("cost", price=n * point_price(skill)) if skill else None) for n in (1, 2, 5, 10))
    points = _points(1, *shortcuts)
    if skill is None:
        return pick, points
    price = filled_in(points, given) * point_price(skill)
    return pick, replace(points, label=_priced("score-points", price, actor))


def _buy_threshold_form(world: World, actor: Character, given: Values) -> Form:
    pick, skill = _owned_skill(actor, given)
    options = tuple(
        Option(
            x.value, t(f"raise-{x}"), _change(skill[x], skill.moved(x, THRESHOLD_STEP)[x]) if skill else None
        )
        for x in THRESHOLDS
    )
    return pick, Pick(
        "threshold",
        _priced("threshold", THRESHOLD_PRICE, actor),
        options=options,
        default=options[0].value,
        rule="bounds",
    )


def _buy_skill_form(world: World, actor: Character, given: Values) -> Form:
    crossed = [skill for skill in actor.sheet.skills if skill.mark is Mark.CROSS]
    others = sorted(unowned_skills(world.rules, actor), key=lambda skill: fold(skill.name))
    label = _priced("skill", SKILL_PRICE, actor)
    return (Pick("skill", label, options=skill_options([*crossed, *others]), open=True, rule="reserve"),)


def _buy_gauge_form(world: World, actor: Character, given: Values) -> Form:
    step = world.rules.gauge_step
    options = tuple(
        Option(x.value, t(x), _change(x.maximum(actor), x.maximum(actor) + step)) for x in GaugeName
    )
    return (Pick("gauge", _priced("gauge", GAUGE_PRICE, actor), options=options, rule="reserve-gauge"),)


def _change(before: int, after: int) -> Text:
    return t("change", before=before, after=after) if after != before else t("at-most", bound=before)


AWARD = Action("award", t("action-award"), reserve.award, _award_form, gm_only=True, collective=True)
RAISE_SCORE = Action(
    "raise_score", t("action-raise-score"), reserve.raise_score, _raise_score_form, gm_only=True
)
BUY_SCORE = Action("buy_score", t("action-buy-score"), reserve.buy_score, _buy_score_form)
BUY_THRESHOLD = Action("buy_threshold", t("action-buy-threshold"), reserve.buy_threshold, _buy_threshold_form)
BUY_SKILL = Action("buy_skill", t("action-buy-skill"), reserve.buy_skill, _buy_skill_form)
BUY_GAUGE = Action("buy_gauge", t("action-buy-gauge"), reserve.buy_gauge, _buy_gauge_form)
ACTIONS = (AWARD, RAISE_SCORE, BUY_SCORE, BUY_THRESHOLD, BUY_SKILL, BUY_GAUGE)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    """Each opens its form: nobody should spend experience with one stray tap."""

    def offer(action: Action, detail: Text | None = None) -> Offer:
        return Offer(action.id, action.label, detail=detail, opens_form=True)

    if actor.stance.side is not None:
        return
    points, owned = actor.sheet.reserve, actor.sheet.owned_skills
    raisable = [skill for skill in owned if skill.can_move(SkillNumber.SCORE, 1)]
    with_thresholds = [skill for skill in owned if reserve.thresholds_are_for_sale(world.rules, skill)]
    yield offer(AWARD)
    if raisable:
        yield offer(RAISE_SCORE)
    if not is_conscious(actor):
        return
    if any(point_price(skill) <= points for skill in raisable):
        yield offer(BUY_SCORE, t("in-reserve", reserve=points))
    if points >= THRESHOLD_PRICE and any(
        skill.can_move(threshold, THRESHOLD_STEP) for skill in with_thresholds for threshold in THRESHOLDS
    ):
        yield offer(BUY_THRESHOLD, t("price", price=THRESHOLD_PRICE))
    if points >= SKILL_PRICE:
        yield offer(BUY_SKILL, t("price", price=SKILL_PRICE))
    if points >= GAUGE_PRICE:
        yield offer(BUY_GAUGE, t("price", price=GAUGE_PRICE))
