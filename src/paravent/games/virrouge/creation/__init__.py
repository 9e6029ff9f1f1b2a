"""Making a character. The published rules leave this out, so all of it is our own ruling."""
