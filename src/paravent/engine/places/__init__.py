"""Named places, the ways between them, and who can reach whom."""
