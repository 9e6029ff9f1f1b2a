"""The messages of every printed page."""

from paravent.language import Messages

t = Messages("printing", __file__)
