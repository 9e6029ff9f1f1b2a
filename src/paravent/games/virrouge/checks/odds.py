"""A check's chance, as tactics weigh it."""

from paravent.engine import Result, expected
from paravent.games.virrouge.checks.roll import PercentileCheck


def odds_of(check: PercentileCheck) -> float:
    return expected(check, _succeeded)


def _succeeded(result: Result, given: None) -> bool:
    return result.succeeded
