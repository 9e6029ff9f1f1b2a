"""Checks: each edition's roll, what a sheet brings to it, and what it is told."""
