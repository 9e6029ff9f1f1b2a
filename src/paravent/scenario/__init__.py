"""Scenarios: commands played on scripted dice, with the facts to expect."""

from paravent.scenario.runner import Report, play_file

__all__ = ["Report", "play_file"]
