"""What a GM might script on the d20 library: 20 PV each, a hit on 2d6 at or under 7, for 1d6 + the margin."""

from time import perf_counter

import d20

FIGHTERS, PV, TO_HIT = 4, 20, 7


def fight() -> int:
    """The winning side. The sides take turns, and each fighter attacks the first foe standing."""
    sides = [[PV] * FIGHTERS, [PV] * FIGHTERS]
    while True:
        for side, foes in enumerate(reversed(sides)):
            for _ in sides[side]:
                margin = TO_HIT - d20.roll("2d6").total
                if margin >= 0:
                    foes[0] -= d20.roll("1d6").total + margin
                    if foes[0] <= 0:
                        del foes[0]
                    if not foes:
                        return side


def rate(seconds: float) -> float:
    """Fights a second."""
    fights, start = 0, perf_counter()
    while perf_counter() - start < seconds:
        fight()
        fights += 1
    return fights / (perf_counter() - start)


def time_for_one_point() -> float:
    """What the script would take to give an even chance within 1 point, at 95%."""
    return (1.96 * 0.5 / 0.01) ** 2 / rate(1)
