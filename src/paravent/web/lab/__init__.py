"""The odds lab: formulas and checks side by side, on a page that needs no table."""
