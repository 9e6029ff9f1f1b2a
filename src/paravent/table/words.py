"""The messages of the table."""

from paravent.language import Messages

t = Messages("table", __file__)
