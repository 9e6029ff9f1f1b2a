"""The messages of the file formats."""

from paravent.language import Messages

t = Messages("formats", __file__)
