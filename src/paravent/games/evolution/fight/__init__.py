"""Rounds, Ranks, attacks and Défense."""
