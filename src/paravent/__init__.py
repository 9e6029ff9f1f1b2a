"""A rules engine and live table for five French tabletop role-playing games."""

from paravent import compiled

compiled.install()

from paravent.api import chance, check, odds, roll  # noqa: E402
from paravent.language import ParaventError  # noqa: E402

__all__ = ["ParaventError", "chance", "check", "odds", "roll"]
