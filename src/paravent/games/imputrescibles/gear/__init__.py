"""Weapons and dollars."""
