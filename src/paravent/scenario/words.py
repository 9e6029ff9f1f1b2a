"""The messages of scenarios."""

from paravent.language import Messages

t = Messages("scenario", __file__)
