"""The messages of the pages."""

from paravent.language import Messages

t = Messages("web", __file__)
