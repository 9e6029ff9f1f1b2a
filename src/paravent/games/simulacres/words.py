"""The game's messages."""

from paravent.language import Messages

t = Messages("simulacres", __file__)
