"""Wounds, gauges and care."""
