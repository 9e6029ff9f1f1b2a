"""One folder a game. Each is found by entry point, and none imports another."""
