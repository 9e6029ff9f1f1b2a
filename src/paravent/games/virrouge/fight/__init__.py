"""A fight, from initiative to the wound."""
