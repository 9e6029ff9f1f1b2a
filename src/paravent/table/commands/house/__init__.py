"""Commands that change how a table plays: its house rules, their lists and its customs."""
