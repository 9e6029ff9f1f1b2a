"""The game's messages."""

from paravent.language import Messages

t = Messages("imputrescibles", __file__)
