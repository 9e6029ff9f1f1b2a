"""Earning points d'aventure and spending them, and the numbers that the ledger follows."""

from collections.abc import Iterable, Iterator

from paravent.engine import (
    Action,
    Form,
    Id,
    Modifier,
    Number,
    Offer,
    Option,
    Pick,
    Picks,
    Play,
    Values,
    Words,
)
from paravent.engine.sheets.summaries import Score
from paravent.games.simulacres.character import MOST_EXPERIENCE, Character, Extra, FullSheet, Sheet, World
from paravent.games.simulacres.costs import (
    FOR_A_WIN,
    FOR_SURVIVING,
    HOBBY_COST,
    LADDER_OF,
    LADDERS,
    next_levels,
    talent_cost,
)
from paravent.games.simulacres.health import can_fight
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.rolling import require_conscious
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
from paravent.games.simulacres.target_value import level_in
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, Text, fold

_MEMBERS = {member.value: member for member in LADDER_OF}


def _sheet(character: Character) -> FullSheet:
    if not isinstance(character.sheet, FullSheet):
        raise InvalidInputError(t("earns-nothing", who=character.who))
    return character.sheet


def award(play: Play, world: World, actor: Character, *, points: int, also: tuple[Id, ...]) -> World:
    for earner in (actor, *(world[each] for each in also)):
        total = min(_sheet(earner).experience + points, MOST_EXPERIENCE)
        play.note("experience", "earns", who=earner, points=points)
        world = world.put(earner.with_sheet(experience=total))
    return world


def _paid(play: Play, world: World, actor: Character, price: int, gain: Text) -> Character:
    held = _sheet(actor).experience
    require_conscious(play, world.rules, actor)
    play.require(world.round is None, "experience", "not-in-a-fight")
    play.require(price <= held, "experience", "too-dear", who=actor, price=price, left=held)
    play.note("experience", "buys", who=actor, gain=gain, price=min(price, held))
    return actor.with_sheet(experience=max(held - price, 0))


def improve(play: Play, world: World, actor: Character, *, score: str) -> World:
    sheet, member = _sheet(actor), _MEMBERS[score]
    ladder = LADDER_OF[member]
    value = ladder.value(sheet, member)
    play.require(value < ladder.highest, "experience", "at-its-highest", what=member.label)
    if value >= HIGHEST_SCORE:
        raise InvalidInputError(t("at-its-highest", what=member.label))
    actor = _paid(play, world, actor, ladder.price(sheet, member), t("raise-of", what=member.label))
    return world.put(actor.with_sheet(**ladder.raised(sheet, member)))


def learn(play: Play, world: World, actor: Character, *, talent: str, level: int) -> World:
    sheet, now = _sheet(actor), level_in(world.rules, _sheet(actor), talent)
    if level <= rank(now):
        raise InvalidInputError(t("at-its-highest", what=t.term(talent)))
    gain = t("talent-at", talent=t.term(talent), level=level_label(level))
    actor = _paid(play, world, actor, talent_cost(now, level), gain)
    talents = by_name(sheet.talents, (Talent(talent, level),))
    return world.put(actor.with_sheet(talents=tuple(talents.values())))


def take_up_hobby(play: Play, world: World, actor: Character, *, hobby: str) -> World:
    hobbies = _sheet(actor).hobbies
    if fold(hobby) in map(fold, hobbies):
        raise InvalidInputError(t("has-hobby", hobby=hobby))
    actor = _paid(play, world, actor, HOBBY_COST, t.term(hobby))
    return world.put(actor.with_sheet(hobbies=(*hobbies, hobby)))


def _award_form(world: World, actor: Character, given: Values) -> Form:
    _sheet(actor)
    usual = tuple(
        Option(points, t(outcome), t("price", points=points))
        for outcome, points in (("adventure-won", FOR_A_WIN), ("adventure-survived", FOR_SURVIVING))
    )
    others = (x for x in world.characters.values() if x.id != actor.id and isinstance(x.sheet, FullSheet))
    return (
        Number("points", t("field-experience"), default=FOR_A_WIN, low=1, high=99, shortcuts=usual),
        Picks("also", t("also-to"), options=tuple(Option(each.id, each.who) for each in others)),
    )


def _to_spend(what: str, sheet: FullSheet) -> Text:
    return t("to-spend", what=t(what), points=sheet.experience)


def _improve_form(world: World, actor: Character, given: Values) -> Form:
    sheet, options = _sheet(actor), []
    for member, ladder in LADDER_OF.items():
        value, price = ladder.value(sheet, member), ladder.price(sheet, member)
        can_rise = value < ladder.highest
        rise = t("to-level", now=value, level=value + 1, price=t("price", points=price))
        group = None if can_rise and price <= sheet.experience else t("out-of-reach")
        options.append(Option(member.value, member.label, rise if can_rise else t("highest"), group))
    return (Pick("score", _to_spend("which-score", sheet), options=tuple(options), rule="experience"),)


def _learnable(rules: HouseRules, sheet: FullSheet) -> Iterable[Talent]:
    return by_name(rules.offered(rules.starting_levels), sheet.talents).values()


def _talent_option(sheet: FullSheet, talent: Talent) -> Option:
    prices, detail = next_levels(talent.level).values(), level_label(talent.level)
    group = None if fold(talent.name) in by_name(sheet.talents) else t("other-talents")
    if all(price > sheet.experience for price in prices):
        group = t("out-of-reach")
    if prices:
        detail = t("level-and-price", level=detail, points=min(prices))
    return Option(talent.name, t.term(talent.name), detail, group)


def _learn_form(world: World, actor: Character, given: Values) -> Form:
    sheet = _sheet(actor)
    known = _learnable(world.rules, sheet)
    options = tuple(_talent_option(sheet, talent) for talent in known)
    label = _to_spend("talent", sheet)
    talent = Pick("talent", label, options=options, open=True, clears=("level",), rule="experience")
    if not given.get("talent"):
        return (talent,)
    now: Level = level_in(world.rules, sheet, str(given["talent"]))
    prices = next_levels(now) or {HIGHEST_LEVEL: 0}
    levels = tuple(Option(x, level_label(x), t("price", points=price)) for x, price in prices.items())
    best = max((x for x, price in prices.items() if price <= sheet.experience), default=min(prices))
    return talent, Pick("level", t("new-level"), options=levels, default=best)


def _hobby_form(world: World, actor: Character, given: Values) -> Form:
    what = t("hobby-at", points=HOBBY_COST)
    return (Words("hobby", t("to-spend", what=what, points=_sheet(actor).experience), rule="experience"),)


ACTIONS = (
    Action("award", t("award"), award, _award_form, gm_only=True, collective=True),
    Action("learn", t("learn"), learn, _learn_form),
    Action("improve", t("improve"), improve, _improve_form),
    Action("hobby", t("hobby"), take_up_hobby, _hobby_form),
)


def purchases(world: World, actor: Character) -> list[Offer]:
    """Those that this character can afford now."""
    sheet = actor.sheet
    if world.round is not None or not isinstance(sheet, FullSheet) or not sheet.experience:
        return []
    if not can_fight(world.rules, actor):
        return []
    talents = _learnable(world.rules, sheet)
    prices = {
        "learn": [price for talent in talents for price in next_levels(talent.level).values()],
        "improve": [
            x.price(sheet, each) for each, x in LADDER_OF.items() if x.value(sheet, each) < x.highest
        ],
        "hobby": [HOBBY_COST],
    }
    affordable = (action for action, asked in prices.items() if any(x <= sheet.experience for x in asked))
    held = t("points-held", points=sheet.experience)
    return [Offer(action, t(action), detail=held, opens_form=True) for action in affordable]


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if world.round is None and isinstance(actor.sheet, FullSheet):
        yield Offer("award", t("award"), opens_form=True)
    yield from purchases(world, actor)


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
