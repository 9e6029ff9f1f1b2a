"""The game's messages."""

from paravent.language import Messages

t = Messages("virrouge", __file__)
