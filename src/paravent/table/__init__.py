"""Tables: commands, the log and undo, seats, what each seat sees, and storage."""
