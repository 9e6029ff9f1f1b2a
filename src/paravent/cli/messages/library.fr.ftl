help-library = Liste, exporte ou complète la bibliothèque d'un jeu.
    .usage = paravent library list|export|import JEU|FICHIER… [OPTIONS]
    .details = import prend des bibliothèques exportées, des règles maison, des fiches, ou des dossiers de fiches. Arrêtez d'abord le serveur.
    .examples =
        paravent library list simulacres
        paravent library export simulacres -o bibliotheque.toml
        paravent library import bibliotheque.toml
flag-overwrite = À nom égal, prend la version du fichier.
library-empty = Cette bibliothèque est vide.
library-names = { $names }
flag-library = Ajoute les adversaires et les listes de votre bibliothèque.
