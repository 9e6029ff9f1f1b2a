"""PE: what a combat skill costs, and the two ways of resting."""

from functools import lru_cache

from paravent.engine import Outcome, Play
from paravent.engine.fight import acted
from paravent.engine.frozen import REMEMBERED, changed
from paravent.games.virrouge.catalogue import ListedSkill
from paravent.games.virrouge.character import Character, Vitals, World
from paravent.games.virrouge.growth import grow
from paravent.games.virrouge.health import pe_left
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
    vitals, paid, overdrawn = _bill(rules, who.sheet.max_pe, who.vitals, skill.pe_cost, result.outcome)
    if vitals is not who.vitals:
        who = who.having(vitals=vitals)
    if paid and play.attended:
        play.note("breath", _SPENDING_NOTES.get(result.outcome, "pe-spent-half"), who=who, points=paid)
    if overdrawn:
        play.note("breath", "overdrawn", who=who, points=overdrawn)
        who = lose_pv(play, who.with_stance(winded=True), overdrawn)
    return grow(play, rules, who, skill.name, result, "combat-learning")


@lru_cache(maxsize=REMEMBERED)
def _bill(
    rules: HouseRules, max_pe: int, vitals: Vitals, full_cost: int, outcome: Outcome
) -> tuple[Vitals, int, int]:
    """The vitals after a roll, the PE that it took, and the rest of its cost, which is owed in PV."""
    cost = cost_of(rules, full_cost, outcome)
    paid = min(cost, pe_left(max_pe, vitals))
    breathed_for = 0 if paid else vitals.breathed_for
    return (
        changed(vitals, setback=0, pe_spent=vitals.pe_spent + paid, breathed_for=breathed_for),
        paid,
        cost - paid,
    )


def full_rest(play: Play, world: World, actor: Character) -> World:
    play.require(not actor.stance.has_defended, "rest", "has-defended", who=actor)
    actor = _recover(play, actor, FULL_REST_DIE)
    play.note("rest", "guard-down", who=actor)
    return world.put(acted(actor.with_stance(defenceless=True)))


def guarded_rest(play: Play, world: World, actor: Character) -> World:
    return world.put(acted(_recover(play, actor, GUARDED_REST_DIE)))


def _recover(play: Play, who: Character, sides: int) -> Character:
    vitals, regained = _rested(who.sheet.max_pe, who.vitals, play.roll(who, "rest", die(sides, "rest")))
    play.note("rest", "pe-regained", who=who, points=regained)
    return who.having(vitals=vitals)


@lru_cache(maxsize=REMEMBERED)
def _rested(max_pe: int, vitals: Vitals, rolled: int) -> tuple[Vitals, int]:
    """The vitals after a rest, and the PE that it gave back."""
    spent = max_pe - pe_left(max_pe, vitals)
    regained = max(min(rolled, spent), 0)
    return changed(vitals, pe_spent=spent - regained), regained
