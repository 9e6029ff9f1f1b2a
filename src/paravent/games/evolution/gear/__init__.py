"""Weapons, armour and dollars."""
