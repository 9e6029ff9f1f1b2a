"""Solves a small fight exactly, as a Markov chain over its states."""

from paravent.forecast.matchup import Matchup
from paravent.forecast.tally import Tally


def is_worth_trying(matchup: Matchup) -> bool:
    return False


def solve(matchup: Matchup) -> Tally | None:
    """`None` when the chain does not fit the budget."""
    return None
