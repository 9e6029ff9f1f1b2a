"""Skills that grow and shrink, and the reserve."""
