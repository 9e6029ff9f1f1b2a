"""PE: what a combat skill costs, and the two ways of resting."""

from paravent.engine import Outcome, Play
from paravent.engine.fight import acted
from paravent.games.virrouge.catalogue import ListedSkill
from paravent.games.virrouge.character import Character, World
from paravent.games.virrouge.growth import grow
from paravent.games.virrouge.health import pe
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.percentile import SkillResult
from paravent.games.virrouge.rolls import die
from paravent.games.virrouge.wounds import lose_pv

FULL_REST_DIE, GUARDED_REST_DIE = 6, 4
_SPENDING_NOTES = {Outcome.SUCCESS: "pe-spent", Outcome.CRITICAL_FAILURE: "pe-spent-double"}


def cost_of(rules: HouseRules, full_cost: int, outcome: Outcome) -> int:
    match outcome:
        case Outcome.SUCCESS:
            return full_cost
        case Outcome.CRITICAL_FAILURE:
            return 2 * full_cost
        case Outcome.FAILURE | Outcome.CRITICAL_SUCCESS:
            return (full_cost + 1) // 2 if rules.halves_round_up else full_cost // 2


def exert(
    play: Play, rules: HouseRules, who: Character, skill: ListedSkill, result: SkillResult
) -> Character:
    """What any roll of a combat skill does to its roller: the cost, then the lesson."""
    who = _pay(
        play, who.with_vitals(setback=0), cost_of(rules, skill.pe_cost, result.outcome), result.outcome
    )
    return grow(play, rules, who, skill.name, result, rule="combat-learning")


def _pay(play: Play, who: Character, cost: int, outcome: Outcome) -> Character:
    paid = min(cost, pe(who))
    if paid:
        play.note("breath", _SPENDING_NOTES.get(outcome, "pe-spent-half"), who=who, points=paid)
        who = who.with_vitals(pe_spent=who.vitals.pe_spent + paid, breathed_for=0)
    if paid < cost:
        play.note("breath", "overdrawn", who=who, points=cost - paid)
        who = lose_pv(play, who.with_stance(winded=True), cost - paid)
    return who


def full_rest(play: Play, world: World, actor: Character) -> World:
    play.require(not actor.stance.has_defended, "rest", "has-defended", who=actor)
    actor = _recover(play, actor, FULL_REST_DIE)
    play.note("rest", "guard-down", who=actor)
    return world.put(acted(actor.with_stance(defenceless=True)))


def guarded_rest(play: Play, world: World, actor: Character) -> World:
    return world.put(acted(_recover(play, actor, GUARDED_REST_DIE)))


def _recover(play: Play, who: Character, sides: int) -> Character:
    spent = who.sheet.max_pe - pe(who)
    regained = max(min(play.roll(who, "rest", die(sides, "rest")), spent), 0)
    play.note("rest", "pe-regained", who=who, points=regained)
    return who.with_vitals(pe_spent=spent - regained)
