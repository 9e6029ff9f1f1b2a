"""Earning points d'aventure and spending them, and the numbers that the ledger follows."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from paravent.engine import (
    Action,
    Form,
    Id,
    Modifier,
    Number,
    Option,
    Pick,
    Picks,
    Play,
    Purse,
    Score,
    Values,
    Words,
    options_of,
)
from paravent.games.simulacres.character import MOST_EXPERIENCE, Extra, FullSheet, Sheet
from paravent.games.simulacres.checks.formulas import learnt, level_in
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.growth.costs import (
    FOR_A_WIN,
    FOR_SURVIVING,
    HOBBY_COST,
    LADDER_OF,
    LADDERS,
    next_levels,
    talent_cost,
)
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import HIGHEST_SCORE
from paravent.games.simulacres.talents import (
    HIGHEST_LEVEL,
    UNUSABLE,
    Level,
    Talent,
    by_name,
    level_label,
    rank,
)
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, Text, fold

Prices = Callable[[HouseRules, FullSheet], list[int]]
_MEMBERS = {member.value: member for member in LADDER_OF}


def full_sheet(figure: Figure) -> FullSheet:
    if not isinstance(figure.sheet, FullSheet):
        raise InvalidInputError(t("earns-nothing", who=figure.who))
    return figure.sheet


def _purse(owner: Figure) -> Purse:
    too_dear = t("too-dear", who=owner, left=full_sheet(owner).experience)
    return Purse("experience", MOST_EXPERIENCE, "experience", too_dear)


def award(play: Play, scene: Scene, actor: Figure, *, points: int, also: tuple[Id, ...]) -> None:
    for earner in (actor, *(scene[each] for each in also)):
        _purse(earner).credit(earner, points)
        play.note("experience", "earns", who=earner, points=points)


def buy(play: Play, scene: Scene, actor: Figure, price: int, gain: Text) -> None:
    held = full_sheet(actor).experience
    actor.require_conscious(play)
    play.require(scene.round is None, "experience", "not-in-a-fight")
    _purse(actor).debit(play, actor, price)
    play.note("experience", "buys", who=actor, gain=gain, price=min(price, held))


def improve(play: Play, scene: Scene, actor: Figure, *, score: str) -> None:
    sheet, member = full_sheet(actor), _MEMBERS[score]
    ladder = LADDER_OF[member]
    value = ladder.value(sheet, member)
    play.require(value < ladder.highest, "experience", "at-its-highest", what=member.label)
    if value >= HIGHEST_SCORE:
        raise InvalidInputError(t("at-its-highest", what=member.label))
    buy(play, scene, actor, ladder.price(sheet, member), t("raise-of", what=member.label))
    actor.rewrite(**ladder.raised(sheet, member))


def learn(play: Play, scene: Scene, actor: Figure, *, talent: str, level: int) -> None:
    sheet, now = full_sheet(actor), level_in(scene.rules, full_sheet(actor), talent)
    if level <= rank(now):
        raise InvalidInputError(t("at-its-highest", what=t.term(talent)))
    gain = t("talent-at", talent=t.term(talent), level=level_label(level))
    buy(play, scene, actor, talent_cost(now, level), gain)
    talents = by_name(sheet.talents, (Talent(talent, level),))
    actor.rewrite(talents=tuple(talents.values()))


def take_up_hobby(play: Play, scene: Scene, actor: Figure, *, hobby: str) -> None:
    hobbies = full_sheet(actor).hobbies
    if fold(hobby) in map(fold, hobbies):
        raise InvalidInputError(t("has-hobby", hobby=hobby))
    buy(play, scene, actor, HOBBY_COST, t.term(hobby))
    actor.rewrite(hobbies=(*hobbies, hobby))


def _award_form(scene: Scene, actor: Figure, given: Values) -> Form:
    full_sheet(actor)
    usual = tuple(
        Option(points, t(outcome), t("price", points=points))
        for outcome, points in (("adventure-won", FOR_A_WIN), ("adventure-survived", FOR_SURVIVING))
    )
    others = (x for x in scene.others(actor) if isinstance(x.sheet, FullSheet))
    return (
        Number("points", t("field-experience"), default=FOR_A_WIN, low=1, high=99, shortcuts=usual),
        Picks("also", t("also-to"), options=options_of(others)),
    )


def to_spend(what: str, sheet: FullSheet) -> Text:
    return t("to-spend", what=t(what), points=sheet.experience)


def _improve_form(scene: Scene, actor: Figure, given: Values) -> Form:
    sheet, options = full_sheet(actor), []
    for member, ladder in LADDER_OF.items():
        value, price = ladder.value(sheet, member), ladder.price(sheet, member)
        can_rise = value < ladder.highest
        rise = t("to-level", now=value, level=value + 1, price=t("price", points=price))
        group = None if can_rise and price <= sheet.experience else t("out-of-reach")
        options.append(Option(member.value, member.label, rise if can_rise else t("highest"), group))
    return (Pick("score", to_spend("which-score", sheet), options=tuple(options), rule="experience"),)


def _learnable(rules: HouseRules, sheet: FullSheet) -> Iterable[Talent]:
    return by_name(rules.offered(rules.talents), sheet.talents).values()


def _talent_option(sheet: FullSheet, talent: Talent) -> Option:
    prices, detail = next_levels(talent.level).values(), level_label(talent.level)
    group = None if learnt(sheet, talent.name) else t("other-talents")
    if all(price > sheet.experience for price in prices):
        group = t("out-of-reach")
    if prices:
        detail = t("level-and-price", level=detail, points=min(prices))
    return Option(talent.name, t.term(talent.name), detail, group)


def _learn_form(scene: Scene, actor: Figure, given: Values) -> Form:
    sheet = full_sheet(actor)
    known = _learnable(scene.rules, sheet)
    options = tuple(_talent_option(sheet, talent) for talent in known)
    label = to_spend("talent", sheet)
    talent = Pick("talent", label, options=options, open=True, clears=("level",), rule="experience")
    if not given.get("talent"):
        return (talent,)
    now: Level = level_in(scene.rules, sheet, str(given["talent"]))
    prices = next_levels(now) or {HIGHEST_LEVEL: 0}
    levels = tuple(Option(x, level_label(x), t("price", points=price)) for x, price in prices.items())
    best = max((x for x, price in prices.items() if price <= sheet.experience), default=min(prices))
    return talent, Pick("level", t("new-level"), options=levels, default=best)


def _hobby_form(scene: Scene, actor: Figure, given: Values) -> Form:
    what = t("hobby-at", points=HOBBY_COST)
    return (Words("hobby", t("to-spend", what=what, points=full_sheet(actor).experience), rule="experience"),)


def _talent_prices(rules: HouseRules, sheet: FullSheet) -> list[int]:
    return [price for talent in _learnable(rules, sheet) for price in next_levels(talent.level).values()]


def _score_prices(rules: HouseRules, sheet: FullSheet) -> list[int]:
    return [x.price(sheet, each) for each, x in LADDER_OF.items() if x.value(sheet, each) < x.highest]


def if_affordable(prices: Prices, scene: Scene, actor: Figure) -> Text | None:
    """For a button: the points that the character holds, where it can pay one of these prices now."""
    sheet = actor.sheet
    if scene.round is not None or not isinstance(sheet, FullSheet) or not sheet.experience:
        return None
    can_pay = actor.can_fight() and any(price <= sheet.experience for price in prices(scene.rules, sheet))
    return t("points-held", points=sheet.experience) if can_pay else None


def _earns(scene: Scene, actor: Figure) -> bool:
    return scene.round is None and isinstance(actor.sheet, FullSheet)


PURCHASES = (
    Action("learn", t("learn"), learn, _learn_form, partial(if_affordable, _talent_prices)),
    Action("improve", t("improve"), improve, _improve_form, partial(if_affordable, _score_prices)),
    Action("hobby", t("hobby"), take_up_hobby, _hobby_form, partial(if_affordable, lambda *_: [HOBBY_COST])),
)
ACTIONS = (Action("award", t("award"), award, _award_form, _earns, gm_only=True, collective=True), *PURCHASES)


def scores(rules: HouseRules, sheet: Sheet) -> Iterator[Score]:
    if isinstance(sheet, Extra) and sheet.villainy:
        yield Score("survival", t("field-survival"), sheet.villainy.survival)
    if not isinstance(sheet, FullSheet):
        return
    yield Score("experience", t("field-experience"), sheet.experience)
    for ladder in LADDERS:
        yield from (Score(x.value, x.label, ladder.value(sheet, x)) for x in ladder.members)
    given = {fold(name): int(place == 0) for place, name in enumerate(sheet.metier_talents)}
    for key, talent in by_name(sheet.talents).items():
        origin = (Modifier(given[key], t("field-metier"), "talents"),) if key in given else ()
        if talent.level != UNUSABLE:
            yield Score(f"talent:{key}", t.term(talent.name), talent.level, origin)
    yield Score("hobbies", t("field-hobbies"), len(sheet.hobbies))
    yield from (Score(f"school:{fold(x.name)}", t.term(x.name), x.level) for x in sheet.schools)
    yield from (Score(f"spell:{fold(x.name)}", t.term(x.name), x.talent) for x in sheet.spells)
