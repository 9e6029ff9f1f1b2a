"""The messages of the dice."""

from paravent.language import Messages

t = Messages("dice", __file__)
