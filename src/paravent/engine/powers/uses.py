"""Powers that work so many times a fight, or a day."""

from paravent.engine.powers.repertoire import Knack
from paravent.engine.world.clock import DAY
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Use


def _period(user: Fighter, knack: Knack) -> int | None:
    return user.scene.clock // DAY if knack.row.per == "day" else None


def uses_left(user: Fighter, knack: Knack) -> int | None:
    """`None` where there is no limit."""
    if not knack.uses:
        return None
    spent = sum(x.count for x in user.uses if x.power == knack.name and x.day == _period(user, knack))
    return max(knack.uses - spent, 0)


def count_use(user: Fighter, knack: Knack) -> None:
    left = uses_left(user, knack)
    if left is not None:
        others = (each for each in user.uses if each.power != knack.name)
        spent = Use(knack.name, min(knack.uses - left + 1, knack.uses), _period(user, knack))
        user.uses = tuple(sorted((*others, spent), key=lambda each: each.power))


def renew_uses(user: Fighter) -> None:
    """Those of a fight come back when one starts or ends, and when the GM lets time pass."""
    if user.uses:
        user.uses = tuple(each for each in user.uses if each.day is not None)
