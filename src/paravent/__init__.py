"""A rules engine and live table for five French tabletop role-playing games."""
