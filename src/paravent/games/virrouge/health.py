"""The two gauges, and the states that PV make."""

from enum import StrEnum

from paravent.engine import Gauge, Play, Severity, Status
from paravent.games.virrouge.character import BLEEDING_SECONDS, Character, Vitals, World
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import Signed


class State(StrEnum):
    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly-hurt"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


_SEVERITIES = {
    State.UNHURT: Severity.WELL,
    State.HURT: Severity.HURT,
    State.BADLY_HURT: Severity.GRAVE,
    State.UNCONSCIOUS: Severity.DOWN,
    State.DYING: Severity.DOWN,
    State.STABLE: Severity.DOWN,
    State.DEAD: Severity.DEAD,
}


def pv(character: Character) -> int:
    return character.sheet.max_pv - character.vitals.pv_lost


def pe(character: Character) -> int:
    """Under 0 for someone whose maximum has fallen below what they had spent."""
    return character.sheet.max_pe - character.vitals.pe_spent


def pe_left(max_pe: int, vitals: Vitals) -> int:
    return max_pe - vitals.pe_spent if vitals.pe_spent < max_pe else 0


def fatal_loss(max_pv: int) -> int:
    """The fewest PV lost that leave someone under minus half the maximum."""
    return max_pv + max_pv // 2 + 1


def state(character: Character) -> State:
    left, maximum = pv(character), character.sheet.max_pv
    if character.vitals.pv_lost >= fatal_loss(maximum):
        return State.DEAD
    if left < 0:
        return State.DYING if is_bleeding(character) else State.STABLE
    if left == 0:
        return State.UNCONSCIOUS
    if left == maximum:
        return State.UNHURT
    # Only a word for those who cannot see the gauge: wounds carry no penalty.
    return State.HURT if 2 * left > maximum else State.BADLY_HURT


def is_conscious(character: Character) -> bool:
    return character.vitals.pv_lost < character.sheet.max_pv


def require_conscious(play: Play, actor: Character) -> None:
    play.require(is_conscious(actor), "health", "cannot-act", who=actor)


def can_fight(rules: HouseRules, character: Character) -> bool:
    # Spelt out, not `is_conscious`: a forecast asks this ten times a turn.
    return character.vitals.pv_lost < character.sheet.max_pv


def is_bleeding(character: Character) -> bool:
    vitals, max_pv = character.vitals, character.sheet.max_pv
    return max_pv < vitals.pv_lost < fatal_loss(max_pv) and not vitals.stabilised


def seconds_to_live(character: Character) -> int:
    """For someone who is left to bleed."""
    vitals = character.vitals
    return (fatal_loss(character.sheet.max_pv) - vitals.pv_lost) * BLEEDING_SECONDS - vitals.bled_for


def status(world: World, character: Character) -> Status:
    sheet, setback, current = character.sheet, character.vitals.setback, state(character)
    return Status(
        word=t(f"state-{current}"),
        severity=_SEVERITIES[current],
        gauges=(Gauge(t("pv"), pv(character), sheet.max_pv), Gauge(t("pe"), pe(character), sheet.max_pe)),
        penalty=t("next-check-penalty", penalty=Signed(setback))
        if setback and current is not State.DEAD
        else None,
    )
