"""Checks: the roll, what makes its score, and what it is told."""
