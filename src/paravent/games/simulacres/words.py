"""The game's messages."""

from pathlib import Path

from paravent.language import Messages

FOLDER = Path(__file__).parent
t = Messages("simulacres", __file__)
