"""How a fight will go, found by running the very rules that the table runs."""
