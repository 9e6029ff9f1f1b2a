"""The states that PV make."""

from enum import StrEnum
from typing import Final

from paravent.engine import Severity


class State(StrEnum):
    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly-hurt"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


SEVERITIES: Final = {
    State.UNHURT: Severity.WELL,
    State.HURT: Severity.HURT,
    State.BADLY_HURT: Severity.GRAVE,
    State.UNCONSCIOUS: Severity.DOWN,
    State.DYING: Severity.DOWN,
    State.STABLE: Severity.DOWN,
    State.DEAD: Severity.DEAD,
}


def fatal_loss(max_pv: int) -> int:
    """The fewest PV lost that leave someone under minus half the maximum."""
    return max_pv + max_pv // 2 + 1


def state_at(max_pv: int, pv_lost: int, stabilised: bool) -> State:
    left = max_pv - pv_lost
    if pv_lost >= fatal_loss(max_pv):
        return State.DEAD
    if left < 0:
        return State.STABLE if stabilised else State.DYING
    if left == 0:
        return State.UNCONSCIOUS
    if left == max_pv:
        return State.UNHURT
    # Only a word for those who cannot see the gauge: wounds carry no penalty.
    return State.HURT if 2 * left > max_pv else State.BADLY_HURT
