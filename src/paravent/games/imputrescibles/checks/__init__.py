"""Checks: the roll, what makes its threshold, and what it is told."""
