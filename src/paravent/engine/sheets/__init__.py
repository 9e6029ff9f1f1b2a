"""Sheets and house rules: their shapes, their lists, and how they are made."""
