"""Wounds, and getting better."""
