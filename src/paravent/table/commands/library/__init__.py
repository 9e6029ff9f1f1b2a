"""The commands that change a library, and those that take from it or from another table."""
