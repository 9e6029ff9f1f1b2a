"""The data folder: its database, its backups, and whole tables as files."""
