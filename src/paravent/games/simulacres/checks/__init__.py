"""Tests: the roll, what makes its value, and what it is told."""
