"""The messages of the odds lab."""

from paravent.language import Messages

t = Messages("lab", __file__)
