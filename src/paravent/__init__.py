"""A rules engine and live table for five French tabletop role-playing games."""

from paravent.api import chance, check, odds, roll
from paravent.language import ParaventError

__all__ = ["ParaventError", "chance", "check", "odds", "roll"]
