"""Sheets, stat blocks and GM screens as PDF."""
