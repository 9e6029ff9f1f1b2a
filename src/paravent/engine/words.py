"""The messages that every game shares."""

from paravent.language import Messages

t = Messages("engine", __file__)
