dice-and-seed = Donnez soit les faces des dés, soit une graine, pas les deux.
