"""Running a rule at a table: its tape, its prompts, and the entry that it ends in."""
