"""Weapons, protections and items."""
