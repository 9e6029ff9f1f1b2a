missing-input = Il manque le fichier à lire.
missing-output = Il manque le fichier à écrire, après -o.
missing-action = Il manque l'action à faire : { $known }.
missing-table = Il manque --table, avec l'une de ces listes : { $known }.
would-overwrite-input = { $file } est l'un des fichiers lus : choisissez un autre nom après -o.
files-exist = Rien n'a été écrit, car ces fichiers existent déjà : { $files }.
no-conversion = Aucun jeu ne reprend les fiches de { $game }.
no-problem = Rien à redire.

help-sheet = Vérifie, imprime ou convertit une fiche, ou en tire de profils copiés.
    .usage = paravent sheet check|pdf|convert|read [JEU] FICHIER [OPTIONS]
    .details = check sort avec le code 1 si la fiche a un problème. Avec un jeu à la place du fichier, pdf donne une fiche vierge. convert passe la fiche à l'édition suivante, et prend ses choix sous la forme NOM=VALEUR. read prend un jeu et un texte de profils copiés dans un livre, et écrit une fiche par créature dans le dossier donné après -o.
    .examples =
        paravent sheet check nahia.toml
        paravent sheet pdf nahia.toml -o nahia.pdf
        paravent sheet convert lou.toml -o lou-2.toml
        paravent sheet read simulacres profils.txt -o bestiaire
help-print = Met en PDF l'écran du MJ, ou les profils d'une liste d'adversaires.
    .usage = paravent print JEU [ADVERSAIRES] -o FICHIER [OPTIONS]
    .examples =
        paravent print simulacres -o ecran.pdf
        paravent print simulacres 3 loups, 1 ours -o meute.pdf
help-house-rules = Vérifie un fichier de règles maison.
    .usage = paravent house-rules check FICHIER [OPTIONS]
help-csv = Lit ou écrit des listes d'équipement, de pouvoirs ou de créatures.
    .usage = paravent csv read|write JEU [FICHIER] -o SORTIE [OPTIONS]
    .details = write donne un tableau à compléter, en .csv ou en .xlsx. read lit aussi .ods et Markdown, et en fait un fichier de règles maison ou, pour des créatures, un dossier de fiches.
    .examples =
        paravent csv write virrouge --table weapons -o armes.csv
        paravent csv read virrouge armes.csv -o regles.toml

flag-output = Où écrire le résultat. S'abrège en -o.
    .value = FICHIER
flag-rules = Applique un fichier de règles maison.
    .value = FICHIER
flag-table = La liste que contient le tableau, comme weapons ou creatures.
    .value = LISTE
