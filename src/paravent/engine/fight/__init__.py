"""What all fights share."""
