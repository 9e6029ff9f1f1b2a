odds-lab = Labo des chances
    .pitch = Comparez des jets, et voyez ce que vaut un point ou une règle maison. Aucune table à ouvrir.
