dice-and-seed = Give either the faces of the dice or a seed, not both.
