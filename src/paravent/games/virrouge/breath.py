"""PE: what a combat skill costs, and the two ways of resting."""

from paravent.engine import Outcome, Play
from paravent.engine.fight.combat import spent
from paravent.engine.rolls.roll import FAILURE, SUCCESS
from paravent.engine.world.hashing import changed, remembered
from paravent.games.virrouge.catalogue import ListedSkill
from paravent.games.virrouge.character import Character, Stance, Vitals, World
from paravent.games.virrouge.growth import CRITICALS, grow
from paravent.games.virrouge.health import pe_left
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.percentile import SkillResult
from paravent.games.virrouge.rolls import die
from paravent.games.virrouge.wounds import lose_pv

FULL_REST_DIE, GUARDED_REST_DIE = 6, 4
_SPENDING_NOTES = {Outcome.SUCCESS: "pe-spent", Outcome.CRITICAL_FAILURE: "pe-spent-double"}


def cost_of(full_cost: int, outcome: Outcome, halves_round_up: bool) -> int:
    match outcome:
        case Outcome.SUCCESS:
            return full_cost
        case Outcome.CRITICAL_FAILURE:
            return 2 * full_cost
        case Outcome.FAILURE | Outcome.CRITICAL_SUCCESS:
            return (full_cost + 1) // 2 if halves_round_up else full_cost // 2


def exert(
    play: Play, rules: HouseRules, who: Character, stance: Stance, skill: ListedSkill, result: SkillResult
) -> Character:
    """What any roll of a combat skill does to its roller: its new stance, the cost, then the lesson."""
    # A defence that only a critical attack has beaten was well made, and costs as much.
    effort = SUCCESS if result.outmatched and result.outcome is FAILURE else result.outcome
    vitals, paid, overdrawn = _bill(
        who.vitals, who.sheet.max_pe, skill.pe_cost, effort, rules.halves_round_up
    )
    who = who.having(who.sheet, vitals, stance)
    if paid and play.attended:
        play.note("breath", _SPENDING_NOTES.get(effort, "pe-spent-half"), who=who, points=paid)
    if overdrawn:
        play.note("breath", "overdrawn", who=who, points=overdrawn)
        who = lose_pv(play, who.with_stance(winded=True), overdrawn)
    if result.outcome in CRITICALS:
        return grow(play, rules, who, skill.name, result, "combat-learning")
    return who


@remembered
def _bill(
    vitals: Vitals, max_pe: int, full_cost: int, outcome: Outcome, halves_round_up: bool
) -> tuple[Vitals, int, int]:
    """The vitals after a roll, the PE that it took, and the rest of its cost, which is owed in PV."""
    cost = cost_of(full_cost, outcome, halves_round_up)
    paid = min(cost, pe_left(max_pe, vitals))
    breathed_for = 0 if paid else vitals.breathed_for
    return (
        changed(vitals, setback=0, pe_spent=vitals.pe_spent + paid, breathed_for=breathed_for),
        paid,
        cost - paid,
    )


def full_rest(play: Play, world: World, actor: Character) -> World:
    play.require(not actor.stance.has_defended, "rest", "has-defended", who=actor)
    vitals = _recover(play, actor, FULL_REST_DIE)
    play.note("rest", "guard-down", who=actor)
    return world.put(actor.having(actor.sheet, vitals, changed(spent(actor.stance), defenceless=True)))


def guarded_rest(play: Play, world: World, actor: Character) -> World:
    return world.put(actor.having(actor.sheet, _recover(play, actor, GUARDED_REST_DIE), spent(actor.stance)))


def _recover(play: Play, who: Character, sides: int) -> Vitals:
    vitals, regained = _rested(who.vitals, play.roll(who, "rest", die(sides, "rest")))
    play.note("rest", "pe-regained", who=who, points=regained)
    return vitals


@remembered
def _rested(vitals: Vitals, rolled: int) -> tuple[Vitals, int]:
    """The vitals after a rest, and the PE that it gave back."""
    regained = max(min(rolled, vitals.pe_spent), 0)
    return changed(vitals, pe_spent=vitals.pe_spent - regained), regained
