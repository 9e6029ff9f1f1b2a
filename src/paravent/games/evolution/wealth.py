"""The six levels of wealth, and the money that comes and goes."""

from collections.abc import Iterable, Iterator

from paravent.engine import LAST_WORD, Action, Form, Number, Offer, Option, Picks, Play, Values
from paravent.games.evolution.catalogues import WealthLevel
from paravent.games.evolution.character import Character, Episode, Sheet, World
from paravent.games.evolution.gear import MOST_DOLLARS
from paravent.games.evolution.health import is_conscious, require_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.rolling import dice
from paravent.games.evolution.words import t


def wealth_from(episodes: Iterable[Episode], ruin: int = 0) -> int:
    levels = [episode.level for episode in episodes]
    earned = 4 + min(levels.count(3), 2) if 3 in levels else 1 + min(levels.count(2), 3)
    return max(earned - ruin, 1)


def means(rules: HouseRules, wealth: int) -> WealthLevel:
    return rules.wealth_levels[wealth - 1]


def for_whom(world: World, actor: Character, default: Iterable[str]) -> Picks:
    party = (each for each in world.characters.values() if each.id == actor.id or each.id not in world.foes)
    options = tuple(Option(each.id, each.who) for each in party)
    return Picks("to", t("for-whom"), options=options, default=tuple(default))


def _with_money(character: Character, money: int) -> Character:
    return character.with_sheet(money=min(max(money, 0), MOST_DOLLARS))


def _pocket_money(play: Play, rules: HouseRules, character: Character) -> Character:
    sheet, level = character.sheet, means(rules, character.sheet.wealth)
    rolled = play.roll(character, "pocket-money", dice(f"{sheet.scores.genie}d6", "wealth"))
    if sheet.money and not level.keeps:
        play.note("wealth", "money-lost", who=character, amount=sheet.money)
    after = _with_money(character, (sheet.money if level.keeps else 0) + rolled * level.multiplier)
    rule = "wealth-rest" if sheet.wealth == len(rules.wealth_levels) else "wealth"
    play.note(
        rule, "pocket-money", who=after, rolled=rolled, multiplier=level.multiplier, money=after.sheet.money
    )
    return after


def new_scenario(play: Play, world: World, actor: Character, *, to: tuple[str, ...]) -> World:
    return world.put(*play.together(to, lambda each: _pocket_money(play, world.rules, world[each])))


def _scenario_form(world: World, actor: Character, given: Values) -> Form:
    seen = (id for id in world.characters if id not in world.foes | world.unseen)
    return (for_whom(world, actor, dict.fromkeys((actor.id, *seen))),)


def amnesia(play: Play, world: World, actor: Character) -> World:
    """What has been bought is kept; the equipment money left is no more than the new level gives."""
    rules, sheet = world.rules, actor.sheet
    play.require(not sheet.ruin, "wealth-rest", "already-ruined", who=actor)
    ruin = play.roll(actor, "amnesia", dice(f"1d{rules.amnesia_die}", "wealth-rest"))
    wealth = max(sheet.wealth - ruin, 1)
    play.note("wealth-rest", "ruined", who=actor, level=wealth)
    funds = min(sheet.funds, means(rules, wealth).equipment)
    return world.put(actor.with_sheet(ruin=ruin, wealth=wealth, funds=funds))


def earn(play: Play, world: World, actor: Character, *, amount: int) -> World:
    play.note(LAST_WORD, "earned", who=actor, amount=amount)
    return world.put(_with_money(actor, actor.sheet.money + amount))


def pay(play: Play, world: World, actor: Character, *, amount: int) -> World:
    require_conscious(play, world.rules, actor)
    held = actor.sheet.money
    play.require(amount <= held, "wealth", "lacks-money", who=actor, amount=amount, held=held)
    after = _with_money(actor, held - amount)
    play.note("wealth", "paid", who=actor, amount=amount, left=after.sheet.money)
    return world.put(after)


def _amount(sheet: Sheet | None) -> Form:
    label = t("how-much-of", held=sheet.money) if sheet else t("how-much")
    shortcuts = tuple(Option(each, t("dollars", amount=each)) for each in (1, 5, 10, 20, 50, 100))
    return (Number("amount", label, low=1, high=MOST_DOLLARS, shortcuts=shortcuts),)


NEW_SCENARIO = Action(
    "new_scenario", t("action-new-scenario"), new_scenario, _scenario_form, gm_only=True, collective=True
)
AMNESIA = Action("amnesia", t("action-amnesia"), amnesia, gm_only=True)
EARN = Action("earn", t("action-earn"), earn, lambda world, actor, given: _amount(None), provides=True)
PAY = Action("pay", t("action-pay"), pay, lambda world, actor, given: _amount(actor.sheet))
ACTIONS = (NEW_SCENARIO, AMNESIA, EARN, PAY)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if actor.stance.side is not None:
        return
    if actor.sheet.money and is_conscious(world.rules, actor):
        yield Offer(PAY.id, PAY.label, detail=t("dollars", amount=actor.sheet.money), opens_form=True)
    if actor.id not in world.foes:
        yield from (Offer(each.id, each.label, opens_form=True) for each in (NEW_SCENARIO, EARN))
        if world.rules.amnesia and not actor.sheet.ruin:
            yield Offer(AMNESIA.id, AMNESIA.label)
