"""Who may sit at a table, and with which character."""
