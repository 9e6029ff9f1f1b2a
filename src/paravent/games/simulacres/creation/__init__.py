"""Making characters."""
