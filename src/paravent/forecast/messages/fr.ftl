needs-two-sides = Une prévision demande au moins un combattant debout dans deux camps.
too-many-sides = Une prévision compte { $most } camps au plus.
too-many-fighters = { $count } combattants, c'est trop pour une prévision : { $most } au plus.
nothing-to-choose = Ce personnage n'a rien à choisir pour l'instant.
