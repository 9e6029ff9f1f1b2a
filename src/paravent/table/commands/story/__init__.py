"""The commands of the story: what is shown, said, counted and remembered."""
