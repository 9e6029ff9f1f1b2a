"""The messages of forecasts."""

from paravent.language import Messages

t = Messages("forecast", __file__)
