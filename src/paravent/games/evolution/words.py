"""The messages of both editions."""

from paravent.language import Messages

t = Messages("evolution", __file__)
