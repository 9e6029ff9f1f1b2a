"""The four outcomes as constants: Python 3.11 is slow to find an enum's members."""

from typing import Final

from paravent.engine.rolls.roll import Outcome

CRITICAL_SUCCESS: Final = Outcome.CRITICAL_SUCCESS
SUCCESS: Final = Outcome.SUCCESS
FAILURE: Final = Outcome.FAILURE
CRITICAL_FAILURE: Final = Outcome.CRITICAL_FAILURE
