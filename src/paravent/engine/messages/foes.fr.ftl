tactics-gang = En meute : avisée, et tous sur le même adversaire
gang-up = Laisser jouer en meute
    .detail = tous sur le même adversaire
too-many-listed = Une liste compte au plus { $most } combattants.
