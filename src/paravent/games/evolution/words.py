"""The messages of both editions."""

from pathlib import Path

from paravent.language import Messages

FOLDER = Path(__file__).parent
t = Messages("evolution", __file__)
