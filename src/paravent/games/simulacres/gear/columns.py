"""Where a blow is read in the damage table."""

from typing import Final

from paravent.engine import DiceSum, Prepared
from paravent.games.simulacres.gear.damage import Damage, damage_label
from paravent.language import Text

_TWO_DICE: Final = [(total, float(chance)) for total, chance in DiceSum(2).distribution().items()]


class Columns:
    """One total serves both PV and PS."""

    def __init__(self, pv: Damage | None, ps: Damage | None) -> None:
        self.label: Text = damage_label(pv, ps)
        self.takes_pv: bool = pv is not None
        self.takes_ps: bool = ps is not None
        self.points = Prepared[int, tuple[int, int]](
            lambda total: (pv.points(total) if pv else 0, ps.points(total) if ps else 0)
        )

    def mean(self, mr: int) -> float:
        """For tactics: on the gauge that suffers more, with no armour."""
        return sum([chance * max(self.points[mr + total]) for total, chance in _TWO_DICE])
