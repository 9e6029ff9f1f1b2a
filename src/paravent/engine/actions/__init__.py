"""What a character can do, how it is told its values, and the actions of every game."""
