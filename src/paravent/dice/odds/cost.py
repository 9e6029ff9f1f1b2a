"""What work will cost, in nanoseconds of an ordinary computer.

These are estimates from sizes, never a clock, so every machine accepts the same formulas.
"""

from paravent.dice.errors import TooCostlyError, quote
from paravent.dice.words import t

SECOND = 1e9
STEP = 150
"""One turn of a Python loop that updates a dict."""

_WORK_ALLOWED = 3 * SECOND
_PLANNING_ALLOWED = 0.4 * SECOND
# Python refuses to print an integer of over 4,300 digits.
MAX_DIGITS = 4_200
_MAX_BITS = MAX_DIGITS * 3.32
_BITS_PER_LIMB = 30
_KARATSUBA_FROM_LIMBS = 70


def multiplying(bits: float, other_bits: float) -> float:
    """The cost of one product of big integers, and of adding it to another."""
    short, long = sorted((bits / _BITS_PER_LIMB + 1, other_bits / _BITS_PER_LIMB + 1))
    per_limb = min(short, _KARATSUBA_FROM_LIMBS) * max(1, short / _KARATSUBA_FROM_LIMBS) ** 0.585
    return float(long * (2 + 1.5 * per_limb))


def reducing(bits: float) -> float:
    """The cost of bringing a fraction to its lowest terms, and of printing it."""
    limbs = bits / _BITS_PER_LIMB
    return 3_000 + 200 * limbs + 4 * limbs**2


class Budget:
    """Adds up the costs of one formula, and raises `TooCostlyError` as soon as they are too high."""

    def __init__(self, formula: str, share: float = 1) -> None:
        self._formula = formula
        self._share = share
        self._work = 0.0
        self._planning = 0.0

    def reserve(self, cost: float) -> None:
        """For work that the plan will do when it runs."""
        self._work += cost
        if self._work > _WORK_ALLOWED * self._share:
            raise self._too_costly()

    def spend(self, cost: float) -> None:
        """For work that planning is about to do. It has a small allowance, so a refusal is quick."""
        self._planning += cost
        if self._planning > _PLANNING_ALLOWED * self._share:
            raise self._too_costly()

    def require_printable(self, bits: float) -> None:
        if bits > _MAX_BITS:
            raise TooCostlyError(t("odds-too-fine", formula=quote(self._formula), limit=MAX_DIGITS))

    def _too_costly(self) -> TooCostlyError:
        return TooCostlyError(t("odds-too-costly", formula=quote(self._formula)))
