"""What a GM might script on the d20 library: 20 PV each, a hit on 2d6 at or under 7, for 1d6 + the margin."""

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
