no-creation = Ce jeu n'a pas de création guidée : recopiez une fiche, ou importez-la.
