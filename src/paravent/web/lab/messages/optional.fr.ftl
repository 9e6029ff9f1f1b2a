no-study = Le labo ne sait pas étudier les tests de ce jeu : { $game }.
