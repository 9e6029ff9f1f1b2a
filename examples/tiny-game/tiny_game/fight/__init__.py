"""A fight, from the order of turns to the lost heart."""
