"""The six levels of wealth, and the money that comes and goes."""

from collections.abc import Iterable

from paravent import engine
from paravent.engine import (
    LAST_WORD,
    Action,
    Form,
    Id,
    Number,
    Option,
    Picks,
    Play,
    Values,
    asking,
    options_of,
)
from paravent.games.evolution.character import Episode
from paravent.games.evolution.creation.catalogue import WealthLevel
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.gear.catalogue import MOST_DOLLARS
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t
from paravent.language import Text


def wealth_from(episodes: Iterable[Episode], ruin: int = 0) -> int:
    levels = [episode.level for episode in episodes]
    earned = 4 + min(levels.count(3), 2) if 3 in levels else 1 + min(levels.count(2), 3)
    return max(earned - ruin, 1)


def means(rules: HouseRules, wealth: int) -> WealthLevel:
    return rules.wealth_levels[wealth - 1]


def for_whom(scene: Scene, actor: Person, default: Iterable[Id]) -> Picks:
    party = options_of(each for each in scene.everyone if each is actor or not each.is_npc)
    return Picks("to", t("for-whom"), options=party, default=tuple(default))


def is_an_idle_hero(scene: Scene, actor: Person) -> bool:
    return actor.is_alive() and not (actor.is_in_the_fight or actor.is_npc)


def _set_money(person: Person, money: int) -> None:
    person.rewrite(money=min(max(money, 0), MOST_DOLLARS))


def _pocket_money(play: Play, person: Person) -> None:
    sheet, level = person.sheet, means(person.rules, person.sheet.wealth)
    rolled = play.roll(person, "pocket-money", engine.amount(f"{sheet.scores.genie}d6", "wealth"))
    if sheet.money and not level.keeps:
        play.note("wealth", "money-lost", who=person, amount=sheet.money)
    _set_money(person, (sheet.money if level.keeps else 0) + rolled * level.multiplier)
    rule = "wealth-rest" if sheet.wealth == len(person.rules.wealth_levels) else "wealth"
    play.note(
        rule, "pocket-money", who=person, rolled=rolled, multiplier=level.multiplier, money=person.sheet.money
    )


def new_scenario(play: Play, scene: Scene, actor: Person, *, to: tuple[Id, ...]) -> None:
    play.together([scene[id] for id in to], _pocket_money)


def _scenario_form(scene: Scene, actor: Person, given: Values) -> Form:
    seen = (each.id for each in scene.others(actor) if not (each.is_npc or each.is_hidden))
    return (for_whom(scene, actor, (actor.id, *seen)),)


def amnesia(play: Play, scene: Scene, actor: Person) -> None:
    """What has been bought is kept; the equipment money left is no more than the new level gives."""
    rules, sheet = scene.rules, actor.sheet
    play.require(not sheet.ruin, "wealth-rest", "already-ruined", who=actor)
    ruin = play.roll(actor, "amnesia", engine.amount(f"1d{rules.amnesia_die}", "wealth-rest"))
    wealth = max(sheet.wealth - ruin, 1)
    play.note("wealth-rest", "ruined", who=actor, level=wealth)
    actor.rewrite(ruin=ruin, wealth=wealth, funds=min(sheet.funds, means(rules, wealth).equipment))


def earn(play: Play, scene: Scene, actor: Person, *, amount: int) -> None:
    play.note(LAST_WORD, "earned", who=actor, amount=amount)
    _set_money(actor, actor.sheet.money + amount)


def pay(play: Play, scene: Scene, actor: Person, *, amount: int) -> None:
    actor.require_conscious(play)
    held = actor.sheet.money
    play.require(amount <= held, "wealth", "lacks-money", who=actor, amount=amount, held=held)
    _set_money(actor, held - amount)
    play.note("wealth", "paid", who=actor, amount=amount, left=actor.sheet.money)


def _amount(label: Text) -> Number:
    shortcuts = tuple(Option(each, t("dollars", amount=each)) for each in (1, 5, 10, 20, 50, 100))
    return Number("amount", label, low=1, high=MOST_DOLLARS, shortcuts=shortcuts)


def _pay_form(scene: Scene, actor: Person, given: Values) -> Form:
    return (_amount(t("how-much-of", held=actor.sheet.money)),)


def to_spend(actor: Person, dollars: int) -> Text | None:
    """For a button, where there is something to spend and leisure to spend it."""
    is_free = actor.can_fight() and not actor.is_in_the_fight
    return t("dollars", amount=dollars) if dollars and is_free else None


def _may_be_ruined(scene: Scene, actor: Person) -> bool:
    return actor.rules.amnesia and not actor.sheet.ruin and is_an_idle_hero(scene, actor)


ACTIONS = (
    Action("pay", t("action-pay"), pay, _pay_form, lambda scene, actor: to_spend(actor, actor.sheet.money)),
    Action(
        "new_scenario",
        t("action-new-scenario"),
        new_scenario,
        _scenario_form,
        is_an_idle_hero,
        gm_only=True,
        collective=True,
    ),
    Action("earn", t("action-earn"), earn, asking(_amount(t("how-much"))), is_an_idle_hero, provides=True),
    Action("amnesia", t("action-amnesia"), amnesia, offered=_may_be_ruined, gm_only=True),
)
