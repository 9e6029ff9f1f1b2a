"""Rolls, their odds and their explanations."""
