"""The fight as the table sees it: moves, their forms, what is on offer, and how a fighter plays itself."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Offer, Option, Pick, Play, Tactics, Timing, Values
from paravent.engine.fight.combat import GANG, acted
from paravent.engine.fight.manoeuvres import PASS, WAIT
from paravent.engine.fight.targets import target_field
from paravent.games.imputrescibles import arms, attacks, initiative
from paravent.games.imputrescibles.character import Character, World
from paravent.games.imputrescibles.choosing import best_first, most_urgent_foe
from paravent.games.imputrescibles.forms import MODIFIER, traits_field
from paravent.games.imputrescibles.health import ORDER, is_alive, require_alive
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.weapons import Weapon
from paravent.games.imputrescibles.words import t
from paravent.language import Text


def _holstered(rules: HouseRules, actor: Character) -> list[Weapon]:
    ready = arms.in_hand(rules, actor), arms.fists(rules)
    return [each for each in best_first(rules, actor.sheet, actor.vitals.wounds) if each not in ready]


def _weapon_field(weapons: Iterable[Weapon], default: Weapon | None) -> Pick:
    options = tuple(Option(each.name, each.label, each.formula) for each in weapons)
    return Pick("weapon", t("weapon"), options=options, default=default and default.name, rule="weapons")


def _attack_form(world: World, actor: Character, given: Values) -> Form:
    rules = world.rules
    return (
        target_field(world, actor, ORDER.foes_of(world, actor)),
        _weapon_field([*arms.carried(rules, actor), arms.fists(rules)], arms.usable(rules, actor)),
        *traits_field(actor, advanced=True),
        MODIFIER,
    )


def _draw_form(world: World, actor: Character, given: Values) -> Form:
    best = next(iter(_holstered(world.rules, actor)), None)
    return (_weapon_field(arms.carried(world.rules, actor), best),)


def _early_draw_form(world: World, actor: Character, given: Values) -> Form:
    best = next(iter(_holstered(world.rules, actor)), None)
    return (_weapon_field([*arms.carried(world.rules, actor), arms.fists(world.rules)], best),)


def _draw_offers(action: str, weapons: Iterable[Weapon], cost: Text) -> Iterator[Offer]:
    for weapon in weapons:
        yield Offer(action, t("draw-weapon", weapon=weapon.label), {"weapon": weapon.name}, cost)


def _moves_on_offer(world: World, actor: Character) -> Iterator[Offer]:
    rules, held = world.rules, arms.in_hand(world.rules, actor)
    if not world.round:
        yield from _draw_offers("draw-early", _holstered(rules, actor), t("free-before-initiative"))
        if (
            actor.id in world.foes
            and actor.stance.drawn != arms.fists(rules).name
            and arms.carried(rules, actor)
        ):
            yield Offer("draw-early", t("stay-unarmed"), {"weapon": arms.fists(rules).name})
        return
    is_unarmed = arms.usable(rules, actor) == arms.fists(rules)
    draws = [*_draw_offers("draw", _holstered(rules, actor)[:2], t("one-action"))] if is_unarmed else []
    if draws and not held.is_firearm and best_first(rules, actor.sheet, actor.vitals.wounds)[0] != held:
        yield draws.pop(0)
    if target := ORDER.usual_foe(world, actor):
        weapon = arms.summary(actor, arms.usable(rules, actor))
        yield Offer("attack", t("attack-someone", who=target.who), {"target": target.id}, weapon)
        yield Offer("attack", t("attack-otherwise"), opens_form=True)
    if arms.has_room(actor, held):
        yield Offer("reload", t("reload"), detail=arms.summary(actor, held))
    yield from draws
    yield WAIT
    yield PASS


def offers(world: World, actor: Character) -> Iterator[Offer]:
    """The rarer moves, kept off the main buttons."""
    if COMBAT.may_act(world, actor):
        if _holstered(world.rules, actor):
            yield Offer("draw", t("change-weapon"), opens_form=True)
        yield Offer("run", t("run"), detail=t("one-action"))
        yield Offer("flee", t("flee"), detail=t("one-action"), shows_chance=False)
    if actor.vitals.fired and is_alive(actor) and not (arms.is_under_way(world, actor) or actor.vitals.ride):
        yield Offer("reload-all", t("reload-all"))


def _draw_early(play: Play, world: World, actor: Character, *, weapon: str) -> World:
    require_alive(play, actor)
    return arms.draw_early(play, world, actor, weapon=weapon)


def _reload_all(play: Play, world: World, actor: Character) -> World:
    require_alive(play, actor)
    return arms.reload_all(play, world, actor)


def _prepare(play: Play, world: World, fighter: Character) -> World:
    """Whoever has already chosen what to hold, be it nothing, keeps it."""
    best = best_first(world.rules, fighter.sheet, fighter.vitals.wounds)[0]
    if not fighter.stance.drawn and best != arms.fists(world.rules):
        play.note("free-draw", "draws", who=fighter, weapon=best.label)
        fighter = fighter.with_stance(drawn=best.name)
    if fighter.vitals.fired and not fighter.vitals.ride:
        play.note("free-draw", "reloads-all", who=fighter)
        fighter = fighter.with_vitals(fired=())
    return world.put(fighter)


def _pass_turn(play: Play, world: World, actor: Character) -> World:
    play.note("initiative", t("passes", who=actor))
    return world.put(acted(actor))


def _play_turn(play: Play, world: World, actor: Character, tactics: Tactics) -> World:
    rules = world.rules
    target = most_urgent_foe(world, actor) if tactics is GANG else COMBAT.target_for(world, actor, tactics)
    if target is None:
        return _pass_turn(play, world, actor)
    weapon = arms.in_hand(rules, actor)
    if arms.is_empty(actor, weapon):
        return arms.reload(play, world, actor)
    if not weapon.is_firearm and weapon.name == arms.fists(rules).name:
        best = best_first(rules, actor.sheet, actor.vitals.wounds)[0]
        if best.name != weapon.name:
            return arms.draw(play, world, actor, weapon=best.name)
    return attacks.strike(play, world, actor, target.id, weapon)


def _tags(world: World, character: Character) -> Iterator[Text]:
    weapon = arms.in_hand(world.rules, character)
    if weapon.is_firearm:
        yield t("tag-firearm", who=character, weapon=weapon.label, left=arms.shots_left(character, weapon))
    elif weapon != arms.fists(world.rules):
        yield weapon.label


COMBAT = replace(
    ORDER,
    turn_rule="actions",
    round_seconds=lambda rules: rules.turn_seconds,
    actions=initiative.actions_per_turn,
    begin_round=initiative.begin_turn,
    moves=(
        Action("attack", t("attack"), attacks.attack, _attack_form, timing=Timing.TURN),
        Action("draw", t("draw"), arms.draw, _draw_form, timing=Timing.TURN),
        Action("draw-early", t("draw"), _draw_early, _early_draw_form, timing=Timing.FIGHT),
        Action("reload", t("reload"), arms.reload, timing=Timing.TURN),
        Action("run", t("run"), attacks.run, timing=Timing.TURN),
        Action("flee", t("flee"), attacks.flee, timing=Timing.TURN),
    ),
    offers=_moves_on_offer,
    prepare=_prepare,
    pass_turn=_pass_turn,
    play_turn=_play_turn,
    tags=_tags,
)
ACTIONS = (Action("reload-all", t("reload-all"), _reload_all),)
