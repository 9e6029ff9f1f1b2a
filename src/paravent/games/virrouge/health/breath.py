"""PE: what a combat skill costs, and the two ways of resting."""

from typing import Final

from paravent.engine import CRITICAL_FAILURE, FAILURE, SUCCESS, FreeRoll, Outcome, Play, amount, harm, heal
from paravent.games.virrouge.character import LARGEST_LOSS
from paravent.games.virrouge.checks.roll import SkillResult
from paravent.games.virrouge.fighter import PE, Person, Scene
from paravent.games.virrouge.growth.skills import Ability

FULL_REST_DIE: Final = 6
GUARDED_REST_DIE: Final = 4
_MOST_SPENT: Final[int] = LARGEST_LOSS
_FULL_REST: Final = amount(f"1d{FULL_REST_DIE}", "rest")
_GUARDED_REST: Final = amount(f"1d{GUARDED_REST_DIE}", "rest")


def cost_of(full_cost: int, outcome: Outcome, halves_round_up: bool) -> int:
    """A success costs the full price, and a fumble double. A failure or a critical success costs half."""
    if outcome is SUCCESS:
        return full_cost
    if outcome is CRITICAL_FAILURE:
        return 2 * full_cost
    return (full_cost + 1) // 2 if halves_round_up else full_cost // 2


def commit(who: Person, price: int) -> None:
    """Before a combat roll: it uses up any setback, and its full price is held, even beyond the PE left.

    So a blind roll is paid for at once, and the gauge tells nothing of its result.
    """
    who.setback = 0
    who.pe_spent += price
    if who.pe_spent > _MOST_SPENT:
        who.pe_spent = _MOST_SPENT


def settle(play: Play, who: Person, price: int, result: SkillResult) -> None:
    """After it: the true cost replaces the held one. What PE cannot pay comes from PV, and loses a turn."""
    # A defence that only a critical attack has beaten was well made, and costs as much.
    effort = result.outcome
    if effort is FAILURE and result.outmatched:
        effort = SUCCESS
    cost = cost_of(price, effort, who.halves_round_up)
    who.pe_spent -= price
    paid = harm(play, who, cost, PE)
    # By the time a blind roll is revealed, a rest may have given back what was held.
    if who.pe_spent < 0:
        who.pe_spent = 0
    if paid:
        rate = "pe-spent-double" if effort is CRITICAL_FAILURE else "pe-spent-half"
        play.note("breath", "pe-spent" if effort is SUCCESS else rate, who=who, points=paid)
    if paid < cost:
        play.note("breath", "overdrawn", who=who, points=cost - paid)
        who.winded = True
        harm(play, who, cost - paid)


def is_short_of_breath(who: Person, skill: Ability) -> bool:
    """Whether using it would cost PV, and a rest could help."""
    return who.pe_spent > 0 and not who.can_pay(skill.pe_cost)


def full_rest(play: Play, scene: Scene, actor: Person) -> None:
    play.require(not actor.has_defended, "rest", "has-defended", who=actor)
    actor.defenceless = True
    _rest(play, actor, _FULL_REST)
    play.note("rest", "guard-down", who=actor)


def guarded_rest(play: Play, scene: Scene, actor: Person) -> None:
    _rest(play, actor, _GUARDED_REST)


def _rest(play: Play, who: Person, die: FreeRoll) -> None:
    who.act()
    regained = heal(play, who, play.roll(who, "rest", die), PE)
    play.note("rest", "pe-regained", who=who, points=regained)
