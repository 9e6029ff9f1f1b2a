"""Exact odds, in two passes.

The first pass builds a `Plan` and adds up what it would cost, so that a formula that is too costly is
refused before the work. The second runs the plan, on integer weights.
"""
