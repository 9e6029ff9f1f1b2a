"""What a game's library holds, and how foes and rows go between it and the tables."""
