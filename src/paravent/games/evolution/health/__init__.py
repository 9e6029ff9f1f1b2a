"""Wounds, hazards, and getting better."""
