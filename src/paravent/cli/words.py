"""The messages of the command line."""

from paravent.language import Messages

t = Messages("cli", __file__)
