"""The server itself: where it listens, who may ask, how much, and how it refuses."""
